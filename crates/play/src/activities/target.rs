//! A height to stop at, which takes just the right hold.

use jump_scene::Rounded;

use crate::words::Amount;
use crate::{Activity, Framing, Jumper, Lineup, Mark, Moment};

/// How near counts as on it, in body heights.
const TOLERANCE: f64 = 0.08;
/// Room above it for its label, in spans.
const LABEL_ROOM: f64 = 0.4;

#[derive(Clone)]
pub struct Target {
    pub bodies: f64,
}

impl Activity for Target {
    fn prepare(&self, lineup: &mut Lineup, framing: &mut Framing) {
        framing.least_height = self.bodies * lineup.jumpers[0].size + LABEL_ROOM;
    }

    fn marks(&self, _: usize, jumper: &Jumper, _: Moment) -> Vec<Mark> {
        let (height, tolerance) = (self.bodies * jumper.size, TOLERANCE * jumper.size);
        vec![Mark::Band { height, tolerance, label: "target" }]
    }

    fn verdict(&self, jumper: &Jumper) -> Option<String> {
        if jumper.jump.air_frames() == 0 {
            return None;
        }
        let body = jumper.params.body_height();
        let miss = jumper.jump.apex() - self.bodies * body;
        if miss.abs() <= TOLERANCE * body {
            return Some("on target".into());
        }
        let side = if miss > 0.0 { "over" } else { "under" };
        let amount = Amount(Rounded(miss.abs(), 1).value(), jumper.params.model().unit);
        Some(format!("{amount} {side}"))
    }
}
