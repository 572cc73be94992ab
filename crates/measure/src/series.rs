//! Two of a table's columns, as heights against time.

use std::cell::OnceCell;

use jump_core::Error;
use serde::{Deserialize, Serialize};
use tsify::Tsify;

use crate::fit::Fit;
use crate::flight::Flights;
use crate::point::{Plot, Point};
use crate::track::{Table, names};

/// Which columns to read, by index, and in what units.
#[derive(Clone, Copy, Debug, PartialEq, Deserialize, Tsify)]
pub struct Columns {
    pub time: usize,
    pub height: usize,
    /// How many of the time column's units make a second.
    pub rate: f64,
    /// What heights are multiplied by.
    pub scale: f64,
    /// Whether the height column grows downward.
    pub flip: bool,
}

impl Columns {
    /// These columns, in the file's own units.
    pub fn unscaled(time: usize, height: usize) -> Self {
        Self { time, height, rate: 1.0, scale: 1.0, flip: false }
    }
}

/// Points in order of time.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Series {
    points: Vec<Point>,
    /// Its places along each level axis that the table has.
    sideways: Vec<Vec<Point>>,
    unit: Option<String>,
    blank_rows: usize,
    flights: OnceCell<Flights>,
}

/// A series as the page shows it.
#[derive(Clone, Debug, PartialEq, Serialize, Tsify)]
pub struct Summary {
    pub plot: Plot,
    pub rows: usize,
    /// The first and last times, or 0 if there are no rows.
    pub from: f64,
    pub to: f64,
    /// The heights', if the table names one and they have not been scaled.
    pub unit: Option<String>,
    pub note: Option<String>,
}

impl Series {
    pub fn new(table: &Table, columns: Columns) -> Result<Self, Error> {
        let Columns { time, height, rate, scale, flip } = columns;
        if !(1e-6..=1e9).contains(&rate) {
            return Err(Error::new("frame rate", "use a number above 0."));
        }
        if !(1e-9..=1e9).contains(&scale.abs()) {
            return Err(Error::new("scale", "use a number other than 0."));
        }
        if time == height || time.max(height) >= table.names.len() {
            let problem = "choose one for the time, and another for the height.";
            return Err(Error::new("columns", problem));
        }
        let scale = if flip { -scale } else { scale };
        let points = table.points(time, height)?;
        // A clock's count since 1970 is of no use as a time in seconds.
        let start = points.first().map(|first| first.t).filter(|&t| rate > 1.0 && t / rate > 1e8);
        let convert = |Point { t, y }| Point { t: (t - start.unwrap_or(0.0)) / rate, y: y * scale };
        let points: Vec<_> = points.into_iter().map(convert).collect();
        let sideways = (names::level_axes(&table.names, height).into_iter())
            .filter(|&axis| axis != time && table.unit(axis) == table.unit(height))
            .filter_map(|axis| {
                Some(table.points(time, axis).ok()?.into_iter().map(convert).collect())
            })
            .collect();
        let unit = Some(table.unit(height)).filter(|unit| !unit.is_empty());
        let unit = unit.or(names::unit_in(&table.names[height])).filter(|_| scale.abs() == 1.0);
        Ok(Self {
            blank_rows: table.rows() - points.len(),
            points,
            sideways,
            unit: unit.map(String::from),
            flights: OnceCell::new(),
        })
    }

    pub(crate) fn flights(&self) -> &Flights {
        self.flights.get_or_init(|| Flights::find(&self.points))
    }

    /// The mean speed over the ground between two times, if the table has it.
    pub(crate) fn run_speed(&self, from: f64, to: f64) -> Option<f64> {
        let speed = |places: &Vec<Point>| {
            let during: Vec<_> =
                places.iter().filter(|it| from <= it.t && it.t <= to).copied().collect();
            Some(Fit::line(&during).ok()?.launch_speed.abs())
        };
        self.sideways.iter().filter_map(speed).reduce(f64::hypot)
    }

    pub fn points(&self) -> &[Point] {
        &self.points
    }

    /// Says how many rows were left out, or share a time, if any do.
    pub fn note(&self) -> Option<String> {
        let shared =
            self.points.windows(2).filter(|it| it[0].t == it[1].t && it[0].y != it[1].y).count();
        let notes = [
            (self.blank_rows, "Rows left out for a blank cell"),
            (shared, "Rows with another's time but not its height, as if of several objects"),
        ];
        let said = notes
            .iter()
            .filter(|(count, _)| *count > 0)
            .map(|(count, what)| format!("{what}: {count}."));
        said.reduce(|all, next| format!("{all} {next}"))
    }

    pub fn summary(&self) -> Summary {
        Summary {
            plot: Plot::new(&self.points),
            rows: self.points.len(),
            from: self.points.first().map_or(0.0, |point| point.t),
            to: self.points.last().map_or(0.0, |point| point.t),
            unit: self.unit.clone(),
            note: self.note(),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_log_is_turned_into_seconds_and_upward_tiles() {
        let table = Table::read("frame,y\n30,16\n45,\n60,32").unwrap();
        let columns = Columns { time: 0, height: 1, rate: 60.0, scale: 0.0625, flip: true };
        let series = Series::new(&table, columns).unwrap();
        assert_eq!(series.points(), [Point { t: 0.5, y: -1.0 }, Point { t: 1.0, y: -2.0 }]);
        assert_eq!(series.note().unwrap(), "Rows left out for a blank cell: 1.");

        for (wrong, field) in [
            (Columns { rate: 0.0, ..columns }, "frame rate"),
            (Columns { scale: f64::NAN, ..columns }, "scale"),
            (Columns { height: 0, ..columns }, "columns"),
            (Columns { height: 2, ..columns }, "columns"),
        ] {
            assert!(Series::new(&table, wrong).unwrap_err().message().starts_with(field));
        }
    }
}
