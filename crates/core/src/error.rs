use std::fmt;

/// Input that was refused. The message names the field and what it accepts.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(String);

impl Error {
    /// Says that `field` has `problem`: a sentence that starts in lower case, and then the fix.
    pub fn new(field: impl fmt::Display, problem: impl fmt::Display) -> Self {
        Self(format!("{field}: {problem}"))
    }

    /// The same error, for a field that is part of `whole`.
    pub fn within(self, whole: impl fmt::Display) -> Self {
        Self(format!("{whole}, {self}"))
    }

    /// The message, fit to show to a person.
    pub fn message(&self) -> &str {
        &self.0
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.0)
    }
}

impl std::error::Error for Error {}
