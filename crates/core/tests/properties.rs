//! What holds for every model, with any input and any allowed parameters.

#[path = "support/random.rs"]
mod random;
mod support;

use std::ops::RangeInclusive;

use fastrand::Rng;
use jump_core::{Buttons, Course, Frame, Model, Params, Runner, Script, Setting, Stance, simulate};
use random::{any_buttons, any_params, any_script};

const COURSES: [&str; 4] = ["flat", "ledge", "gap", "ledge-and-gap"];
const FELL: &str = "fell: back to the start";

#[test]
fn every_figure_stays_finite_comes_down_stops_and_repeats_itself() {
    for model in Model::all() {
        for seed in 0..600 {
            let rng = &mut Rng::with_seed(seed);
            let (params, script) = (any_params(model, rng), any_script(rng));
            let course = Course::find(rng.choice(COURSES).unwrap()).unwrap();
            let context = format!("{}, seed {seed}", model.id);

            let trace = simulate(&params, &course, &script);
            assert_eq!(trace, simulate(&params, &course, &script), "{context}");
            for f in &trace.frames {
                assert!(
                    [f.x, f.y, f.vx, f.vy, f.gravity].iter().all(|n| n.is_finite()),
                    "{context}"
                );
                assert!(
                    f.rule.line.is_none_or(|line| line < model.code.lines().count()),
                    "{context}"
                );
            }

            let mut runner = Runner::new(&params, &course);
            for &buttons in script.frames() {
                runner.step(buttons);
            }
            let held = any_buttons(rng);
            assert!((0..7200).any(|_| runner.step(held).grounded), "{context} never lands");
            let mut idle = std::iter::repeat_with(|| runner.step(Buttons::NONE)).take(7200);
            // After left and right together, Mario's own friction can shiver by 1/16 px for good.
            let still = if model.id == "mario" { 1.0 / 16.0 } else { 0.0 };
            assert!(idle.any(|f| f.grounded && f.vx.abs() <= still), "{context} never stops");
        }
    }
}

/// The heights at which a model may show its feet over a flat floor.
fn allowed_heights(params: &Params, frame: &Frame) -> RangeInclusive<f64> {
    match (params.model().id, frame.rule.stance) {
        // Both games draw a ducking Simon 4 px lower.
        ("castlevania" | "castlevania-2", Stance::Duck) => -4.0..=-4.0,
        // The sequel notices the floor a frame late, by when he has sunk by up to one frame's fall.
        ("castlevania-2", Stance::Air) => {
            let Ok(Setting::Number(speed)) = params.get("terminalSpeed") else { unreachable!() };
            -speed.ceil()..=f64::INFINITY
        }
        // The game lifts him out of the floor by 2 px a frame, so a hard landing leaves him 1 px in.
        ("mario-3", Stance::Land) => -1.0..=0.0,
        // He can take off from there.
        ("mario-3", Stance::Air) if frame.rule.line == Some(0) => -1.0..=0.0,
        (_, Stance::Air) => 0.0..=f64::INFINITY,
        _ => 0.0..=0.0,
    }
}

#[test]
fn no_figure_sinks_into_a_flat_floor_or_stands_above_it() {
    for model in Model::all() {
        for seed in 0..300 {
            let rng = &mut Rng::with_seed(seed);
            let (params, script) = (any_params(model, rng), any_script(rng));
            for frame in simulate(&params, &Course::flat(), &script).frames {
                let is_sound = allowed_heights(&params, &frame).contains(&frame.y);
                // A fast enough fall would be back at the start before any frame showed it.
                let fell = frame.rule.name == FELL;
                assert!(is_sound && !fell, "{}, seed {seed}: {frame:?}", model.id);
            }
        }
    }
}

#[test]
fn every_figure_walks_both_ways_drops_off_a_ledge_and_comes_back_from_a_pit() {
    for model in Model::all() {
        let body = Params::new(model).body_height();
        for (input, sign) in [("400:R", 1.0), ("400:L", -1.0)] {
            let end = *support::play_on("ledge", model.id, input).frames.last().unwrap();
            assert!(end.grounded && end.x * sign > 2.0 * body, "{}", model.id);
            let lower = if body < 8.0 { -0.75 * body } else { (-0.75 * body).round() };
            assert!((end.y - lower).abs() < 0.001, "{}", model.id);
        }
        // Creeping up to the gap, no one is fast enough to run across it.
        // The first Mega Man gains only 1 px from each nudge.
        let frames = support::play_on("gap", model.id, &"8:R 24:- ".repeat(200)).frames;
        let back = frames.windows(2).find(|f| f[0].y < -body && (f[1].x, f[1].y) == (0.0, 0.0));
        assert_eq!(back.map(|f| f[1].rule.name), Some(FELL), "{}", model.id);
    }
}

#[test]
fn no_two_models_answer_to_one_id() {
    for &model in Model::all() {
        assert!(std::ptr::eq(Model::find(model.id).unwrap(), model), "{} is taken", model.id);
    }
}

#[test]
fn every_parameter_checks_its_range() {
    for model in Model::all() {
        let mut params = Params::new(model);
        for (param, default) in Params::new(model).defaults() {
            if let Setting::Number(number) = default {
                assert!((param.min..=param.max).contains(&number), "{}", param.name);
            }
            assert!(param.help.ends_with('.'), "{} needs help", param.name);
            assert_eq!(params.param(&param.name.to_uppercase()), Ok(param));
            for bad in [param.min - 1.0, param.max + 1.0, f64::NAN, f64::INFINITY] {
                let message = params.set(param.name, bad).unwrap_err().to_string();
                assert!(message.starts_with(param.name) && message.contains("Use "), "{message}");
            }
            assert!(params.choose(param.name, "fast").is_err());
        }
        assert_eq!(params, Params::new(model), "a refused value must change nothing");
    }
}

#[test]
fn any_text_is_a_script_or_an_error() {
    let rng = &mut Rng::with_seed(1);
    let pieces = ["1", "20", "0", ":", ":J", ":-", "3:RB", " ", " ", ",", "é", "l", "\n", "999999"];
    let mut accepted = 0;
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(0..8)).map(|_| rng.choice(pieces).unwrap()).collect();
        if let Ok(script) = Script::parse(&text) {
            assert_eq!(Script::parse(&script.to_string()), Ok(script));
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}
