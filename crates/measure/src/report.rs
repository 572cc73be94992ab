//! A fit, with all that the measuring tool shows of it.

use jump_core::Error;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::fit::{FAR_OUT, Fit};
use crate::lane::MeasuredLane;
use crate::likeness::{Likeness, rank_games};
use crate::point::{Plot, Point, height_span, thinned};
use crate::range::TrackRange;
use crate::selection::{Selection, describe};
use crate::series::Series;
use crate::size::JumpSize;
use crate::whole_jump::WholeJump;

/// What to fit.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Deserialize, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum FitKind {
    Parabola,
    Line,
    Drag,
    Jump,
}

/// A fit's figures and curves. Speeds and the acceleration are upward.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Report {
    pub kind: FitKind,
    /// How many points were fitted.
    pub rows: usize,
    /// Which points those were, if they are not the ones in the range.
    pub note: Option<String>,
    pub acceleration: f64,
    pub launch_speed: f64,
    pub terminal_speed: Option<f64>,
    pub rms: f64,
    /// Whether the residuals show that the fit is missing something.
    pub has_shape: bool,
    /// The most that it misses a point by, if that is too much to call it right.
    pub far_out: Option<f64>,
    /// Whether it curves upward, as a jump does when y grows downward.
    pub is_upside_down: bool,
    pub curve: Plot,
    pub residuals: Vec<Point>,
    /// The jump that the points are part of, whatever was fitted to them.
    pub size: Option<JumpSize>,
    pub jump: Option<JumpReport>,
}

/// What only a fit of the whole jump gives.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct JumpReport {
    pub rise_gravity: f64,
    pub fall_gravity: f64,
    /// The likest first.
    pub games: Vec<Likeness>,
    pub lane: MeasuredLane,
}

impl Report {
    pub fn new(series: &Series, kind: FitKind, range: TrackRange) -> Result<Self, Error> {
        let track = series.points();
        let Selection { mut part, mut note } = match kind {
            FitKind::Parabola | FitKind::Drag => Selection::new(series, range)?,
            FitKind::Line | FitKind::Jump => Selection { part: range.select(track)?, note: None },
        };
        let flights = series.flights();
        let flight = flights.best_in(&part).filter(|_| !flights.is_upside_down);
        let whole = flight.and_then(|flight| Some((flight, WholeJump::of(track, flight)?)));
        let size = whole.as_ref().map(|(flight, jump)| JumpSize::new(series, flight, jump));
        let (fit, jump) = match kind {
            FitKind::Parabola => (Fit::parabola(&track[part.clone()])?, None),
            FitKind::Line => (Fit::line(&track[part.clone()])?, None),
            FitKind::Drag => (Fit::with_drag(&track[part.clone()])?, None),
            FitKind::Jump => {
                let (flight, jump) = whole.ok_or_else(WholeJump::not_found)?;
                note = if flight.part.start + 1 < part.start || part.end + 1 < flight.part.end {
                    Some("The range had only part of the jump, so the rest was fitted too.".into())
                } else {
                    (flight.part != part).then(|| describe(track, flights, flight))
                };
                part = flight.part.clone();
                (jump.to_fit(), Some(jump))
            }
        };
        let fitted = jump.as_ref().map_or(&track[part.clone()], |jump| &jump.flight);
        let worst = jump.as_ref().map_or_else(|| fit.worst_miss(), |jump| jump.worst_miss(track));
        let (curve, residuals): (Vec<_>, Vec<_>) = (fitted.iter().zip(&fit.residuals))
            .map(|(&Point { t, y }, &off)| (Point { t, y: y - off }, Point { t, y: off }))
            .unzip();
        Ok(Self {
            kind,
            rows: part.len(),
            note,
            acceleration: fit.acceleration,
            launch_speed: fit.launch_speed,
            terminal_speed: fit.terminal_speed,
            rms: fit.rms(),
            has_shape: fit.has_shape(fitted),
            far_out: Some(worst).filter(|&worst| worst > FAR_OUT * height_span(series.points())),
            is_upside_down: fit.acceleration > 0.0,
            curve: Plot::new(&curve),
            residuals: thinned(&residuals),
            size,
            jump: jump.map(|jump| JumpReport::new(&jump, size.and_then(|size| size.run_speed))),
        })
    }
}

impl JumpReport {
    fn new(jump: &WholeJump, run_speed: Option<f64>) -> Self {
        Self {
            rise_gravity: jump.rise_gravity,
            fall_gravity: jump.fall_gravity,
            games: rank_games(jump),
            lane: MeasuredLane::new(jump, run_speed),
        }
    }
}
