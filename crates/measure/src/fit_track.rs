//! From a file to a parabola, with no questions asked.

use jump_core::Error;
use jump_core::spelling::lookup;
use serde::Serialize;
use tsify::Tsify;

use crate::fit::{FAR_OUT, Fit};
use crate::guess::Guess;
use crate::options::TrackOptions;
use crate::point::height_span;
use crate::range::TrackRange;
use crate::selection::Selection;
use crate::series::Series;
use crate::track::Table;

/// A least-squares parabola, in the file's own units.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct TrackFit {
    /// How many rows were fitted.
    pub rows: usize,
    pub acceleration: f64,
    /// The root mean square of the residuals.
    pub rms: f64,
    /// Any choice that had to be made, such as which of several masses.
    pub notes: Vec<String>,
}

/// Fits a parabola to the flight, in the columns that seem to be the time and the height.
pub fn fit_track(text: &str, options: impl Into<TrackOptions>) -> Result<TrackFit, Error> {
    TrackFit::new(&Table::read(text)?, &options.into())
}

impl TrackFit {
    /// As [`fit_track`], for a table that has been read.
    pub fn new(table: &Table, options: &TrackOptions) -> Result<Self, Error> {
        let names: Vec<_> = table.names.iter().map(String::as_str).collect();
        let column = |field, name: &Option<String>| {
            let exact = |name: &str| names.iter().position(|&known| known == name);
            name.as_ref()
                .map(|name| exact(name).map_or_else(|| lookup(field, name, &names), Ok))
                .transpose()
        };
        let guess =
            Guess::given(table, column("time", &options.time)?, column("height", &options.height)?);
        let range = TrackRange { from: options.from, to: options.to };
        let series = Series::new(table, guess.columns()?)?;
        let selection = Selection::new(&series, range)?;
        let points = &series.points()[selection.part];
        let fit = Fit::parabola(points)?;

        let mut notes = [guess.notes, guess.time_notes, guess.height_notes].concat();
        if let Some(rate) = guess.rate {
            let unit = if rate == 1000.0 { ", but in milliseconds" } else { "" };
            notes.push(format!(
                "Time seems not to be in seconds{unit}, and was left in the file's own unit."
            ));
        }
        notes.extend(series.note().into_iter().chain(selection.note));
        if fit.has_shape(points) && fit.worst_miss() > FAR_OUT * height_span(points) {
            notes.push(
                "These rows are not one parabola, so the acceleration is only a mean.".into(),
            );
        }
        Ok(Self { rows: points.len(), acceleration: fit.acceleration, rms: fit.rms(), notes })
    }
}
