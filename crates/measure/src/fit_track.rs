//! From a file to a parabola, with no questions asked.

use jump_core::Error;
use serde::Serialize;
use tsify::Tsify;

use crate::fit::Fit;
use crate::guess::Guess;
use crate::range::TrackRange;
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

/// Fits a parabola to the columns that seem to be the time and the height.
pub fn fit_track(text: &str, range: TrackRange) -> Result<TrackFit, Error> {
    TrackFit::new(&Table::read(text)?, range)
}

impl TrackFit {
    /// As [`fit_track`], for a table that has been read.
    pub fn new(table: &Table, range: TrackRange) -> Result<Self, Error> {
        let guess = Guess::new(table);
        let series = Series::new(table, guess.columns()?)?;
        let points = range.select(series.points())?;
        let fit = Fit::parabola(&points)?;

        let mut notes = guess.notes;
        if guess.rate.is_some() {
            notes.push(
                "Time seems not to be in seconds, and was left in the file's own unit.".into(),
            );
        }
        notes.extend(series.note());
        Ok(Self { rows: points.len(), acceleration: fit.acceleration, rms: fit.rms(), notes })
    }
}
