//! What a file's plain cells say of its doubtful ones.

use super::number::Cell;

/// A column's plain numbers settle what 1.234 is if they are this many times larger than 1.234.
const FAR_LARGER: f64 = 30.0;

/// What the file's unmistakable numbers show of its habits.
#[derive(Clone, Copy, Debug, Default)]
pub struct Habits {
    decimal_comma: bool,
    decimal_point: bool,
    groups_with_point: bool,
    groups_with_comma: bool,
    /// Whether any cell carries its unit.
    pub has_units: bool,
    /// Kinovea's timecodes end in hundredths.
    pub is_kinovea: bool,
    pub is_comma_separated: bool,
}

impl Extend<Cell> for Habits {
    fn extend<I: IntoIterator<Item = Cell>>(&mut self, cells: I) {
        for cell in cells {
            if let Cell::Number { mark: Some(mark), grouped, .. } = cell {
                self.decimal_comma |= mark == ',';
                self.decimal_point |= mark == '.';
                self.groups_with_point |= grouped && mark == ',';
                self.groups_with_comma |= grouped && mark == '.';
            }
        }
    }
}

impl Habits {
    /// The value of each cell of a column, unless it is not a number or the file leaves it in doubt.
    pub fn values(&self, cells: &[Cell]) -> Vec<Option<f64>> {
        let (point, per_second) = (self.worth_of_point(cells), self.parts_a_second(cells));
        let value = |&cell| match cell {
            Cell::Number { value, .. } => Some(value),
            Cell::Either { small, mark: '.' } => Some(small * point?),
            Cell::Either { small, .. } if self.decimal_comma => Some(small),
            Cell::Either { small, .. } if self.groups_with_comma => Some(small * 1000.0),
            Cell::Timecode { seconds, last } => Some(seconds + last / per_second?),
            _ => None,
        };
        cells.iter().map(value).collect()
    }

    /// 1 if the point of a 1.234 in this column is decimal, and 1,000 if it groups thousands.
    fn worth_of_point(&self, cells: &[Cell]) -> Option<f64> {
        let (mut plain, mut doubtful, mut has_fractions) = (0.0_f64, 0.0_f64, false);
        for &cell in cells {
            match cell {
                Cell::Number { mark: Some('.'), .. } => return Some(1.0),
                Cell::Number { value, mark, .. } => {
                    plain = plain.max(value.abs());
                    has_fractions |= mark.is_some();
                }
                Cell::Either { small, mark: '.' } => doubtful = doubtful.max(small.abs()),
                Cell::Either { small, .. } => {
                    (plain, has_fractions) = (plain.max(small.abs()), true);
                }
                _ => {}
            }
        }
        if self.groups_with_point {
            Some(1000.0)
        } else if self.decimal_point || self.is_comma_separated && !self.decimal_comma {
            Some(1.0)
        } else if plain > FAR_LARGER * doubtful {
            Some(1000.0)
        } else {
            // Among decimal commas of its own size, it is a slip of the hand.
            (!self.decimal_comma || has_fractions).then_some(1.0)
        }
    }

    /// What the last part of this column's timecodes counts: hundredths, or a video's frames.
    fn parts_a_second(&self, cells: &[Cell]) -> Option<f64> {
        let last =
            |cell: &Cell| if let Cell::Timecode { last, .. } = *cell { Some(last) } else { None };
        let lasts: Vec<_> = cells.iter().filter_map(last).collect();
        let most = lasts.iter().copied().fold(0.0, f64::max);
        if self.is_kinovea || most >= 60.0 {
            return Some(100.0);
        }
        // Frames count up by one, and their rate shows only where a second ends.
        let counts_frames =
            lasts.windows(2).all(|pair| pair[1] == pair[0] + 1.0 || pair == [most, 0.0]);
        let is_uneven =
            |steps: &[f64]| steps[1] - steps[0] != steps[2] - steps[1] && steps.is_sorted();
        if counts_frames {
            lasts.windows(2).any(|pair| pair[1] < pair[0]).then_some(most + 1.0)
        } else {
            // A frame is seldom a whole number of hundredths, so those step unevenly, and never by one.
            let never_by_one = lasts.windows(2).all(|pair| pair[1] != pair[0] + 1.0);
            (never_by_one && lasts.windows(3).any(is_uneven)).then_some(100.0)
        }
    }
}
