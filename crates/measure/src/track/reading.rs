//! Checks a file's rows a few at a time, and keeps little more than where each one is.

use std::borrow::Cow;

use jump_core::Error;

use super::habits::Habits;
use super::headings::Layout;
use super::names::{as_height, as_time};
use super::number::{Cell, unit_of};
use super::quotes::join_quoted_lines;
use super::row::{MOST_COLUMNS, OPENING, Row, find_delimiter, rows};
use super::split::Splitter;
use super::table::{Place, Table};
use super::text::{NOT_UTF_8, refuse, refuse_row, tidy};

const MOST_ROWS: usize = 200_000;
/// In bytes: room for the most columns, each with a long heading.
const LONGEST_LINE: usize = 200 * MOST_COLUMNS;
/// One step reads about this many bytes, which takes a few milliseconds.
const STEP: usize = 64 * 1024;
const COMMAS: &str = "If commas are also its decimal marks, save it with semicolons or tabs.";

/// A [`Table`] in the making, for a caller that shows progress or may give up.
pub struct Reading {
    text: String,
    delimiter: u8,
    splitter: Splitter,
    /// The row of headings, which some logs repeat.
    headings: Option<Vec<String>>,
    /// With no headings, this is empty until the first row of data.
    names: Vec<String>,
    /// The line to read next.
    next: Place,
    /// The line that the data starts on.
    first_line: usize,
    places: Vec<Place>,
    /// The cells of the columns that are headed as the time and the height, to save a second pass.
    likely: Vec<(usize, Vec<Cell>)>,
    /// The indices in `places` of rows that come after a line that was passed over.
    gaps: Vec<usize>,
    /// How many of the last rows are only words.
    footers: usize,
    habits: Habits,
    /// The first row with the wrong number of cells, by its index in `places`.
    misfit: Option<(usize, Error)>,
    /// The first row whose commas may be decimal marks.
    ambiguity: Option<Error>,
    /// Whether the first row of data lost a character in decoding.
    starts_damaged: bool,
}

impl Table {
    /// Reads the whole of `text` at once.
    pub fn read(text: &str) -> Result<Self, Error> {
        Reading::new(text)?.finish()
    }
}

impl Reading {
    /// Finds the delimiter and the headings, and refuses what is plainly past a limit.
    pub fn new(text: &str) -> Result<Self, Error> {
        let text = tidy(text)?;
        check_size(&text)?;
        let delimiter = find_delimiter(&text).ok_or_else(no_table)?;
        let text = match join_quoted_lines(&text, delimiter)? {
            Cow::Owned(joined) => joined,
            Cow::Borrowed(_) => text,
        };
        let opening: Vec<_> = rows(&text, delimiter).take(2 * OPENING).collect();
        let layout = Layout::find(&opening);
        let names = layout.names(&opening, delimiter, MOST_COLUMNS + 1).unwrap_or_default();
        let first = opening.get(layout.data);
        if first.map_or(0, Row::width).max(names.len()) > MOST_COLUMNS {
            return Err(refuse(
                "it has too many columns. The limit is 500: export only the time and the positions.",
            ));
        }
        let texts =
            |index: usize| opening[index].texts.iter().map(|text| text.to_string()).collect();
        let headings = layout.headings.map(texts);
        let first_line = first.map_or(usize::MAX, |row| row.line);
        let best = |rank: fn(&str) -> u8| (0..names.len()).rev().max_by_key(|&i| rank(&names[i]));
        let likely =
            [as_time, as_height].into_iter().filter_map(best).map(|i| (i, vec![])).collect();
        let mut habits = Habits::default();
        habits.is_comma_separated = delimiter == b',';
        habits.is_kinovea = text.lines().take(3).any(|line| line.contains("Kinovea"));
        Ok(Self {
            text,
            delimiter,
            splitter: Splitter::new(delimiter),
            headings,
            names,
            next: Place { line: 1, start: 0 },
            first_line,
            places: Vec::new(),
            likely,
            gaps: Vec::new(),
            footers: 0,
            habits,
            misfit: None,
            ambiguity: None,
            starts_damaged: false,
        })
    }

    /// Reads a little more. Returns the share that has been read, which is 1 at the end.
    pub fn advance(&mut self) -> f64 {
        // The rows borrow the text while the rest of `self` changes.
        let text = std::mem::take(&mut self.text);
        let end = text.len().min(self.next.start + STEP);
        while self.next.start < end {
            let place = self.next;
            let line = place.line_in(&text);
            self.next = Place { line: place.line + 1, start: place.start + line.len() + 1 };
            if line.is_empty() {
                self.mark_gap();
            } else if place.line >= self.first_line {
                let row = Row::read(line, place.line, &mut self.splitter);
                self.take(&row, place);
            }
        }
        self.text = text;
        (self.next.start as f64 / self.text.len() as f64).min(1.0)
    }

    /// Reads whatever is left.
    pub fn finish(mut self) -> Result<Table, Error> {
        while self.advance() < 1.0 {}
        let footers = self.places.split_off(self.places.len() - self.footers);
        if self.places.len() > MOST_ROWS {
            return Err(too_many_rows());
        }
        if self.names.is_empty() {
            return Err(no_table());
        }
        let is_kinovea = self.habits.is_kinovea;
        let mut table = Table::new(self.text, self.delimiter, self.names, self.places, self.habits);
        table.has_headings = self.headings.is_some();
        table.notes.extend(note_on(&footers));
        for (index, cells) in self.likely {
            table.remember(index, &cells);
        }
        table.keep_first_trajectory(&self.gaps, is_kinovea);
        let misfit = self.misfit.filter(|(index, _)| *index < table.rows());
        if let Some(error) = misfit.map(|(_, error)| error).or(self.ambiguity) {
            return Err(error);
        }
        table.keep_first_object();
        Ok(table)
    }

    fn mark_gap(&mut self) {
        if self.gaps.last().copied().unwrap_or(0) < self.places.len() {
            self.gaps.push(self.places.len());
        }
    }

    /// Keeps a row unless it is blank, a comment or the headings again.
    fn take(&mut self, row: &Row, place: Place) {
        let is_headings = self.headings.as_ref().is_some_and(|headings| row.texts == *headings);
        if row.width() == 0 || row.is_comment() || is_headings {
            return self.mark_gap();
        }
        if self.places.is_empty() {
            self.starts_damaged = row.has_lost_character();
            if self.headings.is_none() {
                self.names = (1..=row.width()).map(|n| format!("column {n}")).collect();
            }
        }
        if self.misfit.is_none() {
            self.misfit = self.check_width(row).err().map(|error| (self.places.len(), error));
        }
        if self.ambiguity.is_none() && self.delimiter == b',' && self.headings.is_none() {
            self.ambiguity = check_commas(row).err();
        }
        self.habits.extend(row.cells.iter().copied());
        let has_unit = |(text, cell): (&Cow<str>, &Cell)| {
            text.ends_with(|c: char| !c.is_ascii_digit())
                && cell.is_number()
                && !unit_of(text).is_empty()
        };
        self.habits.has_units |= row.texts.iter().zip(&row.cells).any(has_unit);
        self.footers = if row.width() == 1 && row.numbers() == 0 { self.footers + 1 } else { 0 };
        for (index, cells) in &mut self.likely {
            cells.push(row.cells.get(*index).copied().unwrap_or(Cell::Blank));
        }
        self.places.push(place);
    }

    /// Refuses a row whose cells can't be matched to columns with any certainty.
    fn check_width(&self, row: &Row) -> Result<(), Error> {
        let (cells, columns) = (row.width(), self.names.len());
        if cells == columns || cells < columns && self.delimiter != b' ' {
            return Ok(());
        }
        let mut problem = format!("it has {cells} cells, but there are {columns} columns.");
        if self.delimiter == b',' {
            problem = format!("{problem} {COMMAS}");
        }
        if self.starts_damaged || row.has_lost_character() {
            problem = format!("{problem} {NOT_UTF_8}");
        }
        Err(refuse_row(row.line, problem))
    }
}

/// Refuses too many lines or too long a one, without looking into any.
fn check_size(text: &str) -> Result<(), Error> {
    let mut filled = 0;
    for (line, number) in text.split('\n').zip(1..) {
        if line.len() > LONGEST_LINE {
            let problem = "it is too long to be a row. The limits are 100 KB and 500 columns: \
                           export the time and the positions, with a line for each moment.";
            return Err(refuse_row(number, problem));
        }
        filled += usize::from(!line.trim().is_empty());
        if filled > MOST_ROWS + OPENING {
            return Err(too_many_rows());
        }
    }
    Ok(())
}

/// 0,04,1,25 is two numbers or four. A leading zero, such as that of 04, gives it away.
fn check_commas(row: &Row) -> Result<(), Error> {
    let is_fraction = |text: &str| matches!(text.as_bytes(), [b'0', b'0'..=b'9', ..]);
    if row.texts.iter().skip(1).any(|text| is_fraction(text)) {
        let problem = format!("it can be read in two ways. {COMMAS}");
        return Err(refuse_row(row.line, problem));
    }
    Ok(())
}

fn note_on(footers: &[Place]) -> Option<String> {
    Some(match footers {
        [] => return None,
        [only] => format!("Row {} is only words, and was left out.", only.line),
        [first, .., last] => {
            format!("Rows {} to {} are only words, and were left out.", first.line, last.line)
        }
    })
}

fn too_many_rows() -> Error {
    refuse("it has too many rows. The limit is 200,000: export only the jump.")
}

fn no_table() -> Error {
    refuse(
        "no table was found. It needs a column of times and one of heights, with three rows or more.",
    )
}
