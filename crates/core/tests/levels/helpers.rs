use jump_core::{Course, Level, Script, Trace, simulate};

use crate::support::tuned;

pub fn course(rows: &[impl AsRef<str>]) -> Course {
    Course::in_level(Level::parse(&rows.iter().map(AsRef::as_ref).collect::<Vec<_>>()).unwrap())
}

pub fn play(spec: &str, rows: &[impl AsRef<str>], input: &str) -> Trace {
    simulate(&tuned(spec), &course(rows), &Script::parse(input).unwrap())
}

/// The rules that acted, once for each stretch of frames.
pub fn names(trace: &Trace) -> Vec<&'static str> {
    let mut names: Vec<_> = trace.frames.iter().map(|frame| frame.rule.name).collect();
    names.dedup();
    names
}
