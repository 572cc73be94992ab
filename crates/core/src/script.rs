use std::fmt;

use crate::spelling::{Quoted, words};
use crate::{Buttons, Error, ErrorKind};

/// Buttons for a number of frames, written as runs of `FRAMES:BUTTONS`: `2:- 12:RJ 60:-`.
///
/// `J` is jump, `L` left, `R` right, `B` run, `D` down and `-` none.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Script(Vec<Buttons>);

impl Script {
    /// The longest script: ten minutes.
    pub const MAX_FRAMES: usize = 36_000;

    /// Reads a script, forgiving case, commas and stray spaces.
    pub fn parse(text: &str) -> Result<Self, Error> {
        let mut frames = Vec::new();
        for (index, run) in runs(text).iter().enumerate() {
            let (count, buttons) = parse_run(run).map_err(|why| {
                malformed(&format!("run {}, {}, {why}", index + 1, Quoted(run)))
                    .at(|place| place.run = Some(index + 1))
            })?;
            if count > Self::MAX_FRAMES - frames.len() {
                return Err(too_long());
            }
            frames.resize(frames.len() + count, buttons);
        }
        Self::from_frames(frames)
    }

    /// A script with one entry a frame, from 1 to [`Self::MAX_FRAMES`] of them.
    pub fn from_frames(frames: Vec<Buttons>) -> Result<Self, Error> {
        match frames.len() {
            0 => Err(malformed("the script is empty")),
            1..=Self::MAX_FRAMES => Ok(Self(frames)),
            _ => Err(too_long()),
        }
    }

    /// The buttons on each frame.
    pub fn frames(&self) -> &[Buttons] {
        &self.0
    }
}

impl fmt::Display for Script {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        for (index, run) in self.0.chunk_by(|a, b| a == b).enumerate() {
            let space = if index > 0 { " " } else { "" };
            write!(f, "{space}{}:{}", run.len(), run[0])?;
        }
        Ok(())
    }
}

/// Splits a script into runs, closing up spaces beside a colon.
fn runs(text: &str) -> Vec<String> {
    let mut runs: Vec<String> = Vec::new();
    for word in words(text) {
        let opens_run = word.starts_with(|c: char| c.is_ascii_digit());
        match runs.last_mut() {
            Some(run) if word.starts_with(':') || run.ends_with(':') && !opens_run => *run += word,
            _ => runs.push(word.into()),
        }
    }
    runs
}

fn parse_run(run: &str) -> Result<(usize, Buttons), &'static str> {
    let (digits, letters) = run.split_once(':').ok_or("has no colon")?;
    let is_number = !digits.is_empty() && digits.bytes().all(|byte| byte.is_ascii_digit());
    // A count too large to parse is refused later, as too long a script.
    let count = if is_number { digits.parse().unwrap_or(usize::MAX) } else { 0 };
    if count == 0 {
        return Err("needs a whole number of frames, 1 or more");
    }
    if letters.is_empty() {
        return Err("has no buttons");
    }
    Ok((count, Buttons::from_letters(letters).ok_or("has an unknown button")?))
}

fn malformed(problem: &str) -> Error {
    const ADVICE: &str = "Write runs of FRAMES:BUTTONS, such as \"2:- 12:RJ 60:-\", \
        with J jump, L left, R right, B run, D down or - for none.";
    Error::new("input", format!("{problem}. {ADVICE}"))
}

fn too_long() -> Error {
    Error::new("input", "the script is too long. The limit is 36,000 frames.")
        .of_kind(ErrorKind::TooLarge)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn untidy_scripts_read_like_tidy_ones() {
        let script = Script::parse(" 2:-,12 : jr,\n 1:RJ 60: - ").unwrap();
        assert_eq!(script.to_string(), "2:- 13:RJ 60:-");
    }

    #[test]
    fn errors_name_the_run_and_the_fault() {
        let cases = [
            ("", "the script is empty"),
            ("2:- 12J", "run 2, \"12J\", has no colon"),
            ("2: 3:J", "run 1, \"2:\", has no buttons"),
            ("2:X", "has an unknown button"),
            ("0:J", "1 or more"),
            ("-3:J", "1 or more"),
            ("1.5:J", "whole number"),
            ("36000:J 1:-", "36,000 frames"),
            ("99999999999999999999999:J", "36,000 frames"),
        ];
        for (text, expected) in cases {
            let error = Script::parse(text).unwrap_err().to_string();
            assert!(error.starts_with("input: ") && error.contains(expected), "{text}: {error}");
        }
        assert_eq!(Script::parse("36000:J").unwrap().frames().len(), 36_000);
    }
}
