//! What a column's heading says that it holds.

use super::text::LOST;

const TIMES: &[&str] =
    &["t", "time", "temps", "zeit", "tiempo", "tempo", "tijd", "seconds", "timestamp"];
const FRAMES: &[&str] = &["frame", "frames", "image", "step", "tick"];
const HEIGHTS: &[&str] = &["y", "ypos", "posy", "height", "hauteur", "höhe", "altura", "altitude"];
/// Tracker's and Logger Pro's derived columns, such as `v_{y}` and `Y Velocity`.
const DERIVED: &[&str] =
    &["v", "a", "p", "vel", "velocity", "speed", "vitesse", "acc", "acceleration", "error", "sub"];

/// The rank that [`as_time`] gives to frame numbers.
pub const FRAME_RANK: u8 = 1;

/// How surely a heading means time: seconds beat frame numbers, and 0 is not at all.
pub fn as_time(heading: &str) -> u8 {
    let words = words(heading);
    let first = &words[..words.len().min(1)];
    if mentions(first, TIMES) {
        3
    } else if mentions(&words, &TIMES[1..]) {
        2
    } else if mentions(first, FRAMES) {
        FRAME_RANK
    } else {
        0
    }
}

/// How surely a heading means height: a bare "y" beats "pixel y", and 0 is not at all.
pub fn as_height(heading: &str) -> u8 {
    let words = words(heading);
    if !mentions(&words, HEIGHTS) || mentions(&words, DERIVED) {
        0
    } else if words.len() == 1 {
        2
    } else {
        1
    }
}

pub fn is_in_milliseconds(heading: &str) -> bool {
    heading.split(|c: char| !c.is_alphabetic()).any(|word| word == "ms")
}

/// The words of a heading, less any prefix such as "VideoAnalysis:", unit or trailing number.
/// A [`LOST`] character counts as a letter, except where a no-break space joins a name to its unit.
fn words(heading: &str) -> Vec<String> {
    let heading = heading.replace(&format!("{LOST}("), "(");
    let name = heading.split(['(', '[']).next().unwrap_or_default();
    let name = name.trim_end_matches([':', ' ']).rsplit(':').next().unwrap_or_default();
    name.to_lowercase()
        .split(|c: char| !c.is_alphabetic() && c != LOST)
        .filter(|word| word.contains(char::is_alphabetic))
        .map(String::from)
        .collect()
}

fn mentions(words: &[String], known: &[&str]) -> bool {
    words.iter().any(|word| known.iter().any(|known| spells(word, known)))
}

/// Whether `word` is `known`, perhaps with its accented letters lost.
fn spells(word: &str, known: &str) -> bool {
    word == known || word.chars().eq(known.chars().map(|c| if c.is_ascii() { c } else { LOST }))
}
