//! Finds the `AnimationCurve`s in a Unity asset, prefab, scene or curve library.
//!
//! Unity's YAML has tags and `stripped` markers that YAML parsers refuse, and is otherwise so
//! regular that lines and their indents are enough.

use jump_core::spelling::Quoted;
use jump_core::{Curve, Error, ErrorKind, Key};

use super::found::{Found, MOST_CURVES};

/// The `m_PreInfinity` or `m_PostInfinity` of a curve that holds its value beyond that end.
const CLAMPED: &str = "2";

/// The fields that name an item of a list, in lower case and without any `m_`.
const NAMING_FIELDS: [&str; 5] = ["name", "id", "label", "title", "attribute"];

pub fn curves(text: &str) -> Vec<Found> {
    let lines: Vec<_> =
        text.lines().zip(1..).filter_map(|(line, number)| Line::parse(line, number)).collect();
    let mut found = Vec::new();
    let mut parents: Vec<Parent> = Vec::new();
    for (index, line) in lines.iter().enumerate() {
        while parents.last().is_some_and(|parent| parent.line.indent >= line.indent) {
            parents.pop();
        }
        if let Some(list) = parents.last_mut().filter(|_| line.starts_item) {
            list.item = Some((list.item.map_or(0, |(count, _)| count + 1), &lines[index..]));
        }
        if line.opens_keys(lines.get(index + 1)) && found.len() < MOST_CURVES {
            found.push(read_curve(&parents, line, &lines[index + 1..]));
        }
        parents.push(Parent { line, item: None });
    }
    found
}

/// A field that later lines are inside.
struct Parent<'a> {
    line: &'a Line<'a>,
    /// If it is a list, the index of the present item, and the lines from that on.
    item: Option<(usize, &'a [Line<'a>])>,
}

impl Parent<'_> {
    /// Such as `air`, `jumps[2]`, or `jumps[Hop]` for an item that has a name.
    fn name(&self) -> String {
        let Some((index, [first, rest @ ..])) = self.item else { return self.line.name.into() };
        let is_inside = |line: &&Line| {
            line.indent > first.indent || line.indent == first.indent && !line.starts_item
        };
        let mut fields = [first].into_iter().chain(rest.iter().take_while(is_inside));
        let naming = fields.find(|line| line.indent == first.indent && line.names_its_item());
        let item =
            naming.map_or(index.to_string(), |line| line.value.trim_matches(['"', '\'']).into());
        format!("{}[{item}]", self.line.name)
    }
}

/// A line of the form `name: value`.
struct Line<'a> {
    number: usize,
    /// Counting a list's dash as indent.
    indent: usize,
    starts_item: bool,
    name: &'a str,
    value: &'a str,
}

impl<'a> Line<'a> {
    fn parse(line: &'a str, number: usize) -> Option<Self> {
        let body = line.trim_start();
        let text = body.trim_start_matches("- ");
        let (name, value) = text.split_once(':').filter(|_| !text.starts_with('#'))?;
        Some(Self {
            number,
            indent: line.len() - text.len(),
            starts_item: text.len() < body.len(),
            name: name.trim(),
            value: value.trim(),
        })
    }

    /// Whether it is a curve's own list of keys. Any other field may be called `m_Curve` too.
    fn opens_keys(&self, next: Option<&Self>) -> bool {
        let is_key =
            |line: &Self| line.starts_item && ["serializedVersion", "time"].contains(&line.name);
        self.name == "m_Curve"
            && (self.value == "[]" || self.value.is_empty() && next.is_none_or(is_key))
    }

    fn names_its_item(&self) -> bool {
        let name = self.name.trim_start_matches("m_").trim_start_matches('_');
        let is_naming = NAMING_FIELDS.iter().any(|field| name.eq_ignore_ascii_case(field));
        (is_naming || name.ends_with("Name")) && !self.value.is_empty()
    }

    fn refuse(&self, problem: String) -> Error {
        Error::new("file", problem)
            .called(format!("line {}", self.number))
            .at(|place| place.line = Some(self.number))
    }
}

/// Reads the curve that `heading` opens, from the lines that follow it.
fn read_curve(parents: &[Parent], heading: &Line, rest: &[Line]) -> Found {
    let inside = rest.iter().take_while(|line| line.indent > heading.indent).count();
    let (keys, after) = rest.split_at(inside);
    let name = match parents {
        [] => format!("curve on line {}", heading.number),
        [only] => only.name(),
        [_class, fields @ ..] => {
            let path = fields.iter().map(Parent::name).collect::<Vec<_>>().join(".");
            // A curve library's own names are the only part that its owner has seen.
            let preset =
                path.strip_prefix("m_Presets[").and_then(|rest| rest.strip_suffix("].m_Curve"));
            preset.unwrap_or(&path).into()
        }
    };
    let curve = if after.is_empty() {
        Err(Error::new("curve", "the file ends in the middle of it.").of_kind(ErrorKind::Damaged))
    } else {
        read_keys(keys)
    };
    let wraps =
        after.iter().take(2).any(|line| line.name.ends_with("Infinity") && line.value != CLAMPED);
    Found { name, curve, wraps }
}

fn read_keys(lines: &[Line]) -> Result<Curve, Error> {
    let keys = lines.chunk_by(|_, next| !next.starts_item).map(read_key);
    Curve::new(keys.collect::<Result<_, _>>()?)
}

fn read_key(lines: &[Line]) -> Result<Key, Error> {
    let optional = |name| lines.iter().find(|line| line.name == name).map(read_number).transpose();
    let needed =
        |name| optional(name)?.ok_or_else(|| lines[0].refuse(format!("the key has no {name}.")));
    // Weights are stored always, but count only on a side that the mode flags.
    let mode = optional("weightedMode")?.unwrap_or(0.0) as u8;
    let weight = |flag: u8, name| (mode & flag != 0).then(|| needed(name)).transpose();
    Ok(Key {
        time: needed("time")?,
        value: needed("value")?,
        slopes: [optional("inSlope")?.unwrap_or(0.0), optional("outSlope")?.unwrap_or(0.0)],
        weights: [weight(1, "inWeight")?, weight(2, "outWeight")?],
    })
}

fn read_number(line: &Line) -> Result<f64, Error> {
    let refuse = |_| line.refuse(format!("{} is {}, not a number.", line.name, Quoted(line.value)));
    line.value.parse().map_err(refuse)
}
