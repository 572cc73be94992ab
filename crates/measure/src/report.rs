//! A fit, with all that the measuring tool shows of it.

use jump_core::Error;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::extent::whole_jump_around;
use crate::fit::Fit;
use crate::lane::MeasuredLane;
use crate::likeness::{Likeness, rank_games};
use crate::point::{Plot, Point, height_span, thinned};
use crate::range::TrackRange;
use crate::series::Series;
use crate::whole_jump::WholeJump;

/// A fit is far out if it misses a point by this share of the track's height.
const FAR_OUT: f64 = 0.06;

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
    /// How many points were in the range.
    pub rows: usize,
    /// Whether the range had only part of the jump, so that points beyond it were used.
    pub is_widened: bool,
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
        let chosen = range.select(series.points())?;
        let points = match chosen.first() {
            Some(first) if kind == FitKind::Jump => {
                let start = series.points().partition_point(|point| point.t < first.t);
                &series.points()[whole_jump_around(series.points(), start..start + chosen.len())]
            }
            _ => &chosen[..],
        };
        let (fit, jump) = match kind {
            FitKind::Parabola => (Fit::parabola(points)?, None),
            FitKind::Line => (Fit::line(points)?, None),
            FitKind::Drag => (Fit::with_drag(points)?, None),
            FitKind::Jump => WholeJump::fit(points).map(|jump| (jump.to_fit(), Some(jump)))?,
        };
        let fitted = jump.as_ref().map_or(points, |jump| &jump.flight);
        let worst = match &jump {
            Some(jump) => jump.worst_miss(points),
            None => fit.residuals.iter().fold(0.0, |worst, off| off.abs().max(worst)),
        };
        let (curve, residuals): (Vec<_>, Vec<_>) = (fitted.iter().zip(&fit.residuals))
            .map(|(&Point { t, y }, &off)| (Point { t, y: y - off }, Point { t, y: off }))
            .unzip();
        Ok(Self {
            kind,
            rows: points.len(),
            is_widened: points.len() > chosen.len(),
            acceleration: fit.acceleration,
            launch_speed: fit.launch_speed,
            terminal_speed: fit.terminal_speed,
            rms: fit.rms(),
            has_shape: fit.has_shape(fitted),
            far_out: Some(worst).filter(|&worst| worst > FAR_OUT * height_span(series.points())),
            is_upside_down: fit.acceleration > 0.0,
            curve: Plot::new(&curve),
            residuals: thinned(&residuals),
            jump: jump.as_ref().map(JumpReport::new),
        })
    }
}

impl JumpReport {
    fn new(jump: &WholeJump) -> Self {
        Self {
            rise_gravity: jump.rise_gravity,
            fall_gravity: jump.fall_gravity,
            games: rank_games(jump),
            lane: MeasuredLane::new(jump),
        }
    }
}
