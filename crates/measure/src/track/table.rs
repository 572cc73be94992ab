//! Text as named columns, each of which becomes numbers only when it is wanted.

use std::cell::OnceCell;

use jump_core::Error;
use jump_core::spelling::Quoted;

use super::number::{Cell, Habits};
use super::split::Splitter;
use super::text::{LOST, NOT_UTF_8};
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
        let value = |&cell| match cell {
            Cell::Blank => Some(None),
            _ => self.habits.value(cell).map(Some),
        };
        if let Some(values) = cells[..self.rows()].iter().map(value).collect() {
            self.columns[index] = Column { values, fault: None }.into();
        }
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
            return Err(Error::new(format!("row {}", lines[before + 1]), problem));
        }
        Ok(points)
    }

    fn column(&self, index: usize) -> &Column {
        let read = || self.read_columns(&self.places, index..index + 1).remove(0);
        self.columns[index].get_or_init(read)
    }

    fn read_columns(&self, places: &[Place], indices: std::ops::Range<usize>) -> Vec<Column> {
        let mut splitter = Splitter::new(self.delimiter);
        let mut columns = vec![Column::default(); indices.len()];
        for place in places {
            let texts = splitter.split(place.line_in(&self.text), indices.end);
            for (column, index) in columns.iter_mut().zip(indices.clone()) {
                let text = texts.get(index).map_or("", |text| text);
                let cell = Cell::read(text);
                let value = self.habits.value(cell);
                if value.is_none() && cell != Cell::Blank && column.fault.is_none() {
                    let field = format!("row {}, {}", place.line, self.names[index]);
                    column.fault = Some(Error::new(field, fault_in(text.trim(), cell)));
                }
                column.values.push(value);
            }
        }
        columns
    }
}

fn fault_in(text: &str, cell: Cell) -> String {
    let problem = match cell {
        _ if text.contains(LOST) => &format!("is not a number. {NOT_UTF_8}"),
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
