//! Names as people type them, and what they typed as an [`Error`] quotes it back.
//!
//! A program with names of its own can use these to be as forgiving as
//! [`Model::find`](crate::Model::find).

use std::fmt;

use crate::{Error, ErrorKind};

/// Whether two names agree, forgiving ASCII case, spaces, commas, hyphens and underscores.
pub fn same_name(a: &str, b: &str) -> bool {
    fn letters(name: &str) -> impl Iterator<Item = char> {
        name.chars()
            .filter(|&c| !is_separator(c) && c != '-' && c != '_')
            .map(|c| c.to_ascii_lowercase())
    }
    letters(a).eq(letters(b))
}

fn is_separator(c: char) -> bool {
    c == ',' || c.is_whitespace()
}

/// The items of a list parted by spaces or commas.
pub fn words(list: &str) -> impl Iterator<Item = &str> {
    list.split(is_separator).filter(|word| !word.is_empty())
}

/// The index of `name` among `names`, or an error that says what `field` accepts.
pub fn lookup(field: &str, name: &str, names: &[&str]) -> Result<usize, Error> {
    names.iter().position(|known| same_name(known, name)).ok_or_else(|| {
        Error::new(field, format!("{} is unknown. Use one of: {}.", Quoted(name), names.join(", ")))
            .of_kind(ErrorKind::UnknownName)
    })
}

/// Shows someone's text in quotes, cut short if it would swamp a message.
#[derive(Clone, Copy, Debug)]
pub struct Quoted<'a>(pub &'a str);

impl fmt::Display for Quoted<'_> {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "\"{}\"", shortened(self.0))
    }
}

/// Shows someone's number with every digit that they gave it, short of swamping a message.
#[derive(Clone, Copy, Debug)]
pub struct Exact(pub f64);

impl fmt::Display for Exact {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self.0 {
            f64::INFINITY => f.write_str("infinity"),
            f64::NEG_INFINITY => f.write_str("-infinity"),
            number => f.write_str(&shortened(&number.to_string())),
        }
    }
}

fn shortened(text: &str) -> String {
    const LONGEST: usize = 40;
    let mut letters = text.chars();
    let mut shown: String = letters.by_ref().take(LONGEST).collect();
    shown.extend(letters.next().map(|_| '…'));
    shown
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn names_forgive_case_and_punctuation_but_not_letters() {
        assert!(same_name(" Mega Man_1,", "megaman-1"));
        assert!(!same_name("megaman", "megaman-1"));
    }

    #[test]
    fn a_number_is_quoted_as_given() {
        let cases = [
            (0.2499, "0.2499"),
            (30.000000001, "30.000000001"),
            (9.0, "9"),
            (1e-9, "0.000000001"),
            (-1e300, &format!("-1{}…", "0".repeat(38))),
            (f64::NAN, "NaN"),
            (f64::NEG_INFINITY, "-infinity"),
        ];
        for (number, expected) in cases {
            assert_eq!(Exact(number).to_string(), expected);
        }
    }

    #[test]
    fn long_text_is_cut_between_letters() {
        assert_eq!(Quoted(&"é".repeat(40)).to_string(), format!("\"{}\"", "é".repeat(40)));
        assert_eq!(Quoted(&"é".repeat(41)).to_string(), format!("\"{}…\"", "é".repeat(40)));
    }
}
