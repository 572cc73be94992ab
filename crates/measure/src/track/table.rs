//! Text as named columns, each of which becomes numbers only when it is wanted.

use std::cell::OnceCell;

use jump_core::Error;
use jump_core::spelling::Quoted;

use super::habits::Habits;
use super::number::{Cell, unit_of};
use super::split::Splitter;
use super::text::{LOST, NOT_UTF_8, refuse_row};
use crate::point::Point;

/// A sample has about this many cells at most.
const SAMPLE: usize = 100_000;

/// A track's file, with its rows and columns found.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) names: Vec<String>,
    pub(crate) has_headings: bool,
    pub(crate) notes: Vec<String>,
    text: String,
    delimiter: u8,
    places: Vec<Place>,
    habits: Habits,
    columns: Vec<OnceCell<Column>>,
}

/// Where a row is in the file.
#[derive(Clone, Copy, Debug)]
pub struct Place {
    /// Counted from 1.
    pub line: usize,
    /// In bytes.
    pub start: usize,
}

impl Place {
    pub fn line_in(self, text: &str) -> &str {
        text[self.start..].split('\n').next().unwrap_or_default()
    }
}

#[derive(Clone, Debug, Default)]
struct Column {
    /// `None` where the cell is blank or faulty.
    values: Vec<Option<f64>>,
    /// The first faulty cell, which only matters if the column is used.
    fault: Option<Error>,
    unit: &'static str,
}

impl Table {
    pub(super) fn new(
        text: String,
        delimiter: u8,
        names: Vec<String>,
        places: Vec<Place>,
        habits: Habits,
    ) -> Self {
        let columns = vec![OnceCell::new(); names.len()];
        Self { names, has_headings: false, notes: vec![], text, delimiter, places, habits, columns }
    }

    /// Takes a column's cells, if they are sound. A faulty one is read again, for its text.
    pub(super) fn remember(&mut self, index: usize, cells: &[Cell]) {
        let cells = &cells[..self.rows()];
        let values = self.habits.values(cells);
        let is_sound =
            cells.iter().zip(&values).all(|(cell, value)| value.is_some() || cell.is_empty());
        if is_sound && !self.habits.has_units {
            self.columns[index] = Column { values, ..Column::default() }.into();
        }
    }

    /// A column's cells as they were written.
    pub(super) fn texts(&self, index: usize) -> Vec<String> {
        let mut splitter = Splitter::new(self.delimiter);
        let text = |place: &Place| {
            let texts = splitter.split(place.line_in(&self.text), index + 1);
            texts.get(index).map_or("", |text| text.trim_matches([' ', '"'])).into()
        };
        self.places.iter().map(text).collect()
    }

    pub(super) fn keep_rows(&mut self, is_kept: impl Fn(usize) -> bool) {
        self.places =
            (0..self.rows()).filter(|&row| is_kept(row)).map(|row| self.places[row]).collect();
        self.columns.fill(OnceCell::new());
    }

    /// The unit that a column's cells carry, if any.
    pub(crate) fn unit(&self, index: usize) -> &'static str {
        self.column(index).unit
    }

    pub(crate) fn rows(&self) -> usize {
        self.places.len()
    }

    /// A column's numbers, with `None` where a cell is blank or faulty.
    pub(crate) fn values(&self, index: usize) -> &[Option<f64>] {
        &self.column(index).values
    }

    /// Evenly spaced rows, few enough to look at every column of. A small table keeps them all.
    pub(crate) fn sample(&self) -> Self {
        let stride = (self.rows() * self.names.len()).div_ceil(SAMPLE).max(1);
        let places = self.places.iter().copied().step_by(stride).collect();
        let mut sample =
            Self::new(String::new(), self.delimiter, self.names.clone(), places, self.habits);
        sample.has_headings = self.has_headings;
        let columns = self.read_columns(&sample.places, 0..self.names.len());
        sample.columns = columns.into_iter().map(OnceCell::from).collect();
        sample
    }

    /// The rows in which both cells are filled, in order of time.
    pub(crate) fn points(&self, time: usize, height: usize) -> Result<Vec<Point>, Error> {
        let (times, heights) = (self.column(time), self.column(height));
        if let Some(fault) = times.fault.as_ref().or(heights.fault.as_ref()) {
            return Err(fault.clone());
        }
        let rows = times.values.iter().zip(&heights.values).zip(&self.places);
        let (mut points, lines): (Vec<_>, Vec<usize>) =
            rows.filter_map(|((&t, &y), place)| Some((Point { t: t?, y: y? }, place.line))).unzip();
        if points.is_sorted_by(|a, b| a.t >= b.t) {
            points.reverse();
        } else if let Some(before) = points.windows(2).position(|pair| pair[1].t < pair[0].t) {
            let problem =
                "time goes backwards here. Keep one recording in a file, in order of time.";
            return Err(refuse_row(lines[before + 1], problem));
        }
        Ok(points)
    }

    fn column(&self, index: usize) -> &Column {
        let read = || self.read_columns(&self.places, index..index + 1).remove(0);
        self.columns[index].get_or_init(read)
    }

    fn read_columns(&self, places: &[Place], indices: std::ops::Range<usize>) -> Vec<Column> {
        let mut splitter = Splitter::new(self.delimiter);
        let mut columns = vec![(Vec::new(), Vec::new()); indices.len()];
        for place in places {
            let texts = splitter.split(place.line_in(&self.text), indices.end);
            for ((cells, units), index) in columns.iter_mut().zip(indices.clone()) {
                let text = texts.get(index).map_or("", |text| text);
                cells.push(Cell::read(text));
                units.push(if self.habits.has_units { unit_of(text) } else { "" });
            }
        }
        let column = |((cells, units), index): ((Vec<Cell>, Vec<&'static str>), usize)| {
            let values = self.habits.values(&cells);
            let mut units_in_use = units.iter().zip(&values).filter(|(_, value)| value.is_some());
            let unit = units_in_use.find(|(unit, _)| !unit.is_empty()).map_or("", |(unit, _)| unit);
            let is_faulty = |&row: &usize| match values[row] {
                Some(_) => !units[row].is_empty() && units[row] != unit,
                None => !cells[row].is_empty(),
            };
            let fault = (0..cells.len()).find(is_faulty).map(|row| {
                let texts = splitter.split(places[row].line_in(&self.text), index + 1);
                let line = places[row].line;
                let problem = fault_in(texts[index].trim(), cells[row], values[row].map(|_| unit));
                refuse_row(line, problem)
                    .called(format!("row {line}, {}", self.names[index]))
                    .at(|place| place.column = Some(index + 1))
            });
            Column { values, fault, unit }
        };
        columns.into_iter().zip(indices).map(column).collect()
    }
}

/// `unit` is the column's, if the cell is a good number in another.
fn fault_in(text: &str, cell: Cell, unit: Option<&str>) -> String {
    if let Some(unit) = unit {
        return format!(
            "{} is not in {unit}, as the rows before it are. Use one unit.",
            Quoted(text)
        );
    }
    let problem = match cell {
        _ if text.contains(LOST) => &format!("is not a number. {NOT_UTF_8}"),
        Cell::Timecode { .. } => {
            "may end in hundredths or in frames. Save the time in seconds, or as frame numbers."
        }
        Cell::Either { mark: '.', .. } => {
            "may have a decimal point or a thousands point, as the file has decimal commas. \
             Save it with one decimal mark, and no grouping."
        }
        Cell::Either { .. } => {
            "may have a decimal comma or a thousands comma. \
             Save it with decimal points, and no grouping."
        }
        _ => "is not a number. Mend it, or leave the cell blank.",
    };
    format!("{} {problem}", Quoted(text))
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Guess, Series};

    #[test]
    fn a_wide_table_keeps_the_numbers_of_only_two_columns() {
        for headings in [format!("t,{}y\n", "other,".repeat(42)), String::new()] {
            let row = |n: i32| format!("{n},{}{}\n", "7,".repeat(42), -n * n);
            let table = Table::read(&(headings + &(0..9000).map(row).collect::<String>())).unwrap();
            let series = Series::new(&table, Guess::new(&table).columns().unwrap()).unwrap();
            assert_eq!(
                (series.points().len(), series.points()[3]),
                (9000, Point { t: 3.0, y: -9.0 })
            );
            assert_eq!(table.columns.iter().filter_map(OnceCell::get).count(), 2);
        }
    }
}
