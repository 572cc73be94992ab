//! One line of text as the texts of its cells.

use std::borrow::Cow;

use csv_core::{ReadFieldResult, Reader, ReaderBuilder};

/// As a delimiter, this stands for every space. A space itself stands for any run of them.
pub const ONE_SPACE: u8 = 0;

/// Splits each line alone, so a stray quote can't swallow the next.
pub struct Splitter {
    delimiter: u8,
    /// It is slow to build, so every line with a quote shares it.
    quoted: Reader,
}

impl Splitter {
    pub fn new(delimiter: u8) -> Self {
        Self { delimiter, quoted: ReaderBuilder::new().delimiter(delimiter).build() }
    }

    /// The first `most` cells of `line`.
    pub fn split<'a>(&mut self, line: &'a str, most: usize) -> Vec<Cow<'a, str>> {
        if self.delimiter == b' ' {
            words(line, most)
        } else if self.delimiter == ONE_SPACE {
            line.split(' ').take(most).map(Cow::from).collect()
        } else if line.contains('"') {
            self.unquote(line, most)
        } else {
            // Cells are short, so testing each character is quicker than searching for the next.
            line.split([char::from(self.delimiter)]).take(most).map(Cow::from).collect()
        }
    }

    fn unquote(&mut self, line: &str, most: usize) -> Vec<Cow<'static, str>> {
        self.quoted.reset();
        let (mut rest, mut cells) = (line.as_bytes(), Vec::new());
        let (mut cell, mut length) = (vec![0; line.len() + 1], 0);
        while cells.len() < most {
            let (result, read, written) = self.quoted.read_field(rest, &mut cell[length..]);
            (rest, length) = (&rest[read..], length + written);
            match result {
                ReadFieldResult::InputEmpty => {}
                ReadFieldResult::Field { .. } => {
                    cells.push(String::from_utf8_lossy(&cell[..length]).into_owned().into());
                    length = 0;
                }
                ReadFieldResult::OutputFull | ReadFieldResult::End => break,
            }
        }
        cells
    }
}

fn words(line: &str, most: usize) -> Vec<Cow<'_, str>> {
    if !line.contains(['(', '[']) {
        return line.split_ascii_whitespace().take(most).map(Cow::from).collect();
    }
    // A unit in brackets belongs to the heading before it.
    let joined = line.replace(" (", "(").replace(" [", "[");
    joined.split_ascii_whitespace().take(most).map(|word| word.to_owned().into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn quotes_hide_delimiters_and_end_with_their_line() {
        let mut splitter = Splitter::new(b',');
        assert_eq!(
            splitter.split(r#""1,5","a ""b""",,"open,2"#, 9),
            ["1,5", "a \"b\"", "", "open,2"]
        );
        assert_eq!(splitter.split(r#""1",2,3"#, 2), ["1", "2"]);
        assert_eq!(splitter.split("1,2,3", 2), ["1", "2"]);
    }
}
