//! Curves are found in engines' files, and play as they are drawn.

use jump_core::{Course, Curve, Key, Model, Params, Script, Trace, simulate};
use jump_design::curve_file::{Axes, curves};

const LIBRARY: &str = include_str!("../../../tests/fixtures/jump-library.curves");
const PREFAB: &str = include_str!("../../../tests/fixtures/jump-list.prefab");
const GODOT: &str = include_str!("../../../tests/fixtures/jump-curve.tres");
const ASSET: &str = include_str!("../../../tests/fixtures/jump-curves.asset");

#[test]
fn it_lists_curves_and_heeds_only_flagged_weights() {
    for text in [ASSET.into(), ASSET.replace('\n', "\r\n")] {
        let found = curves(&text).unwrap();
        let summary: Vec<_> =
            found.iter().map(|f| (f.name.as_str(), f.wraps, f.curve.is_ok())).collect();
        let expected = [
            ("rise", false, true),
            ("air.fall", true, true),
            ("height", false, true),
            ("unused", false, false),
        ];
        assert_eq!(summary, expected);
        let [rise, fall] = [0, 1].map(|index| found[index].curve.clone().unwrap());
        assert_eq!((rise.keys()[0].weights, rise.at(0.5)), ([None; 2], 1.5));
        assert_eq!((fall.keys()[1].weights, fall.at(0.49)), ([None, Some(0.75)], 1.0));
    }
}

#[test]
fn faults_are_named_by_line() {
    let problem = |text: &str| curves(text).unwrap().remove(0).curve.unwrap_err().to_string();
    assert_eq!(
        problem(&ASSET.replacen("value: 1", "value: 1,5", 1)),
        "line 11: value is \"1,5\", not a number."
    );
    assert!(problem(&ASSET[..260]).contains("ends in the middle"));
    assert!(curves("\0\0binary").is_err_and(|error| error.message().contains("Force Text")));
}

#[test]
fn no_damage_makes_it_panic() {
    let rng = &mut fastrand::Rng::with_seed(5);
    let mut usable = 0;
    for text in [ASSET, LIBRARY, PREFAB, GODOT].repeat(1500) {
        let mut bytes = text.as_bytes().to_vec();
        for _ in 0..rng.usize(1..12) {
            let at = rng.usize(..bytes.len());
            bytes[at] = *rng.choice(b"-: \n9e\xC3").unwrap();
        }
        for found in curves(&String::from_utf8_lossy(&bytes)).into_iter().flatten() {
            usable += usize::from(found.curve.is_ok_and(|curve| curve.at(0.3).is_finite()));
        }
    }
    assert!(usable > 1000);
}

fn names(text: &str) -> Vec<String> {
    curves(text)
        .unwrap()
        .into_iter()
        .inspect(|found| assert!(found.curve.is_ok()))
        .map(|found| found.name)
        .collect()
}

fn named(text: &str, name: &str) -> Curve {
    curves(text).unwrap().into_iter().find(|found| found.name == name).unwrap().curve.unwrap()
}

fn scaled(curve: &Curve, meaning: &str, seconds: f64, scale: f64) -> Curve {
    Axes { meaning: meaning.parse().unwrap(), seconds, scale }.apply(curve).unwrap()
}

fn design([rise, fall]: [&Curve; 2], meaning: &str, fall_from: &str) -> Params {
    let mut design = Params::new(Model::find("curves").unwrap());
    design.set_curve("riseCurve", rise.clone()).unwrap();
    design.set_curve("fallCurve", fall.clone()).unwrap();
    design.choose("curvesAre", meaning).unwrap();
    design.choose("fallFrom", fall_from).unwrap();
    design
}

fn play(design: &Params, course: &str, input: &str) -> Trace {
    simulate(design, &Course::find(course).unwrap(), &Script::parse(input).unwrap())
}

fn assert_follows(trace: &Trace, height: impl Fn(f64) -> f64) {
    for (frame, count) in trace.frames.iter().zip(1..) {
        let drawn = height(f64::from(count) / 60.0).max(0.0);
        assert!((frame.y - drawn).abs() < 1e-9, "frame {count} is at {}, not {drawn}", frame.y);
    }
}

#[test]
fn libraries_and_lists_give_each_curve_its_own_name() {
    assert_eq!(names(LIBRARY), ["Eases out", "Eases in", "Straight", "Winds up", "Two humps", "5"]);
    let expected =
        ["m_Curve", "jumps[Hop].up", "jumps[Hop].down", "spare[0]", "spare[1]", "m_Curve (2)"];
    assert_eq!(names(PREFAB), expected);
}

#[test]
fn godots_curves_are_read_from_resources_and_scenes() {
    assert_eq!(
        named(&GODOT.replace('\n', "\r\n"), "curve").keys()[2],
        Key { slopes: [-5.0, 0.0], ..Key::level(1.0, 0.0) }
    );
    let scene = "[gd_scene format=2]\n\n[sub_resource type=\"Curve\" id=7]\n\
        _data = [ Vector2( 0, 2 ), 0.0, 0.0, 0, 0 ]\n\n[node name=\"Hero\"]\nlift = SubResource( 7 )\n";
    assert_eq!(named(scene, "lift").keys(), [Key::level(0.0, 2.0)]);
    let short = curves(&scene.replace("0, 0 ]", "0 ]")).unwrap().remove(0).curve;
    assert!(short.unwrap_err().message().contains("two modes"));
    let path = curves(&scene.replace("Curve", "Curve2D")).unwrap_err();
    assert!(path.message().contains("Godot") && !path.message().contains("Unity"));
}

#[test]
fn a_height_is_played_as_drawn_whatever_its_shape() {
    for found in [LIBRARY, GODOT].into_iter().flat_map(|text| curves(text).unwrap()) {
        let curve = scaled(&found.curve.unwrap(), "height", 0.9, 3.0);
        let trace = play(&design([&curve; 2], "height", "takeOff"), "flat", "90:J");
        assert_follows(&trace, |time| curve.at(time));
        assert!(trace.apex() > 2.9 && trace.frames[53].grounded, "{}", found.name);
    }
}

#[test]
fn a_separate_fall_is_read_from_the_apex() {
    let [up, down] = ["jumps[Hop].up", "jumps[Hop].down"]
        .map(|name| scaled(&named(PREFAB, name), "height", 0.5, 5.0));
    let trace = play(&design([&up, &down], "height", "apex"), "flat", "90:J");
    assert_follows(&trace, |time| if time < 0.5 { up.at(time) } else { 5.0 + down.at(time - 0.5) });

    let level = Curve::new(vec![Key::level(0.0, 36.0)]).unwrap();
    let growing = Curve::new(vec![Key::level(0.1, 10.0), Key::level(0.2, 90.0)]).unwrap();
    let first_fall = |from| {
        play(&design([&level, &growing], "gravity", from), "flat", "90:J").frames[30].gravity
            * 3600.0
    };
    assert_eq!(["apex", "takeOff"].map(|from| first_fall(from).round()), [10.0, 90.0]);
}

#[test]
fn one_parabola_told_four_ways_is_one_jump_held_or_let_go() {
    let line = |from: f64, to: f64, slopes: [f64; 2]| {
        let key = |time, value, slope| Key { slopes: [slope; 2], ..Key::level(time, value) };
        Curve::new(vec![key(0.0, from, slopes[0]), key(1.0, to, slopes[1])]).unwrap()
    };
    // 4 tiles high and 0.8 s long: a launch of 20 against a gravity of 50.
    let tellings = [
        (line(-1.0, -1.0, [0.0; 2]), "gravity", -50.0, "gravity"),
        (line(2.0, 2.0, [0.0; 2]), "multiplier", 25.0, "gravity"),
        (line(1.0, -1.0, [-2.0; 2]), "speed", 20.0, "speed"),
        (line(0.0, 0.0, [4.0, -4.0]), "height", 4.0, "height"),
    ];
    for (told, meaning, scale, curves_are) in tellings {
        let mut design = design([&scaled(&told, meaning, 0.8, scale); 2], curves_are, "takeOff");
        design.set("launch", 20.0).unwrap();
        assert_follows(&play(&design, "flat", "60:J"), |time| 20.0 * time - 25.0 * time * time);
        // After 0.1 s it is 1.75 up, and three times the gravity leaves a third of the rest.
        assert!((play(&design, "flat", "6:J 60:-").apex() - 2.5).abs() < 1e-9, "{meaning}");
        design.choose("release", "value").unwrap();
        assert!((play(&design, "flat", "6:J 60:-").apex() - 2.5).abs() < 1e-9, "{meaning}");
    }
}

#[test]
fn gravity_takes_over_where_a_curve_ends_in_mid_air() {
    let curve = scaled(&named(PREFAB, "jumps[Hop].up"), "height", 0.5, 5.0);
    let trace = play(&design([&curve; 2], "height", "takeOff"), "flat", "90:J");
    assert_follows(&trace, |time| curve.at(time) - 30.0 * (time - 0.5).max(0.0).powi(2));
}
