//! The points that a parabola is fitted to.

use std::ops::Range;

use jump_core::Error;
use jump_scene::Rounded;

use crate::fit::Fit;
use crate::flight::{Flight, Flights};
use crate::point::{Point, height_span};
use crate::range::TrackRange;
use crate::series::Series;

/// With no flight in it, a track that a parabola misses by this share of its height is refused.
const NO_PARABOLA: f64 = 0.08;

/// Part of a series, and what is to be said if that is not the part that was asked for.
pub struct Selection {
    pub part: Range<usize>,
    pub note: Option<String>,
}

impl Selection {
    /// A range with both ends is taken as it is. Within any other, the flight is found.
    pub fn new(series: &Series, range: TrackRange) -> Result<Self, Error> {
        let asked = range.select(series.points())?;
        if range.from.is_some() && range.to.is_some() {
            return Ok(Self { part: asked, note: None });
        }
        let points = &series.points()[asked.clone()];
        let flights = Flights::find(points);
        let Some(flight) = flights.best_in(&(0..points.len())) else {
            if Fit::parabola(points)?.rms() > NO_PARABOLA * height_span(points).max(1e-9) {
                return Err(no_flight(series));
            }
            return Ok(Self { part: asked, note: None });
        };
        Ok(Self {
            part: asked.start + flight.part.start..asked.start + flight.part.end,
            note: (flight.part.len() < points.len()).then(|| describe(points, &flights, flight)),
        })
    }
}

/// Says which of the `flights` in `points` was fitted.
pub fn describe(points: &[Point], flights: &Flights, flight: &Flight) -> String {
    let [from, to] = [flight.part.start, flight.part.end - 1].map(|at| Rounded(points[at].t, 4));
    let (from, to) = (from.value(), to.value());
    let fitted = format!(
        "Only the flight from time {from} to {to} was fitted, which is {} of the {} rows.",
        flight.part.len(),
        points.len()
    );
    match flights.all.len() {
        1 => fitted,
        count => {
            let number = 1 + flights.all.iter().take_while(|&other| other != flight).count();
            format!(
                "{fitted} It is number {number} of {count} flights: choose another by its times."
            )
        }
    }
}

fn no_flight(series: &Series) -> Error {
    let problem = "no flight was found, and a parabola does not fit the whole of it. Check that the \
                   height is the right column, or give both ends of the range to fit.";
    let note = series.note().map_or_else(String::new, |note| format!(" {note}"));
    Error::new("track", format!("{problem}{note}"))
}
