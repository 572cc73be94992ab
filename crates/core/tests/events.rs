//! What a program reads in place of a rule's words: its id, and each frame's events.

use std::collections::HashMap;

use jump_core::{Buttons, Course, Events, Frame, Level, Model, Params, Runner, Script, simulate};

fn play(model: &str, rows: &[&str], script: &str) -> Vec<Frame> {
    let course = Course::in_level(Level::parse(rows).unwrap());
    let params = Params::new(Model::find(model).unwrap());
    simulate(&params, &course, &Script::parse(script).unwrap()).frames
}

/// The events of `frames` by name, in the order that they happened.
fn story(frames: &[Frame]) -> Vec<&'static str> {
    let named = |frame: &Frame| {
        let Events { took_off, landed, bumped, coin, hurt, finished, .. } = frame.events;
        let all = [
            (took_off, "took off"),
            (bumped, "bumped"),
            (coin, "coin"),
            (hurt, "hurt"),
            (landed, "landed"),
            (finished, "finished"),
        ];
        all.into_iter().filter_map(|(happened, name)| happened.then_some(name))
    };
    frames.iter().flat_map(named).collect()
}

#[test]
fn each_event_happens_once_at_any_tick_rate() {
    for model in ["mario", "megaman", "celeste", "cave-story", "mario-64", "designer"] {
        let under_a_roof = play(model, &["###", "...", "...", "...", ".S.", "###"], "40:J 90:-");
        assert_eq!(story(&under_a_roof).first(), Some(&"took off"), "{model}");
        assert_eq!(story(&under_a_roof).last(), Some(&"landed"), "{model}");
        assert!(matches!(story(&under_a_roof)[1..], ["landed"] | ["bumped", "landed"]), "{model}");

        let walk = play(model, &[".S..o...G.", "##########"], "400:R");
        assert_eq!(story(&walk), ["coin", "finished"], "{model}");

        let spikes = play(model, &[".S...^...", "#########"], "200:R");
        let first = spikes.iter().position(|frame| frame.events.hurt).unwrap();
        assert_eq!(story(&spikes[..first + 3]), ["hurt"], "{model}");
    }
}

#[test]
fn a_ceiling_is_a_bump_and_a_ledge_is_no_take_off() {
    let low_roof = play("mario", &["###", "...", "...", ".S.", "###"], "40:J 60:-");
    assert_eq!(story(&low_roof), ["took off", "bumped", "landed"]);
    let ledge = play("mario", &["S.......", "#.......", "########"], "60:R");
    assert_eq!(story(&ledge), ["landed"]);
}

#[test]
fn a_wall_jump_is_a_take_off_even_in_mid_rise() {
    let rows = ["...#", "...#", "...#", "...#", "...#", "..S#", "####"];
    let frames = play("celeste", &rows, "10:R 4:RJ 1:R 4:RJ");
    assert!(frames[14].vy > 0.0);
    assert_eq!(story(&frames), ["took off", "took off"]);
}

#[test]
fn no_two_rules_of_a_model_share_an_id() {
    let level = Level::parse(&["....####....", "............", ".S..#..^..#.", "######.#####"]);
    let courses = [Course::flat(), Course::in_level(level.unwrap())];
    let buttons = [Buttons::JUMP, Buttons::LEFT, Buttons::RIGHT, Buttons::RUN, Buttons::DOWN];
    let mut rng = fastrand::Rng::with_seed(1);
    for model in Model::all() {
        let mut names = HashMap::new();
        for course in &courses {
            let mut runner = Runner::new(&Params::new(model), course);
            for _ in 0..400 {
                let held = buttons.into_iter().filter(|_| rng.bool());
                let held = held.fold(Buttons::NONE, |all, button| all | button);
                for _ in 0..rng.usize(1..40) {
                    let rule = runner.step(held).rule;
                    let first = *names.entry(rule.id).or_insert(rule.name);
                    assert_eq!(first, rule.name, "{}: {}", model.id, rule.id);
                }
            }
        }
    }
}
