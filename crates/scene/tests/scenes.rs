use jump_core::{Error, ErrorKind};
use jump_scene::{Caveat, Scene};
use serde_json::json;

fn scene(json: serde_json::Value) -> Result<Scene, Error> {
    Scene::read(&serde_json::from_value(json).unwrap())
}

#[test]
fn a_loop_is_true_or_false_and_no_activity_has_one() {
    let read = |json: &str| Scene::read(&serde_json::from_str(json).unwrap());
    assert!(read(r#"{ "loop": true }"#).unwrap().loops);
    assert!(!read(r#"{ "loop": false }"#).unwrap().loops);
    for json in [r#"{ "loop": 1 }"#, r#"{ "loop": true, "activity": "quiz" }"#] {
        assert!(read(json).unwrap_err().to_string().starts_with("loop: "));
    }
}

#[test]
fn a_refusal_has_a_kind_a_field_and_a_place() {
    let keys = json!([{ "time": 0, "value": 1 }, { "time": "soon", "value": 1 }]);
    let lanes = json!(["mario", { "model": "curves", "params": { "riseCurve": keys } }]);
    let error = scene(json!({ "lanes": lanes })).unwrap_err();
    assert_eq!((error.kind(), error.field()), (ErrorKind::Invalid, "riseCurve"));
    assert_eq!((error.place().lane, error.place().key), (Some(2), Some(2)));
    assert!(error.message().starts_with("lane 2, riseCurve, key 2, time: "), "{error}");

    let error = scene(json!({ "input": "2:J 3:Q" })).unwrap_err();
    assert_eq!((error.field(), error.place().run), ("input", Some(2)));

    let error = scene(json!({ "level": ["S", 7] })).unwrap_err();
    assert_eq!((error.field(), error.place().row), ("level", Some(2)));
    assert!(error.message().starts_with("level, row 2: expected text"), "{error}");

    let error = scene(json!({ "level": "tour", "target": 2 })).unwrap_err();
    assert_eq!((error.kind(), error.field()), (ErrorKind::Conflict, "target"));
}

#[test]
fn a_scene_is_written_tidily_and_reads_back_the_same() {
    let untidy = json!({
        "lanes": [" Mega Man ", { "model": "MELEE", "params": { "gravity": 0.095, "Character": "Fox" }, "label": "<b>" }],
        "show": "Apex, lanes,apex", "course": "GAP", "input": "3:jr,2:-", "layout": "overlay",
    });
    let read = scene(untidy).unwrap();
    let expected = json!({
        "version": 2,
        "lanes": [{ "model": "megaman" }, { "model": "melee", "params": { "character": "fox", "gravity": 0.095 }, "label": "<b>" }],
        "course": "gap", "show": ["apex"], "input": "3:RJ 2:-", "layout": "overlay",
    });
    assert_eq!(serde_json::to_value(read.write()).unwrap(), expected);
    assert_eq!(scene(expected), Ok(read));
}

#[test]
fn errors_name_the_field_and_what_it_accepts() {
    let lane = |params| json!({ "lanes": ["mario", { "model": "sonic", "params": params }] });
    let cases = [
        (
            json!({ "lanes": "mario luigi" }),
            "lane 2, model: \"luigi\" is unknown. Use one of: naive,",
        ),
        (json!({ "lanes": [] }), "models: 0 lanes were asked for. Use from 1 to 16."),
        (json!({ "lanes": vec!["mario"; 17] }), "17 lanes"),
        (json!({ "lanes": [{}] }), "model: expected one of: naive,"),
        (
            lane(json!({ "gravity": 9 })),
            "gravity: 9 is not accepted. Use a number from 0.0625 to 1 px/frame².",
        ),
        (lane(json!({ "gravity": "heavy" })), "gravity: \"heavy\" is not accepted. Use a number"),
        (lane(json!({ "gravity": null })), "gravity: nothing is not accepted"),
        (lane(json!({ "dragDivisor": 2.5 })), "Use a whole number from 2 to 256."),
        (lane(json!({ "spin": 1 })), "sonic parameter: \"spin\" is unknown. Use one of: launch,"),
        (json!({ "show": "graphs" }), "show: \"graphs\" is unknown"),
        (json!({ "gap": 0.2499 }), "gap: 0.2499 is not accepted"),
        (lane(json!({ "gravity": 1.000000001 })), "gravity: 1.000000001 is not accepted"),
        (json!({ "target": 1e-9 }), "but got 0.000000001."),
        (json!({ "version": 2.001 }), "version 2.001, from a newer"),
        (
            json!({ "lanes": [{ "model": "designer", "params": { "minHeight": 4.0001 } }] }),
            "a tap of 4.0001 tiles can't be higher than the full jump of 4.",
        ),
        (json!({ "activity": "gaps", "level": "tour" }), "a challenge has its own level"),
        (
            json!({ "activity": "duel", "lanes": "mario kof" }),
            "a duel needs two standing kof or kof-13 lanes",
        ),
        (json!({ "course": 3 }), "course: expected a name"),
        (json!({ "colour": "red" }), "scene field: \"colour\" is unknown"),
        (json!({ "version": 3, "portals": [] }), "version 3, from a newer"),
        (
            json!({ "lanes": [{ "model": "mario", "pace": "run" }], "course": "gap" }),
            "pace: a run-up",
        ),
    ];
    for (bad, expected) in cases {
        let error = scene(bad).unwrap_err();
        assert!(error.message().contains(expected), "{error}");
    }
}

#[test]
fn a_lane_that_is_not_the_real_game_says_so() {
    let tuned = json!({ "model": "mario", "params": { "runSpeed": 3 } });
    let fox = json!({ "model": "melee", "params": { "character": "fox" } });
    let scene = scene(json!({ "lanes": ["mario", tuned, fox, "kof-13"] })).unwrap();
    let caveats: Vec<_> = scene.lanes.iter().map(|lane| lane.caveat()).collect();
    assert_eq!(caveats, [None, Some(Caveat::Modified), None, Some(Caveat::Illustration)]);
    assert_eq!(scene.lanes[2].title(), "Smash: Fox");
}

#[test]
fn controls_and_ghosts_are_checked() {
    let read = |json: &str| Scene::read(&serde_json::from_str(json).unwrap());
    let spare = read(r#"{ "controls": "Jump", "ghosts": [1, 60] }"#).unwrap();
    assert_eq!((spare.show.len(), &spare.ghosts[..]), (0, &[1, 60][..]));
    assert_eq!(read(r#"{ "controls": "full", "ghosts": [] }"#), read("{}"));
    for ghosts in ["[0]", "[1.5]", "[601]", "\"tap\"", "[1,2,3,4,5,6,7,8,9]"] {
        let refusal = read(&format!(r#"{{ "ghosts": {ghosts} }}"#)).unwrap_err();
        assert!(refusal.to_string().starts_with("ghosts: expected"), "{refusal}");
    }
}

#[test]
fn an_activity_needs_nothing_but_its_name() {
    let titles = |activity: &str| {
        let read = scene(json!({ "activity": activity })).unwrap();
        assert_eq!(scene(serde_json::to_value(read.write()).unwrap()).unwrap(), read);
        read.lanes.iter().map(|lane| lane.title()).collect::<Vec<_>>()
    };
    assert_eq!(titles("barrels"), ["Donkey Kong", "Castlevania", "Mario"]);
    assert_eq!(titles("duel"), ["You", "Rival"]);
    for activity in ["quiz", "targets", "stomp", "gaps", "hurdles", "ledge"] {
        assert!(titles(activity).len() > 1, "{activity}");
    }
}

#[test]
fn a_level_s_text_is_the_same_however_its_lines_end() {
    let level = |text: &str| scene(json!({ "level": text })).map(|it| it.level().unwrap().rows());
    for text in [".S..G \n##### \n", ".S..G  \r\n#####\t\r\n \r\n", ".S..G\r#####"] {
        assert_eq!(level(text).unwrap(), [".S..G", "#####"], "{text:?}");
    }
    let refusal = level(&"S\n".repeat(1_000_000)).unwrap_err().to_string();
    assert!(refusal.contains("1024 tiles a side"), "{refusal}");
}
