//! What a project that runs a level is told about it. Lengths are in pixels, with y down.

use jump_core::{Buttons, Course, Error, Level, Params, Runner};
use minijinja::{Value, context};

use crate::settings::FRAME_RATE;

/// For a design that has no level of its own.
const PRACTICE: [&str; 12] = [
    "........................................",
    "........................................",
    "........................................",
    "........................................",
    "....................o.................G.",
    "..................=====.............####",
    "....................................####",
    ".............o.................===..####",
    "...........=====....................####",
    "......................##............####",
    "..S...................##.....^^.....####",
    "################...#####################",
];

pub fn level(design: &Params, level: Option<&Level>, tile: f64) -> Result<Value, Error> {
    if tile.fract() != 0.0 || !(4.0..=512.0).contains(&tile) {
        let problem = "this engine's tile maps need a whole number of pixels, from 4 to 512.";
        return Err(Error::new("tile size", problem));
    }
    let level = level.map_or_else(|| Level::parse(&PRACTICE), |level| Ok(level.clone()))?;
    // A body that doesn't fit at the start is moved to where it does.
    let rest = Runner::new(design, &Course::in_level(level.clone())).at_rest();
    let [column, row] = level.start().map(|index| index as f64);
    let [width, height] = design.box_size();
    Ok(context! {
        rows => level.rows().into_iter().collect::<Value>(),
        tile => tile as i64,
        height => level.height() as i64 * tile as i64,
        startX => (column + 0.5 + rest.x) * tile,
        startY => (row + 1.0 - rest.y) * tile,
        bodyWidth => width * tile,
        bodyHeight => height * tile,
        stepRate => step_rate(design, level.height() as f64) as i64,
    })
}

/// Steps a second, such that even after a `drop` no step carries the body right through a tile.
fn step_rate(design: &Params, drop: f64) -> f64 {
    const MOST_A_FRAME: f64 = 16.0;
    let jump = Runner::new(design, &Course::flat()).jump(Runner::LONGEST_JUMP, Buttons::NONE);
    let speed = jump.frames.iter().map(|frame| frame.vy.abs()).fold(0.0, f64::max);
    let gravity = jump.frames.iter().rev().take(2).map(|frame| frame.gravity).fold(0.0, f64::max);
    let fastest = (speed * speed + 2.0 * gravity * drop).sqrt();
    FRAME_RATE * (fastest / (design.body_height() + 0.5)).ceil().clamp(1.0, MOST_A_FRAME)
}
