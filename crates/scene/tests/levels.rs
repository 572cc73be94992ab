use jump_scene::{BUILT_IN_LEVELS, Scene};
use serde_json::{Value, json};

fn tidy(scene: Value) -> Result<Value, String> {
    let scene = Scene::read(&serde_json::from_value(scene).unwrap()).map_err(|e| e.to_string())?;
    Ok(serde_json::to_value(scene.write()).unwrap())
}

#[test]
fn a_scene_of_any_version_is_written_in_the_newest() {
    let newest = tidy(json!({ "version": 2, "course": "gap" })).unwrap();
    assert_eq!(newest["version"], 2);
    assert_eq!(tidy(json!({ "version": 1, "course": "gap" })).unwrap(), newest);
    assert_eq!(tidy(json!({ "course": "gap" })).unwrap(), newest);
}

#[test]
fn a_body_may_not_be_wider_than_its_level() {
    let with_width = |width: f64| {
        let lane = json!({ "model": "designer", "params": { "bodyWidth": width } });
        tidy(json!({ "lanes": [lane], "level": ["S.", "##"] }))
    };
    assert!(with_width(2.0).is_ok());
    assert!(with_width(2.5).unwrap_err().starts_with("bodyWidth: it is wider than the level"));
}

#[test]
fn a_level_reads_back_however_it_was_spelt() {
    for level in [json!([" S G", "####"]), json!(".S.G\r\n####\r\n")] {
        let written = tidy(json!({ "level": level })).unwrap();
        assert_eq!(written["level"], json!([".S.G", "####"]));
        assert_eq!(tidy(written.clone()), Ok(written));
    }
    for (name, _) in BUILT_IN_LEVELS {
        assert_eq!(tidy(json!({ "level": name.to_uppercase() })).unwrap()["level"], *name);
    }
}

#[test]
fn a_bad_level_is_refused_with_its_place() {
    let cases = [
        (json!({ "level": ["..S", "#x#"] }), "row 2, column 2"),
        (json!({ "level": ["S", 7] }), "row 2: expected text"),
        (json!({ "level": "moon" }), "\"moon\" is unknown. Use one of: tour"),
        (json!({ "level": "tour", "course": "gap" }), "one or the other"),
        (json!({ "level": "tour", "target": 1 }), "target"),
    ];
    for (scene, expected) in cases {
        let error = tidy(scene).unwrap_err();
        assert!(error.contains(expected), "{error}");
    }
}
