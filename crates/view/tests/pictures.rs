mod support;

use euclid::size2;
use fastrand::Rng;
use jump_core::{Buttons, Model, Script};
use jump_play::{Moment, Purpose, Session};
use jump_scene::{Choice, Panel};
use jump_view::{
    BackdropKey, Form, Hue, Ink, Picture, Point, Shape, ShapeKind, Size, Text, draw, draw_layers,
};
use serde_json::{Value, json};

fn session(scene: Value, input: &str) -> Session {
    let mut session = Session::new(support::scene(scene), Purpose::Picture);
    session.wake(true);
    Script::parse(input).unwrap().frames().iter().for_each(|&buttons| session.step(buttons));
    session
}

fn any_lanes(rng: &mut Rng) -> Vec<&'static str> {
    (0..rng.usize(1..6)).map(|_| rng.choice(Model::all()).unwrap().id).collect()
}

fn texts(picture: &Picture) -> Vec<&Text> {
    picture.shapes.iter().filter_map(Shape::text).collect()
}

/// The centres of the circles with this fill, outlined or not.
fn circles(picture: &Picture, fill: Ink, outline: Option<Ink>) -> Vec<Point> {
    let mut centres = Vec::new();
    for shape in &picture.shapes {
        let ShapeKind::Path(path) = &shape.kind else { continue };
        let is_styled = path.fill == Some(fill) && path.stroke.map(|(ink, _)| ink) == outline;
        if is_styled && matches!(path.form, Form::Dots(_)) {
            centres.extend(path.points());
        }
    }
    centres
}

#[test]
fn a_lane_has_a_dot_a_frame_filled_while_held_and_names_the_rule() {
    let size = size2(600.0, 300.0);
    let mut session = session(json!({ "lanes": "mario" }), "5:J 3:-");
    let picture = draw(Panel::Lanes, &session, Moment::NOW, size);
    let ink = Ink::Lane(Hue::Orange);
    assert_eq!(circles(&picture, ink, Some(ink)).len(), 5);
    assert_eq!(circles(&picture, Ink::Paper, Some(ink)).len(), 3);
    assert!(texts(&picture).iter().any(|text| text.text == "released: heavy gravity"));
    session.finish();
    let picture = draw(Panel::Lanes, &session, Moment::NOW, size);
    let jump = session.latest_jumps().next().unwrap();
    let result = format!("{} px high · {} frames", jump.apex(), jump.air_frames());
    assert!(jump.apex() > 24.0 && texts(&picture).iter().any(|text| text.text == result));
}

#[test]
fn a_running_jump_leaves_its_true_arc() {
    let size = size2(1200.0, 320.0);
    let session = session(json!({ "lanes": "megaman" }), "30:R 30:RJ");
    let ink = Ink::Lane(Hue::Blue);
    let dots = circles(&draw(Panel::Lanes, &session, Moment::NOW, size), ink, Some(ink));
    let frames = &session.latest_jumps().next().unwrap().frames;
    let scale = (dots[29].x - dots[0].x) / (frames[29].x - frames[0].x);
    for (dot, frame) in dots.iter().zip(frames) {
        assert!((dot.x - dots[0].x - (frame.x - frames[0].x) * scale).abs() < 1e-6);
        assert!((dots[0].y - dot.y - (frame.y - frames[0].y) * scale).abs() < 1e-6);
    }
}

#[test]
fn every_jumper_stays_in_view_however_far_it_runs_or_high_it_jumps() {
    for size in [Size::new(330.0, 400.0), Size::new(1200.0, 320.0)] {
        for input in ["900:RB 20:RBJ", "900:LB", "19:J 1:- 14:J"] {
            let session = session(json!({}), input);
            let eyes = circles(&draw(Panel::Lanes, &session, Moment::NOW, size), Ink::Eye, None);
            assert_eq!(eyes.len(), 14, "{input}");
            assert!(eyes.iter().all(|eye| (5.0..size.width - 5.0).contains(&eye.x)
                && (5.0..size.height).contains(&eye.y)));
        }
    }
}

#[test]
fn no_two_captions_overlap() {
    let all: Vec<_> = Model::all().iter().take(16).map(|model| model.id).collect();
    for width in [260.0, 330.0, 700.0, 1200.0] {
        let scene = support::scene(json!({ "lanes": all }));
        let size = size2(width, jump_view::natural_height(Panel::Lanes, &scene, width).unwrap());
        let session = session(json!({ "lanes": all }), "6:J 3:-");
        let picture = draw(Panel::Lanes, &session, Moment::NOW, size);
        let captions: Vec<_> = texts(&picture)
            .into_iter()
            .filter(|t| t.max_width < width && !t.text.is_empty())
            .collect();
        assert!(captions.len() >= 32);
        for (index, a) in captions.iter().enumerate() {
            assert!(captions[..index].iter().all(|b| !a.bounds().intersects(&b.bounds())), "{a:?}");
        }
    }
}

#[test]
fn any_scene_at_any_size_and_moment_draws_finite_shapes() {
    for seed in 0..300 {
        let rng = &mut Rng::with_seed(seed);
        let scene = json!({
            "lanes": any_lanes(rng),
            "course": rng.choice(["flat", "ledge", "gap", "ledge-and-gap"]),
            "layout": rng.choice(["side", "overlay"]),
            "scale": rng.choice(["bodies", "units"]),
        });
        let size = size2(1.0 + 1400.0 * rng.f64() * rng.f64(), 1.0 + 500.0 * rng.f64());
        let mut session = session(scene, "1:-");
        for _ in 0..20 {
            let buttons = [
                Buttons::NONE,
                Buttons::JUMP,
                Buttons::RIGHT,
                Buttons::RIGHT | Buttons::JUMP,
                Buttons::DOWN,
            ];
            let held = rng.choice(buttons).unwrap();
            (0..rng.usize(1..50)).for_each(|_| session.step(held));
            let cursor = rng.choice(0..session.take().len()).filter(|_| rng.bool());
            for &panel in Panel::all() {
                let picture = draw(panel, &session, Moment { cursor, blend: rng.f64() }, size);
                for shape in picture.shapes {
                    let is_finite = match shape.kind {
                        ShapeKind::Text(text) => text.at.is_finite(),
                        ShapeKind::Path(path) => {
                            let radius = if let Form::Dots(r) = path.form { r } else { 0.0 };
                            radius.sqrt().is_finite()
                                && path.points().iter().all(|point| point.is_finite())
                        }
                    };
                    assert!(is_finite, "seed {seed}, {panel:?}");
                }
            }
        }
    }
}

#[test]
fn a_backdrop_that_is_kept_is_the_one_that_would_be_drawn() {
    let mut kept = 0;
    for seed in 0..120 {
        let rng = &mut Rng::with_seed(seed);
        let scene = json!({
            "lanes": any_lanes(rng),
            "course": rng.choice(["flat", "flat", "ledge-and-gap"]),
            "layout": rng.choice(["side", "side", "overlay"]),
        });
        let size = size2(rng.choice([330.0, 1200.0]).unwrap(), 300.0);
        let mut session = session(scene, "1:-");
        let (mut key, mut shown, mut held) = (BackdropKey::default(), None, Buttons::NONE);
        for frame in 0..300 {
            if rng.u8(..20) == 0 {
                let choices = [Buttons::NONE, Buttons::JUMP, Buttons::JUMP, Buttons::RIGHT];
                held = rng.choice(choices).unwrap();
            }
            session.step(held);
            let cursor = rng.choice(0..session.take().len()).filter(|_| rng.u8(..10) == 0);
            let moment = Moment { cursor, blend: rng.f64() };
            let backdrop = |key| draw_layers(Panel::Lanes, &session, moment, size, key).backdrop;
            let mut no_key = BackdropKey::default();
            match backdrop(&mut key) {
                None => kept += 1,
                drawn => shown = drawn,
            }
            assert!(shown == backdrop(&mut no_key), "seed {seed}, frame {frame}");
        }
    }
    assert!(kept > 120 * 300 / 3, "only {kept} were kept");
}

#[test]
fn every_panel_that_is_declared_as_drawn_has_a_picture() {
    let session = session(json!({}), "9:J");
    for &panel in Panel::all() {
        let is_drawn = matches!(panel.spec().form, jump_scene::Form::Drawn { .. });
        let shapes = draw(panel, &session, Moment::NOW, size2(600.0, 300.0)).shapes;
        assert_eq!(!shapes.is_empty(), is_drawn, "{panel:?}: see `draw_layers` in panels.rs");
    }
}

#[test]
fn a_frame_under_review_is_framed_as_it_was_when_it_was_played() {
    let size = size2(400.0, 300.0);
    let mut session = session(json!({ "lanes": "megaman" }), "300:R 20:L");
    let eyes = |session: &Session, moment| {
        circles(&draw(Panel::Lanes, session, moment, size), Ink::Eye, None)
    };
    let mut played = Vec::new();
    for _ in 0..30 {
        session.step(Buttons::JUMP | Buttons::LEFT);
        played.push(eyes(&session, Moment::NOW));
    }
    (0..200).for_each(|_| session.step(Buttons::RIGHT));
    let reviewed: Vec<_> = (0..30).map(|frame| eyes(&session, Moment::at(frame))).collect();
    assert_eq!(reviewed, played);
}
