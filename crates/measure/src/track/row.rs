//! Lines of text as rows of cells.

use std::borrow::Cow;

use super::number::Cell;
use super::quotes::join_quoted_lines;
use super::split::{ONE_SPACE, Splitter};
use super::text::LOST;

/// The delimiter and the headings are looked for in this many lines.
pub const OPENING: usize = 200;
/// The search for the delimiter also ends with the line that passes this many bytes.
const MOST_SEARCHED: usize = 500_000;
pub const MOST_COLUMNS: usize = 500;

pub struct Row<'a> {
    /// Counted from 1.
    pub line: usize,
    pub texts: Vec<Cow<'a, str>>,
    pub cells: Vec<Cell>,
}

impl<'a> Row<'a> {
    pub fn read(text: &'a str, line: usize, splitter: &mut Splitter) -> Self {
        // This is enough to see that a row is too wide, however long its line.
        let texts = splitter.split(text, 2 * MOST_COLUMNS);
        Self { line, cells: texts.iter().map(|text| Cell::read(text)).collect(), texts }
    }

    pub fn has_lost_character(&self) -> bool {
        self.texts.iter().any(|text| text.contains(LOST))
    }

    pub fn numbers(&self) -> usize {
        self.cells.iter().filter(|cell| cell.is_number()).count()
    }

    pub fn filled(&self) -> usize {
        self.cells.iter().filter(|cell| !cell.is_empty()).count()
    }

    /// Not counting blanks at the end.
    pub fn width(&self) -> usize {
        self.cells.iter().rposition(|&cell| cell != Cell::Blank).map_or(0, |last| last + 1)
    }

    pub fn is_comment(&self) -> bool {
        let first = self.texts.first().map_or("", |text| text);
        // A spreadsheet's #N/A or #DIV/0! is a bad cell, and must not pass for a remark.
        let is_error = first.starts_with('#')
            && first.len() > 2
            && !first.contains(|c: char| c.is_lowercase() || c == ' ');
        (first.starts_with(['#', '%']) || first.starts_with("//"))
            && !(is_error && self.width() > 1)
    }
}

/// The rows that hold anything.
pub fn rows(text: &str, delimiter: u8) -> impl Iterator<Item = Row<'_>> {
    let mut splitter = Splitter::new(delimiter);
    let read = move |(text, line)| Row::read(text, line, &mut splitter);
    text.lines().zip(1..).map(read).filter(|row| row.width() > 0)
}

/// The delimiter under which the most cells are numbers, with two or more in a row.
pub fn find_delimiter(text: &str) -> Option<u8> {
    let mut ends = text.match_indices('\n').map(|(at, _)| at).enumerate();
    let end = ends.find(|&(line, at)| line == OPENING || at > MOST_SEARCHED);
    let end = end.map_or(text.len(), |(_, at)| at);
    let score = |delimiter| -> f64 {
        let opening = join_quoted_lines(&text[..end], delimiter).unwrap_or(text[..end].into());
        let data = rows(&opening, delimiter).filter(|row| row.numbers() >= 2);
        data.map(|row| row.numbers() as f64 / row.filled() as f64).sum()
    };
    let best = |candidates: &[u8]| {
        let scored = candidates.iter().map(|&delimiter| (delimiter, score(delimiter)));
        scored.filter(|(_, score)| *score > 0.0).reduce(|a, b| if b.1 > a.1 { b } else { a })
    };
    // Commas and spaces also turn up inside numbers, so a surer delimiter is preferred.
    let (sure, other) = (best(b"\t;|"), best(b", "));
    let sure = sure.filter(|sure| other.is_none_or(|other| sure.1 > 0.3 * other.1));
    let (delimiter, _) = sure.or(other)?;
    Some(if delimiter == b' ' && has_blank_cells(text) { ONE_SPACE } else { delimiter })
}

/// Whether rows of spaced numbers line up only if each further space is a blank cell, as Tracker's do.
fn has_blank_cells(text: &str) -> bool {
    let data =
        rows(text, ONE_SPACE).filter(|row| row.numbers() >= 1 && row.numbers() == row.filled());
    let counts: Vec<_> =
        data.take(100 * OPENING).map(|row| (row.filled(), row.cells.len())).collect();
    counts.iter().any(|it| it.0 != counts[0].0) && counts.iter().all(|it| it.1 == counts[0].1)
}
