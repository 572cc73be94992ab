use std::fmt;

/// Input that was refused. The message names the field and what it accepts.
///
/// The message is for people, and its wording may change. A program should ask for the
/// [kind](Self::kind), the [field](Self::field) and the [place](Self::place) instead.
///
/// ```
/// use jump_core::{ErrorKind, Level};
///
/// let error = Level::parse(&["S..", "#?#"]).unwrap_err();
/// assert_eq!((error.kind(), error.field()), (ErrorKind::UnknownName, "level"));
/// assert_eq!((error.place().row, error.place().column), (Some(2), Some(2)));
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Error(Box<Parts>);

#[derive(Clone, Debug, PartialEq, Eq)]
struct Parts {
    kind: ErrorKind,
    field: String,
    place: Place,
    path: Vec<String>,
    problem: String,
    message: String,
}

/// What was wrong with some input.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum ErrorKind {
    /// It is not accepted, for a reason that no other kind covers.
    Invalid,
    /// It is not one of the names or symbols that the field knows.
    UnknownName,
    /// It is past a limit on size or length.
    TooLarge,
    /// It can't be used together with another field's value.
    Conflict,
    /// It is cut off, or does not follow its format.
    Damaged,
}

impl ErrorKind {
    /// The kind as JavaScript spells it.
    pub fn name(self) -> &'static str {
        match self {
            Self::Invalid => "invalid",
            Self::UnknownName => "unknown-name",
            Self::TooLarge => "too-large",
            Self::Conflict => "conflict",
            Self::Damaged => "damaged",
        }
    }
}

/// Where in the input a fault lies, as far as that is known. Everything is counted from 1.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
#[non_exhaustive]
pub struct Place {
    /// The lane of a scene.
    pub lane: Option<usize>,
    /// The key of a curve.
    pub key: Option<usize>,
    /// The run of a script, such as `12:RJ`.
    pub run: Option<usize>,
    /// The line of a text.
    pub line: Option<usize>,
    /// The row of a level or a table.
    pub row: Option<usize>,
    /// The column of a level or a table.
    pub column: Option<usize>,
}

/// Making an error.
impl Error {
    /// Says that `field` has `problem`: a sentence that starts in lower case, and then the fix.
    pub fn new(field: impl fmt::Display, problem: impl fmt::Display) -> Self {
        let field = field.to_string();
        let parts = Parts {
            kind: ErrorKind::Invalid,
            path: vec![field.clone()],
            field,
            place: Place::default(),
            problem: problem.to_string(),
            message: String::new(),
        };
        Self(Box::new(parts)).reworded()
    }

    /// The same error, of a more exact kind than [`ErrorKind::Invalid`].
    pub fn of_kind(mut self, kind: ErrorKind) -> Self {
        self.0.kind = kind;
        self
    }

    /// The same error, with more of its place filled in. The message does not change.
    pub fn at(mut self, fill_in: impl FnOnce(&mut Place)) -> Self {
        fill_in(&mut self.0.place);
        self
    }

    /// The same error, with a message that starts with `words`, such as "line 7", in place of the field.
    pub fn called(mut self, words: impl fmt::Display) -> Self {
        self.0.path = vec![words.to_string()];
        self.reworded()
    }

    /// The same error, for a part of the field `whole`.
    pub fn within(mut self, whole: impl fmt::Display) -> Self {
        self.0.field = whole.to_string();
        self.after(whole.to_string())
    }

    /// The same error, for a field of a scene's lane.
    pub fn in_lane(self, lane: usize) -> Self {
        self.at(|place| place.lane = Some(lane)).after(format!("lane {lane}"))
    }

    /// The same error, for a field of a curve's key.
    pub fn in_key(self, key: usize) -> Self {
        self.at(|place| place.key = Some(key)).after(format!("key {key}"))
    }

    fn after(mut self, words: String) -> Self {
        self.0.path.insert(0, words);
        self.reworded()
    }

    fn reworded(mut self) -> Self {
        self.0.message = format!("{}: {}", self.0.path.join(", "), self.0.problem);
        self
    }
}

/// Reading an error.
impl Error {
    /// What was wrong.
    pub fn kind(&self) -> ErrorKind {
        self.0.kind
    }

    /// The field that was refused, such as `level` or a parameter's name.
    pub fn field(&self) -> &str {
        &self.0.field
    }

    /// Where the fault lies.
    pub fn place(&self) -> Place {
        self.0.place
    }

    /// The message, fit to show to a person. It is the [path](Self::path), a colon and the
    /// [problem](Self::problem).
    pub fn message(&self) -> &str {
        &self.0.message
    }

    /// How the message leads to the fault, from the outside in: "lane 2", "riseCurve", "key 3".
    /// With [`Self::problem`], it lets a form use its own labels.
    pub fn path(&self) -> &[String] {
        &self.0.path
    }

    /// What the message says is wrong, and how to mend it.
    pub fn problem(&self) -> &str {
        &self.0.problem
    }
}

impl fmt::Display for Error {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.message())
    }
}

impl std::error::Error for Error {}
