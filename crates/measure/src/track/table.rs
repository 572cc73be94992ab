//! Text as named columns of numbers.

use jump_core::Error;
use jump_core::spelling::Quoted;

use super::headings::Layout;
use super::number::{Cell, Habits};
use super::row::{OPENING, Row, find_delimiter, rows};
use super::text::{LOST, NOT_UTF_8, refuse, tidy};
use crate::point::Point;

const MOST_ROWS: usize = 200_000;
const MOST_COLUMNS: usize = 500;
const MOST_CELLS: usize = 12_000_000;

/// A track's file, read as columns of numbers.
#[derive(Clone, Debug)]
pub struct Table {
    pub(crate) columns: Vec<Column>,
    pub(crate) has_headings: bool,
    pub(crate) notes: Vec<String>,
    /// The line of the file that each row is on.
    lines: Vec<usize>,
}

#[derive(Clone, Debug)]
pub struct Column {
    pub name: String,
    /// `None` where the cell is blank or faulty.
    pub values: Vec<Option<f64>>,
    /// The first faulty cell, which only matters if the column is used.
    fault: Option<Error>,
}

impl Table {
    pub fn read(text: &str) -> Result<Self, Error> {
        let text = tidy(text)?;
        if text.lines().filter(|line| !line.trim().is_empty()).count() > MOST_ROWS + OPENING {
            return Err(too_many_rows());
        }
        let delimiter = find_delimiter(&text).ok_or_else(no_table)?;
        let mut rows: Vec<_> = rows(&text, delimiter).collect();
        let layout = Layout::find(&rows);
        let headings = layout.names(&rows, delimiter, MOST_COLUMNS + 1);
        let notes = keep_data(&mut rows, &layout);
        if rows.len() > MOST_ROWS {
            return Err(too_many_rows());
        }

        let has_headings = headings.is_some();
        let names = headings.unwrap_or_else(|| {
            (1..=rows.first().map_or(0, Row::width)).map(|n| format!("column {n}")).collect()
        });
        if names.is_empty() {
            return Err(no_table());
        }
        if names.len() > MOST_COLUMNS || names.len() * rows.len() > MOST_CELLS {
            return Err(refuse("it has too many columns. Export only the time and the positions."));
        }
        check_widths(&rows, names.len(), delimiter)?;
        if delimiter == b',' && !has_headings {
            check_commas(&rows)?;
        }

        let habits: Habits = rows.iter().flat_map(|row| &row.cells).copied().collect();
        let column = |(index, name)| Column::read(&rows, index, name, &habits);
        let columns = names.into_iter().enumerate().map(column).collect();
        Ok(Self { columns, has_headings, notes, lines: rows.iter().map(|row| row.line).collect() })
    }

    pub(crate) fn rows(&self) -> usize {
        self.lines.len()
    }

    /// The rows in which both cells are filled, in order of time.
    pub(crate) fn points(&self, time: usize, height: usize) -> Result<Vec<Point>, Error> {
        let (times, heights) = (&self.columns[time], &self.columns[height]);
        if let Some(fault) = times.fault.as_ref().or(heights.fault.as_ref()) {
            return Err(fault.clone());
        }
        let rows = times.values.iter().zip(&heights.values).zip(&self.lines);
        let (mut points, lines): (Vec<_>, Vec<usize>) =
            rows.filter_map(|((&t, &y), &line)| Some((Point { t: t?, y: y? }, line))).unzip();
        if points.is_sorted_by(|a, b| a.t >= b.t) {
            points.reverse();
        } else if let Some(before) = points.windows(2).position(|pair| pair[1].t < pair[0].t) {
            let problem =
                "time goes backwards here. Keep one recording in a file, in order of time.";
            return Err(Error::new(format!("row {}", lines[before + 1]), problem));
        }
        Ok(points)
    }
}

impl Column {
    fn read(rows: &[Row], index: usize, name: String, habits: &Habits) -> Self {
        let cell = |row: &Row| row.cells.get(index).copied().unwrap_or(Cell::Blank);
        let values: Vec<_> = rows.iter().map(|row| habits.value(cell(row))).collect();
        let faulty = rows
            .iter()
            .zip(&values)
            .find(|(row, value)| value.is_none() && cell(row) != Cell::Blank);
        let fault = faulty.map(|(row, _)| {
            let text = row.texts[index].trim();
            let problem = match cell(row) {
                _ if text.contains(LOST) => &format!("is not a number. {NOT_UTF_8}"),
                Cell::Either { .. } => {
                    "may have a decimal comma or a thousands comma. \
                     Save it with decimal points, and no grouping."
                }
                _ => "is not a number. Mend it, or leave the cell blank.",
            };
            Error::new(format!("row {}, {name}", row.line), format!("{} {problem}", Quoted(text)))
        });
        Self { name, values, fault }
    }
}

fn too_many_rows() -> Error {
    refuse("it has too many rows. The limit is 200,000: export only the jump.")
}

fn no_table() -> Error {
    refuse(
        "no table was found. It needs a column of times and one of heights, with three rows or more.",
    )
}

/// Removes titles, headings, comments and footers. Returns a note for each footer.
fn keep_data(rows: &mut Vec<Row>, layout: &Layout) -> Vec<String> {
    let headings = layout.headings.map(|index| rows[index].texts.clone());
    rows.drain(..layout.data);
    rows.retain(|row| !row.is_comment() && Some(&row.texts) != headings.as_ref());
    std::iter::from_fn(|| rows.pop_if(|row| row.numbers() == 0 && row.width() == 1))
        .map(|footer| format!("Row {} is only words, and was left out.", footer.line))
        .collect()
}

const COMMAS: &str = "If commas are also its decimal marks, save it with semicolons or tabs.";

/// Refuses rows whose cells can't be matched to columns with any certainty.
fn check_widths(rows: &[Row], width: usize, delimiter: u8) -> Result<(), Error> {
    let misfits = |row: &&Row| row.width() > width || delimiter == b' ' && row.width() < width;
    let Some(row) = rows.iter().find(misfits) else { return Ok(()) };
    let mut problem = format!("it has {} cells, but there are {width} columns.", row.width());
    if delimiter == b',' {
        problem = format!("{problem} {COMMAS}");
    }
    if [row, &rows[0]].iter().any(|row| row.texts.as_slice().contains(LOST)) {
        problem = format!("{problem} {NOT_UTF_8}");
    }
    Err(Error::new(format!("row {}", row.line), problem))
}

/// 0,04,1,25 is two numbers or four. A leading zero, such as that of 04, gives it away.
fn check_commas(rows: &[Row]) -> Result<(), Error> {
    let is_fraction = |text: &str| matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]);
    match rows.iter().find(|row| row.texts.iter().skip(1).any(is_fraction)) {
        Some(row) => {
            let problem = format!("it can be read in two ways. {COMMAS}");
            Err(Error::new(format!("row {}", row.line), problem))
        }
        None => Ok(()),
    }
}
