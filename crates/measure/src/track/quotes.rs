//! Cells in quotes that go on over several lines.

use std::borrow::Cow;

use csv_core::{ReadRecordResult, Reader, ReaderBuilder};
use jump_core::Error;

use super::text::refuse_row;

use super::row::Row;
use super::split::{ONE_SPACE, Splitter};

/// `text` with a space for each line break in a quoted cell, so that every row is one line.
/// A quote that is never closed ends with its line.
pub fn join_quoted_lines(text: &str, delimiter: u8) -> Result<Cow<'_, str>, Error> {
    if matches!(delimiter, b' ' | ONE_SPACE) || !text.contains('"') {
        return Ok(text.into());
    }
    let has_open_quote = |text: &str| text.bytes().filter(|&byte| byte == b'"').count() % 2 == 1;
    let mut reader = ReaderBuilder::new().delimiter(delimiter).build();
    let mut splitter = Splitter::new(delimiter);
    let (mut joined, mut rest, mut number) = (String::with_capacity(text.len()), text, 0);
    while let Some(line) = rest.split_inclusive('\n').next() {
        number += 1;
        let record = if has_open_quote(line) { first_record(rest, &mut reader) } else { line };
        let record = if has_open_quote(record) { line } else { record };
        if record.len() > line.len() {
            // Two stray quotes, such as ditto marks, would swallow the rows between them.
            let mut read = |line| Row::read(line, number, &mut splitter);
            let is_data = |row: Row| row.numbers() >= 2 && row.cells[0].is_number();
            if is_data(read(line)) && record.lines().skip(1).any(|line| is_data(read(line))) {
                let problem = "a quote opens here and closes in a later row, so the rows between \
                               may be data or part of a note. Remove the quotes.";
                return Err(refuse_row(number, problem));
            }
            joined.push_str(&record.trim_end_matches('\n').replace('\n', " "));
            joined.push('\n');
        } else {
            joined.push_str(line);
        }
        rest = &rest[record.len()..];
    }
    Ok(joined.into())
}

fn first_record<'a>(text: &'a str, reader: &mut Reader) -> &'a str {
    reader.reset();
    let (mut length, mut cells, mut ends) = (0, [0; 256], [0; 16]);
    loop {
        let (result, read, ..) =
            reader.read_record(&text.as_bytes()[length..], &mut cells, &mut ends);
        length += read;
        if matches!(result, ReadRecordResult::Record | ReadRecordResult::End) {
            return &text[..length];
        }
    }
}
