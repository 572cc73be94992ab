//! A simulated film of one of our models, to practise measuring on.

use std::f64::consts::TAU;

use jump_core::{Course, Model, Params, Script, simulate};
use serde::Serialize;
use tsify::Tsify;

/// The puzzle's cast: games whose arcs can be told apart by shape.
const SUSPECTS: [&str; 5] = ["castlevania-2", "mario", "sonic", "ultimate", "celeste"];
/// A moment of standing, and a held jump.
const TAKE: &str = "6:- 90:J";
/// The film runs for this many frames after the last in the air.
const TAIL: usize = 7;
/// The noise's standard deviation, as a share of the apex.
const NOISE: f64 = 0.005;

/// A jump filmed at 30 pictures a second, with noise.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Mystery {
    /// The title of the game that jumped.
    pub game: &'static str,
    /// The file that a tracking program would export.
    pub table: String,
}

impl Mystery {
    /// Films any suspect but the one titled `unlike`. `random` is uniform from 0 to below 1.
    pub fn film(unlike: &str, mut random: impl FnMut() -> f64) -> Self {
        let suspects = SUSPECTS.map(|id| Model::find(id).expect("a suspect is a model"));
        let suspects: Vec<_> = suspects.into_iter().filter(|model| model.title != unlike).collect();
        let model = suspects[(random() * suspects.len() as f64) as usize];

        let params = Params::new(model);
        let trace = simulate(&params, &Course::flat(), &Script::parse(TAKE).expect("a script"));
        let last = trace.frames.iter().rposition(|frame| !frame.grounded).unwrap_or(0) + TAIL;
        let noise = NOISE * trace.apex();
        let pictures = trace.frames.iter().enumerate().take(last + 1).step_by(2);
        let rows = pictures.map(|(index, frame)| {
            // Tiles, at two to a body, give nothing away.
            let tiles = 2.0 * (frame.y + noise * normal(&mut random)) / params.body_height();
            format!("{:.4},{tiles:.4}", index as f64 / 60.0)
        });
        let rows: Vec<_> = rows.collect();
        Self { game: model.title, table: format!("t (s),y (tiles)\n{}", rows.join("\n")) }
    }
}

/// A standard normal number, by Box and Muller's transform.
fn normal(random: &mut impl FnMut() -> f64) -> f64 {
    (-2.0 * (1.0 - random()).ln()).sqrt() * (TAU * random()).cos()
}
