//! From marks on a video's frames to a track in seconds and the reader's unit.

use jump_core::Error;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

/// Less than this many pixels is no movement, and over that many is plainly some.
const STILL: f64 = 0.4;
const MOVING: f64 = 1.2;
/// Fewer repeats than this share of the moving frames are only a jumper's own pauses.
const MANY: f64 = 0.15;

/// The jumper in one frame.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
pub struct Mark {
    pub frame: usize,
    /// In the video's own seconds.
    pub t: f64,
    pub at: [f64; 2],
    /// How far the scenery has moved in the picture since the first mark.
    pub scroll: [f64; 2],
}

/// What turns a video's pixels and seconds into the world's.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
pub struct Ruler {
    /// A line in the picture, and its real length.
    pub ends: [[f64; 2]; 2],
    pub length: f64,
    /// How many of the video's seconds a real one takes.
    pub slowness: f64,
}

/// A mark from the first, with y up.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Row {
    pub mark: Mark,
    pub t: f64,
    pub x: f64,
    pub y: f64,
}

#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Measured {
    pub rows: Vec<Row>,
    pub pixels_a_unit: f64,
    /// How many marks were left out, as their frames only repeat the one before.
    pub repeats: usize,
}

impl Mark {
    /// Where it would be if the camera had held still.
    fn place(&self) -> [f64; 2] {
        [self.at[0] - self.scroll[0], self.at[1] - self.scroll[1]]
    }
}

/// `marks` are in order of time.
pub fn measure(marks: &[Mark], ruler: Ruler) -> Result<Measured, Error> {
    let Ruler { ends: [[x0, y0], [x1, y1]], length, slowness } = ruler;
    let pixels_a_unit = (x1 - x0).hypot(y1 - y0) / length;
    if !(1e-6..1e9).contains(&pixels_a_unit) {
        return Err(Error::new("scale", "draw a line, and give it a length above 0."));
    }
    if !(0.01..=1000.0).contains(&slowness) {
        return Err(Error::new("slow motion", "use a number from 0.01 to 1,000."));
    }
    let row = |&mark: &Mark| {
        let ([x, y], [left, floor]) = (mark.place(), marks[0].place());
        let t = (mark.t - marks[0].t) / slowness;
        Row { mark, t, x: (x - left) / pixels_a_unit, y: (floor - y) / pixels_a_unit }
    };
    let fresh = marks.iter().zip(repeats(marks)).filter(|(_, is_repeat)| !is_repeat);
    let rows: Vec<_> = fresh.map(|(mark, _)| row(mark)).collect();
    Ok(Measured { repeats: marks.len() - rows.len(), rows, pixels_a_unit })
}

/// Which marks stand still between movements, as those of a 30 Hz game do in a 60 Hz recording.
fn repeats(marks: &[Mark]) -> Vec<bool> {
    let step = |index: usize| {
        let (before, now) = (marks[index.saturating_sub(1)].place(), marks[index].place());
        (now[0] - before[0]).hypot(now[1] - before[1])
    };
    let steps: Vec<_> = (0..marks.len()).map(step).collect();
    let moves = |steps: &[f64]| steps.iter().any(|&step| step > MOVING);
    let is_repeat = |index: usize| {
        let (before, after) =
            (&steps[index.saturating_sub(3)..index], &steps[index..steps.len().min(index + 4)]);
        steps[index] < STILL && moves(before) && moves(after)
    };
    let repeats: Vec<_> = (0..marks.len()).map(is_repeat).collect();
    let count = repeats.iter().filter(|&&it| it).count();
    let are_many = count >= 3
        && count as f64 >= MANY * steps.iter().filter(|&&step| step > MOVING).count() as f64;
    if are_many { repeats } else { vec![false; marks.len()] }
}
