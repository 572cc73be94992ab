//! A measured jump as a design that can be played.

use jump_core::{Buttons, Course, Design, Model, Params, Runner};
use jump_scene::Rounded;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::point::Point;
use crate::whole_jump::WholeJump;

/// What a scene needs for a lane that jumps as a track did.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct MeasuredLane {
    pub model: &'static str,
    pub params: MeasuredParams,
    pub placement: Placement,
}

/// Not yet checked: with a wrong frame rate they are out of range, and the scene will say so.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct MeasuredParams {
    pub height: f64,
    pub time_to_apex: f64,
    pub fall_multiplier: f64,
    /// 0 for no limit.
    pub terminal_speed: f64,
    /// A jump on the spot leaves the design its own.
    #[serde(skip_serializing_if = "Option::is_none")]
    #[tsify(optional)]
    pub run_speed: Option<f64>,
}

/// Where a lane's jump lies over the track that it came from.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Serialize, Tsify)]
pub struct Placement {
    /// The time of the take-off.
    pub start: f64,
    pub floor: f64,
    /// How many of the track's units make a tile.
    pub tile: f64,
}

impl MeasuredLane {
    /// `jump` must be timed in seconds.
    pub fn new(jump: &WholeJump, run_speed: Option<f64>) -> Self {
        let model = (Model::all().iter().copied())
            .find(|model| model.abilities.design == Some(Design::Heights))
            .expect("one model is designed by heights");
        let height = jump.height();
        let tile = tile_for(model, height, run_speed);
        // A design rises for whole frames, so take the nearest count, and keep the fall's gravity.
        let frames = (60.0 * jump.rise_time()).round();
        let time_to_apex = (1000.0 * frames / 60.0).floor() / 1000.0;
        let fall_multiplier = jump.fall_gravity * time_to_apex.powi(2) / (2.0 * height);
        let params = MeasuredParams {
            height: Rounded(height / tile, 3).value(),
            time_to_apex,
            fall_multiplier: Rounded(fall_multiplier, 3).value(),
            terminal_speed: (jump.terminal_speed)
                .map_or(0.0, |speed| Rounded(speed / tile, 2).value().max(1.0)),
            run_speed: (run_speed.map(|speed| Rounded(speed / tile, 2).value()))
                .filter(|&speed| Params::new(model).set("runSpeed", speed).is_ok()),
        };
        let placement = Placement { start: jump.apex.t - time_to_apex, floor: jump.floor, tile };
        Self { model: model.id, params, placement }
    }
}

/// The track's own unit if the design can be that high and fast. Or else it is a round quarter of
/// the height, or whatever larger or smaller tile suits the run too.
fn tile_for(model: &'static Model, height: f64, run_speed: Option<f64>) -> f64 {
    let round = |tile: f64| format!("{tile:.1e}").parse::<f64>().expect("a number reads back");
    let allows = |name: &str, value: f64| Params::new(model).set(name, value).is_ok();
    let suits = |tile: &f64| {
        allows("height", height / tile) && run_speed.is_none_or(|it| allows("runSpeed", it / tile))
    };
    let usual = round(height / 4.0);
    [1.0, usual, round(height), round(3.0 * height), round(height / 16.0)]
        .into_iter()
        .find(suits)
        .unwrap_or(usual)
}

impl Placement {
    /// The frames that a held jump spends in the air, in the track's time and unit.
    pub fn arc(self, params: &Params) -> Vec<Point> {
        let trace = Runner::new(params, &Course::flat()).jump(Runner::LONGEST_JUMP, Buttons::NONE);
        let air = trace.frames.iter().filter(|frame| !frame.grounded);
        air.zip(1..)
            .map(|(frame, count)| Point {
                t: self.start + f64::from(count) / 60.0,
                y: self.floor + frame.y * self.tile,
            })
            .collect()
    }
}
