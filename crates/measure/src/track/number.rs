//! Numbers as people and their programs write them.

use super::text::LOST;

/// What a cell says, before the rest of the file has been heard.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Cell {
    Blank,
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
    /// A number but for a [`LOST`] character, which may have been its sign. It has no value, but
    /// counts as a number, so that its row is refused and never skipped as a title.
    Damaged,
}

impl Cell {
    pub fn is_number(self) -> bool {
        !matches!(self, Self::Blank | Self::Text)
    }

    pub fn read(text: &str) -> Self {
        if let Some(cell) = parse_plain(text) {
            return cell;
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
        let plain = |c| match c {
            '−' | '–' | '‒' => '-',
            '\u{A0}' | '\u{202F}' | '\'' | '’' => ' ',
            _ => c,
        };
        parse(&text.chars().map(plain).collect::<String>()).unwrap_or(Self::Text)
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
    (value.abs() < 1e15).then_some(match mark {
        Some(mark) if could_be_grouped => Cell::Either { small: value, mark },
        _ => Cell::Number { value, mark, grouped },
    })
}

/// What the file's unmistakable numbers show of its habits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    decimal_comma: bool,
    groups_with_point: bool,
    groups_with_comma: bool,
}

impl Extend<Cell> for Habits {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        for cell in cells {
            if let Cell::Number { mark: Some(mark), grouped, .. } = cell {
                self.decimal_comma |= mark == ',';
                self.groups_with_point |= grouped && mark == ',';
                self.groups_with_comma |= grouped && mark == '.';
            }
        }
    }
}

impl Habits {
    /// The cell's value, unless it is not a number or the file leaves it in doubt.
    pub fn value(&self, cell: Cell) -> Option<f64> {
        match cell {
            Cell::Number { value, .. } => Some(value),
            Cell::Either { small, mark: '.' } if self.groups_with_point => Some(small * 1000.0),
            Cell::Either { small, mark } if mark == '.' || self.decimal_comma => Some(small),
            Cell::Either { small, .. } if self.groups_with_comma => Some(small * 1000.0),
            _ => None,
        }
    }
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
