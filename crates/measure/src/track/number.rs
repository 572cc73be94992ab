//! Numbers as people and their programs write them.

use super::text::LOST;

const MISSING: &str = "na nan n/a #n/a #nv null nil none missing - — ? .";
/// In bytes. A longer cell is words, and is not looked into.
const LONGEST_NUMBER: usize = 400;
const UNITS: [&str; 16] = [
    "frames", "pixels", "tiles", "units", "sec", "ms", "µs", "mm", "cm", "km", "px", "ft", "in",
    "yd", "s", "m",
];

/// What a cell says, before the rest of the file has been heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Blank,
    /// Such as NA: a point that the tracker lost.
    Missing,
    Text,
    /// A number, and its decimal mark if it shows one.
    Number {
        value: f64,
        mark: Option<char>,
        grouped: bool,
    },
    /// Such as 1,234, which is `small` if the mark is decimal and a thousand times that if not.
    Either {
        small: f64,
        mark: char,
    },
    /// Such as 0:00:01:06, whose `last` part may be hundredths or frames.
    Timecode {
        seconds: f64,
        last: f64,
    },
    /// A number but for a [`LOST`] character, which may have been its sign. It has no value, but
    /// counts as a number, so that its row is refused and never skipped as a title.
    Damaged,
}

impl Cell {
    pub fn is_number(self) -> bool {
        !matches!(self, Self::Blank | Self::Missing | Self::Text)
    }

    pub fn is_empty(self) -> bool {
        matches!(self, Self::Blank | Self::Missing)
    }

    pub fn read(text: &str) -> Self {
        if let Some(cell) = parse_plain(text) {
            return cell;
        }
        if text.len() > LONGEST_NUMBER {
            return if text.trim().is_empty() { Self::Blank } else { Self::Text };
        }
        let text = text.trim_matches(|c: char| {
            c.is_whitespace() || matches!(c, '\u{200B}' | '\u{feff}' | '"')
        });
        // Spreadsheets put an apostrophe before a number that they hold as text.
        let text = text.strip_prefix('\'').unwrap_or(text);
        if text.is_empty() {
            return Self::Blank;
        }
        if text.contains(LOST) {
            let was_number = Self::read(&text.replace(LOST, "")).is_number();
            return if was_number { Self::Damaged } else { Self::Text };
        }
        if MISSING.split(' ').any(|known| known.eq_ignore_ascii_case(text)) {
            return Self::Missing;
        }
        let text = in_plain_symbols(text.strip_suffix(unit_of(text)).unwrap_or(text).trim_end());
        parse(&text).or_else(|| parse_timecode(&text)).unwrap_or(Self::Text)
    }
}

/// The unit that a cell ends in, or else nothing.
pub fn unit_of(text: &str) -> &'static str {
    let text = text.trim_end_matches([' ', '"']);
    UNITS.into_iter().find(|unit| text.ends_with(unit)).unwrap_or("")
}

/// Java writes numbers in its locale's symbols, and so Tracker does.
fn in_plain_symbols(text: &str) -> String {
    let plain = |c| match c {
        '−' | '–' | '‒' => Some('-'),
        '\u{A0}' | '\u{202F}' | '\'' | '’' | '٬' => Some(' '),
        '\u{200E}' | '\u{200F}' | '\u{61C}' => None,
        'Е' | 'е' => Some('e'),
        '٫' => Some('.'),
        '٠'..='٩' => char::from_digit(u32::from(c) - u32::from('٠'), 10),
        '۰'..='۹' => char::from_digit(u32::from(c) - u32::from('۰'), 10),
        _ => Some(c),
    };
    let text: String = text.chars().filter_map(plain).collect();
    if text.is_ascii() { text } else { text.replace("×10^", "e").replace("·10^", "e") }
}

/// A time of day or a timecode, perhaps after a date, which is dropped.
fn parse_timecode(text: &str) -> Option<Cell> {
    let (date, clock) = text.trim_end_matches('Z').rsplit_once(['T', ' ']).unwrap_or(("", text));
    let is_digits =
        |part: &str, marks: &str| part.chars().all(|c| c.is_ascii_digit() || marks.contains(c));
    if !clock.contains(':') || !is_digits(date, "-/.") || !is_digits(clock, "-:.,") {
        return None;
    }
    let sign = if clock.starts_with('-') { -1.0 } else { 1.0 };
    let parts: Vec<_> = clock.trim_start_matches('-').split(':').collect();
    let numbers: Option<Vec<f64>> =
        parts.iter().map(|part| part.replace(',', ".").parse().ok()).collect();
    let seconds = |parts: &[f64]| sign * parts.iter().fold(0.0, |sum, part| 60.0 * sum + part);
    let exact = |value| Cell::Number { value, mark: None, grouped: false };
    match numbers?[..] {
        [h, m, s, last] if parts[3].len() == 3 => Some(exact(seconds(&[h, m, s + last / 1000.0]))),
        [h, m, s, last] => Some(Cell::Timecode { seconds: seconds(&[h, m, s]), last: sign * last }),
        ref few if few.len() <= 3 => Some(exact(seconds(few))),
        _ => None,
    }
}

/// Digits, with perhaps a minus sign and one mark. Most cells are so, and need no tidying.
fn parse_plain(text: &str) -> Option<Cell> {
    let digits = text.strip_prefix('-').unwrap_or(text).as_bytes();
    // Up to 15 digits are exact as a float, so one division rounds as the full parser would.
    if digits.len() > 15 {
        return None;
    }
    let (mut all, mut mark_at) = (0_u64, None);
    for (at, &byte) in digits.iter().enumerate() {
        match byte {
            b'0'..=b'9' => all = 10 * all + u64::from(byte - b'0'),
            b'.' | b',' if mark_at.is_none() && at > 0 => mark_at = Some(at),
            _ => return None,
        }
    }
    let places = digits.len().checked_sub(mark_at.unwrap_or(0) + 1)?;
    let size = all as f64 / mark_at.map_or(1, |_| 10_u64.pow(places as u32)) as f64;
    let value = if digits.len() < text.len() { -size } else { size };
    Some(match mark_at.map(|at| (at, char::from(digits[at]))) {
        Some((..=3, mark)) if places == 3 && digits[0] != b'0' => {
            Cell::Either { small: value, mark }
        }
        mark => Cell::Number { value, mark: mark.map(|(_, mark)| mark), grouped: false },
    })
}

fn parse(text: &str) -> Option<Cell> {
    if !text.bytes().all(|b| b.is_ascii_digit() || b" +-.,eE".contains(&b)) {
        return None;
    }
    // The decimal mark is the last point or comma, unless that one repeats.
    let last = text.rfind(['.', ',']).filter(|&at| !text[..at].contains(&text[at..=at]));
    let (whole, fraction) = last.map_or((text, ""), |at| (&text[..at], &text[at + 1..]));
    let digits = whole.trim_start_matches(['+', '-']);
    let opens_a_group = |group: &str| (1..=3).contains(&group.len()) && !group.starts_with('0');
    let grouped = digits.contains([' ', '.', ',']);
    let mut groups = digits.split([' ', '.', ',']);
    if grouped
        && !(groups.next().is_some_and(opens_a_group) && groups.all(|group| group.len() == 3))
    {
        return None;
    }
    let whole = whole.replace([' ', '.', ','], "");
    let plain = if last.is_some() { format!("{whole}.{fraction}") } else { whole };
    let value: f64 = plain.parse().ok()?;
    let mark = last.map(|at| char::from(text.as_bytes()[at]));
    let could_be_grouped =
        !grouped && opens_a_group(digits) && fraction.len() == 3 && !fraction.contains(['e', 'E']);
    (value.abs() < 1e19).then_some(match mark {
        Some(mark) if could_be_grouped => Cell::Either { small: value, mark },
        _ => Cell::Number { value, mark, grouped },
    })
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_quick_parser_agrees_with_the_full_one() {
        let (mut rng, mut plain) = (fastrand::Rng::with_seed(3), 0);
        for _ in 0..100_000 {
            let length = rng.usize(0..18);
            let text: String =
                (0..length).map(|_| char::from(*rng.choice(b"00123456789.,-").unwrap())).collect();
            if let Some(cell) = parse_plain(&text) {
                assert_eq!(Some(cell), parse(&text), "{text}");
                plain += 1;
            }
        }
        assert!(plain > 10_000);
    }
}
