//! What a column's heading says that it holds.

use super::text::LOST;

const TIMES: &str = "t time temps zeit tiempo tempo tijd tid aeg laikas czas čas час время seconds \
    sec secs timestamp timecode millis";
const FRAMES: &str = "frame frames image step tick";
const HEIGHTS: &str = "height hauteur höhe altura altitude elevation";
/// These are the height only for want of anything better.
const PLACES: &str = "h z position pos displacement distance";
/// What may be joined to a y with no space, as in `pixely`.
const BESIDE_Y: &str = "pos position pixel pix px player world screen center centre coord loc raw";
/// Tracker's and Logger Pro's derived columns, such as `v_{y}` and `Y Velocity`, and other things' y.
const DERIVED: &str = "v a p vel velocity speed vitesse acc accel acceleration error sub size scale \
    rot rotation cam camera scroll";
const OBJECTS: &str =
    "id track object obj particle trajectory marker label name body entity player";

/// Anything longer, in bytes, is a sentence.
const LONGEST_NAME: usize = 200;

/// The best ranks, which [`as_time`] gives to "t" and [`as_height`] to "y".
pub const T_RANK: u8 = 3;
pub const Y_RANK: u8 = 4;
/// The rank that [`as_time`] gives to frame numbers.
pub const FRAME_RANK: u8 = 1;

/// How surely a heading means time: seconds beat frame numbers, and 0 is not at all.
pub fn as_time(heading: &str) -> u8 {
    let words = words(heading);
    let first = &words[..words.len().min(1)];
    if mentions(first, TIMES) {
        T_RANK
    } else if mentions(&words, &TIMES["t ".len()..]) || words == ["ms"] {
        2
    } else if mentions(first, FRAMES) {
        FRAME_RANK
    } else {
        0
    }
}

/// The ranks that [`as_height`] gives to a word such as "position", and to one such as "height".
pub const PLACE_RANK: u8 = 1;
pub const HEIGHT_RANK: u8 = 2;

/// How surely a heading means height, or 0. Any y beats a "height", which may be a box's.
pub fn as_height(heading: &str) -> u8 {
    let words = words(heading);
    let is_y = |word: &String| {
        let rest = word.strip_suffix('y').or(word.strip_prefix('y'));
        rest.is_some_and(|rest| rest.is_empty() || BESIDE_Y.split(' ').any(|known| known == rest))
    };
    if mentions(&words, DERIVED) {
        0
    } else if words.iter().any(is_y) {
        if words.len() == 1 && words[0] == "y" { Y_RANK } else { 3 }
    } else if mentions(&words, HEIGHTS) {
        HEIGHT_RANK
    } else {
        u8::from(mentions(&words, PLACES) && !mentions(&words, "x"))
    }
}

pub fn is_z(heading: &str) -> bool {
    let words = words(heading);
    mentions(&words, "z posz zpos") && !mentions(&words, DERIVED)
}

/// The columns that give the same point's place on the level axes, if column `height` is up.
pub fn level_axes(headings: &[String], height: usize) -> Vec<usize> {
    let Some(up) = headings.get(height) else { return Vec::new() };
    let is_plain = |word: &String| word == "x" || BESIDE_Y.split(' ').any(|known| known == word);
    // Such a heading is the height's but for one letter, as `mass A: x` is beside `mass A: y`.
    let is_axis = |heading: &str| {
        let (heading, up) = (heading.to_lowercase(), up.to_lowercase());
        let differences: Vec<_> = heading.chars().zip(up.chars()).filter(|(a, b)| a != b).collect();
        heading.len() == up.len() && matches!(differences[..], [('x'..='z', 'y' | 'z')])
    };
    let is_x = |heading: &str| {
        let words = words(heading);
        mentions(&words, "x") && words.iter().all(is_plain) && unit_in(heading) == unit_in(up)
    };
    let columns = || 0..headings.len();
    let axes: Vec<_> = columns().filter(|&column| is_axis(&headings[column])).collect();
    let x = || columns().find(|&column| column != height && is_x(&headings[column]));
    if axes.is_empty() { Vec::from_iter(x()) } else { axes }
}

/// The unit in a heading's brackets.
pub fn unit_in(heading: &str) -> Option<&str> {
    let (_, rest) = heading.rsplit_once(['(', '['])?;
    let unit = rest.trim_end_matches([')', ']', ' ']).trim();
    (!unit.is_empty() && unit.chars().all(char::is_alphabetic)).then_some(unit)
}

/// Whether a heading may say which of several objects a row is of.
pub fn is_object(heading: &str) -> bool {
    words(heading).last().is_some_and(|last| mentions(std::slice::from_ref(last), OBJECTS))
}

/// How many of the unit that a heading names make a second, if it names one.
pub fn per_second(heading: &str) -> Option<f64> {
    heading.split(|c: char| !c.is_alphabetic()).find_map(|word| {
        match word.to_lowercase().as_str() {
            "s" | "sec" | "secs" | "seconds" => Some(1.0),
            "ms" | "msec" | "millis" | "milliseconds" => Some(1e3),
            "us" | "µs" | "μs" | "microseconds" => Some(1e6),
            "ns" | "nanoseconds" => Some(1e9),
            _ => None,
        }
    })
}

/// The words of a heading, less any prefix such as "VideoAnalysis:", unit or trailing number.
/// A name that has lost a character has none, as there is no telling what it was.
fn words(heading: &str) -> Vec<String> {
    let name = heading.split(['(', '[']).next().unwrap_or_default();
    let name = name.trim_end_matches([':', ' ']).rsplit(':').next().unwrap_or_default();
    if name.len() > LONGEST_NAME || name.contains(LOST) {
        return Vec::new();
    }
    // A capital after a small letter starts a word, as in `playerY`.
    let befores = std::iter::once(' ').chain(name.chars());
    let spaced = name.chars().zip(befores).flat_map(|(letter, before)| {
        (letter.is_uppercase() && before.is_lowercase()).then_some(' ').into_iter().chain([letter])
    });
    String::from_iter(spaced)
        .to_lowercase()
        .split(|c: char| !c.is_alphabetic())
        .filter(|word| !word.is_empty())
        .map(String::from)
        .collect()
}

fn mentions(words: &[String], known: &str) -> bool {
    words.iter().any(|word| known.split(' ').any(|known| word == known))
}
