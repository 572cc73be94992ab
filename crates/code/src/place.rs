//! Places in the text, and the errors that point to them.

use jump_core::{Error, ErrorKind};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Place {
    /// These two count from 1, and a column is a character.
    pub line: u32,
    pub column: u32,
    /// How many bytes come before it.
    pub offset: usize,
}

impl Place {
    pub const START: Self = Self { line: 1, column: 1, offset: 0 };

    pub fn error(self, problem: impl AsRef<str>) -> Error {
        let (line, column) = (self.line as usize, self.column as usize);
        Error::new("code", problem.as_ref())
            .called(format!("line {line}, column {column}"))
            .at(|place| (place.line, place.column) = (Some(line), Some(column)))
    }

    pub fn past_limit(self, problem: impl AsRef<str>) -> Error {
        self.error(problem).of_kind(ErrorKind::TooLarge)
    }

    /// Says that there is no `name`, and goes on with `advice`.
    pub fn unknown(self, name: &str, advice: &str) -> Error {
        self.error(format!("There is no {}. {advice}", quoted(name)))
            .of_kind(ErrorKind::UnknownName)
    }
}

/// No message quotes more of a name than this.
const LONGEST_NAME: usize = 40;

pub fn quoted(code: &str) -> String {
    match code.char_indices().nth(LONGEST_NAME) {
        Some((end, _)) => format!("`{}…`", &code[..end]),
        None => format!("`{code}`"),
    }
}

/// The known name that `typed` is most likely a slip for. A short name must be nearer than a long one.
pub fn nearest<'a>(typed: &str, known: impl IntoIterator<Item = &'a str>) -> Option<&'a str> {
    let (typed, slips) = (typed.to_ascii_lowercase(), (typed.len() / 3).min(2));
    (known.into_iter())
        .filter(|name| name.len() <= LONGEST_NAME && name.len().abs_diff(typed.len()) <= slips)
        .map(|name| (strsim::osa_distance(&typed, &name.to_ascii_lowercase()), name))
        .filter(|&(distance, _)| distance <= slips)
        .min()
        .map(|(_, name)| name)
}

pub fn did_you_mean(name: &str) -> String {
    format!("Did you mean `{name}`?")
}
