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

/// The rank that [`as_time`] gives to frame numbers.
pub const FRAME_RANK: u8 = 1;

/// How surely a heading means time: seconds beat frame numbers, and 0 is not at all.
pub fn as_time(heading: &str) -> u8 {
    let words = words(heading);
    let first = &words[..words.len().min(1)];
    if mentions(first, TIMES) {
        3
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
        if words.len() == 1 && words[0] == "y" { 4 } else { 3 }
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
/// A [`LOST`] character counts as a letter, except where a no-break space joins a name to its unit.
fn words(heading: &str) -> Vec<String> {
    let heading = heading.replace(&format!("{LOST}("), "(");
    let name = heading.split(['(', '[']).next().unwrap_or_default();
    let name = name.trim_end_matches([':', ' ']).rsplit(':').next().unwrap_or_default();
    // A capital after a small letter starts a word, as in `playerY`.
    let befores = std::iter::once(' ').chain(name.chars());
    let spaced = name.chars().zip(befores).flat_map(|(letter, before)| {
        (letter.is_uppercase() && before.is_lowercase()).then_some(' ').into_iter().chain([letter])
    });
    String::from_iter(spaced)
        .to_lowercase()
        .split(|c: char| !c.is_alphabetic() && c != LOST)
        .filter(|word| word.contains(char::is_alphabetic))
        .map(String::from)
        .collect()
}

fn mentions(words: &[String], known: &str) -> bool {
    words.iter().any(|word| known.split(' ').any(|known| spells(word, known)))
}

/// Whether `word` is `known`, perhaps with its accented letters lost.
fn spells(word: &str, known: &str) -> bool {
    word == known
        || word.contains(char::is_alphabetic)
            && word.chars().eq(known.chars().map(|c| if c.is_ascii() { c } else { LOST }))
}
