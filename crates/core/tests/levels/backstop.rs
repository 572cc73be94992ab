//! Nobody passes through a solid tile, whatever the game's own rules would do.

use fastrand::Rng;
use jump_core::{Buttons, Frame, Level, Model, Params, Runner};

use crate::helpers::{course, names, play};
use crate::random::{any_buttons, any_params, any_script};

fn shaft(depth: usize, floor: &str) -> Vec<String> {
    [vec!["..S..".into()], vec![".....".into(); depth], vec![floor.repeat(5)]].concat()
}

#[test]
fn sonic_lands_from_any_height_and_the_rule_is_called_ours_only_where_it_is() {
    let landing = |depth: usize| {
        let frames = play("sonic", &shaft(depth, "#"), "600:-").frames;
        assert!(!frames.iter().any(Frame::came_back), "{depth}");
        assert_eq!((frames[599].y, frames[599].grounded), (-16.0 * depth as f64, true), "{depth}");
        frames.iter().find(|frame| frame.grounded).unwrap().rule.name
    };
    let rules: Vec<_> = (1..=300).map(landing).collect();
    assert!(rules[..30].iter().all(|&rule| rule == "landed"));
    assert_eq!(rules[40], "our rule: the floor holds");
}

#[test]
fn a_tuned_simon_stops_at_a_ceiling_and_a_tuned_mario_at_a_floor() {
    let simon = "castlevania step1=12 step2=12 step3=12 step4=12 step5=12 step6=12";
    let trace = play(simon, &["...", "###", "...", "...", ".S.", "###"], "90:J");
    assert!(names(&trace).contains(&"our rule: the ceiling holds"));
    assert_eq!((trace.apex(), trace.frames[89].y), (36.0, 0.0));
    let lands_by_our_rule = |depth| {
        let trace = play("mario terminalSpeed=12", &shaft(depth, "#"), "300:-");
        names(&trace).contains(&"our rule: the floor holds")
    };
    assert!((20..30).any(lands_by_our_rule));
}

#[test]
fn everyone_lands_on_a_thin_floor_after_the_longest_falls() {
    for model in Model::all() {
        for seed in 0..24 {
            let rng = &mut Rng::with_seed(seed);
            let params = if seed < 4 { Params::new(model) } else { any_params(model, rng) };
            // The shared collider looks all the way down on every frame, which is slow in a test.
            let deepest = if model.abilities.own_walls { Level::MAX_SIDE - 2 } else { 100 };
            let depth = if seed % 4 < 2 { deepest } else { rng.usize(20..deepest) };
            let floor = if seed % 2 == 0 { "#" } else { "=" };
            let mut runner = Runner::new(&params, &course(&shaft(depth, floor)));
            let held = any_buttons(rng).without(Buttons::JUMP);
            let bottom = -(depth as f64) * params.tile_size();
            let end = (std::iter::repeat_with(|| runner.step(held)).take(200_000))
                .find(|frame| frame.came_back() || frame.grounded && frame.y < bottom / 2.0);
            let is_on_the_floor = |end: Frame| (end.y - bottom).abs() < params.tile_size() / 2.0;
            assert!(end.is_some_and(is_on_the_floor), "{}, seed {seed}: {end:?}", model.id);
        }
    }
}

#[test]
fn sonic_stays_on_a_block_that_is_narrower_than_his_feet() {
    for rows in [&[".S.", ".#."][..], &[".S.", ".#.", ".#.", "...", "###"], &["S", "#"]] {
        assert!(play("sonic", rows, "90:-").frames.iter().all(|frame| frame.y == 0.0), "{rows:?}");
    }
    let frames = play("sonic", &[".S.", "...", "...", ".#."], "200:-").frames;
    assert!(frames[100..].iter().all(|frame| frame.y == -32.0 && frame.grounded));
}

/// A cluttered room, whose floor, ceiling and walls are one tile thick, with open air beyond them.
fn any_room(rng: &mut Rng, [width, height]: [usize; 2]) -> Vec<String> {
    let clutter = rng.choice([".......#", "...#", "..#", "......##="]).unwrap().as_bytes();
    let start = [rng.usize(..width), rng.usize(..height)];
    let mut tile =
        |place| if place == start { 'S' } else { clutter[rng.usize(..clutter.len())].into() };
    let mut row = |y| format!("..#{}#..", (0..width).map(|x| tile([x, y])).collect::<String>());
    let slab = vec!["#".repeat(width + 6)];
    [slab.clone(), (0..height).map(&mut row).collect(), slab].concat()
}

#[test]
fn nobody_gets_out_of_a_closed_room() {
    for model in Model::all() {
        // The shared collider's whole box is held to more than this, in `properties.rs`.
        for seed in 0..if model.abilities.own_walls { 1500 } else { 30 } {
            let rng = &mut Rng::with_seed(seed);
            let params = if seed % 4 == 0 { Params::new(model) } else { any_params(model, rng) };
            let [width, height] = [rng.usize(1..20), rng.usize(1..14)];
            let course = course(&any_room(rng, [width, height]));
            let [column, row] = course.level().unwrap().start().map(|index| index as f64);
            let tile = params.tile_size();
            let is_inside = |frame: Frame| {
                let (x, feet) = (column + 0.5 + frame.x / tile, row + 1.0 - frame.y / tile);
                // The games let feet sink into a floor, but never by a whole tile.
                (3.0..3.0 + width as f64).contains(&x) && feet > 1.0 && feet < height as f64 + 2.0
            };
            let (mut runner, context) = (Runner::new(&params, &course), (model.id, seed));
            // A box that has no room at the start is put elsewhere.
            if !is_inside(runner.at_rest()) {
                continue;
            }
            for &buttons in any_script(rng).frames() {
                let frame = runner.step(buttons);
                assert!(is_inside(frame) && !frame.came_back(), "{context:?}: {frame:?}");
            }
            assert!((0..3600).any(|_| runner.step(Buttons::NONE).grounded), "{context:?}");
        }
    }
}
