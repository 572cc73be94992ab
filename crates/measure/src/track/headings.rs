//! Telling titles, headings and units from the data below them.

use super::names;
use super::number::Cell;
use super::row::{OPENING, Row};

/// Where a table's parts are, as indices of its rows.
pub struct Layout {
    pub headings: Option<usize>,
    pub data: usize,
}

/// How like headings a row is, from least to most.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
enum Names {
    Neither,
    Time,
    Height,
    Both,
}

/// What `row` names, or `None` if it can't be headings.
fn names_in(row: &Row) -> Option<Names> {
    let has = |rank: fn(&str) -> u8| row.texts.iter().any(|text| rank(text) > 0);
    let names = match (has(names::as_time), has(names::as_height)) {
        (false, false) => Names::Neither,
        (true, false) => Names::Time,
        (false, true) => Names::Height,
        (true, true) => Names::Both,
    };
    // Beside a known heading, a damaged number is likelier to have been a name such as "θ1".
    let is_value =
        |&cell: &Cell| cell.is_number() && (cell != Cell::Damaged || names == Names::Neither);
    (row.width() >= 2 && !row.cells.iter().any(is_value)).then_some(names)
}

impl Layout {
    pub fn find(rows: &[Row]) -> Self {
        let opening = &rows[..rows.len().min(OPENING)];
        let is_data = |row: &Row| row.numbers() >= 2 && 2 * row.numbers() >= row.filled();
        let data = opening.iter().position(|row| is_data(row) && !row.is_comment()).unwrap_or(0);

        // A row of settings above the headings can look like data, so look a little past it.
        let sure = opening.iter().take(data + 5).position(|row| names_in(row) == Some(Names::Both));
        let likeliest = (0..data)
            .rev()
            .filter_map(|index| Some((index, names_in(&opening[index])?)))
            .filter(|&(index, names)| {
                names > Names::Neither || opening[index].width() == opening[data].width()
            })
            .max_by_key(|&(_, names)| names)
            .map(|(index, _)| index);

        let headings = sure.or(likeliest);
        let data = match headings {
            Some(index) => {
                (index + 1..rows.len()).find(|&i| rows[i].numbers() > 0).unwrap_or(rows.len())
            }
            // A row that starts with a number is data with a fault in it, not a title.
            None => (0..data)
                .find(|&i| rows[i].cells[0].is_number() && rows[i].width() > 1)
                .unwrap_or(data),
        };
        Self { headings, data }
    }

    /// The names of the first `most` columns, if there are headings.
    pub fn names(&self, rows: &[Row], delimiter: u8, most: usize) -> Option<Vec<String>> {
        let index = self.headings?;
        let row = &rows[index];
        let comment_marks = usize::from(delimiter == b' ' && row.texts[0] == "#");
        let headings: Vec<_> = (row.texts.iter().take(row.width()).skip(comment_marks).take(most))
            .map(|text| text.trim_matches([' ', '"', '#']))
            .collect();
        let above = rows[..index].last();
        let units = rows[index + 1..self.data].iter().find(|row| !row.is_comment());
        let name = |(column, &heading): (usize, &&str)| {
            let name = match units.and_then(|units| units.texts.get(column)) {
                Some(unit) => {
                    format!("{heading} ({})", unit.trim_matches([' ', '(', ')'])).replace(" ()", "")
                }
                None => heading.into(),
            };
            let is_repeated = !heading.is_empty()
                && headings.iter().filter(|&&other| other == heading).count() > 1;
            if is_repeated { format!("{}: {name}", owner(above, column)) } else { name }
        };
        let mut names: Vec<_> = headings.iter().enumerate().map(name).collect();
        let data = &rows[self.data.min(rows.len())..];
        let widest = data.iter().map(Row::width).max().unwrap_or(0);
        if has_row_names(&names, data) {
            names.insert(0, String::new());
        } else if widest > names.len() && widest <= row.texts.len() - comment_marks {
            // The heading row ends in blank cells, as over a spreadsheet's scratch columns.
            names.resize(widest.min(most), String::new());
        } else if matches!(delimiter, b'\t' | b';' | b'|')
            && data.iter().all(|row| row.width() == names.len() + 1)
        {
            names.push(String::new());
        }
        for (number, name) in (1..).zip(&mut names).filter(|(_, name)| name.is_empty()) {
            *name = format!("column {number}");
        }
        Some(names)
    }
}

/// R starts each row with a name or a count, and gives that column no heading.
fn has_row_names(names: &[String], data: &[Row]) -> bool {
    let value = |row: &Row, column: usize| match row.cells[column] {
        Cell::Number { value, .. } | Cell::Either { small: value, .. } => Some(value),
        _ => None,
    };
    let Some(time) = names.iter().position(|name| names::as_time(name) > 0) else { return false };
    let follows = |pair: &[Row]| {
        let [before, after] =
            [0, 1].map(|index| (value(&pair[index], 0), value(&pair[index], time + 1)));
        before.0.map(|count| count + 1.0) == after.0 && (after.1.is_none() || before.1 < after.1)
    };
    data.len() > 1
        && data.iter().all(|row| row.width() == names.len() + 1)
        && data.windows(2).all(follows)
}

/// Tracker repeats x and y for each mass, and names the masses in the row above.
fn owner(above: Option<&Row>, column: usize) -> String {
    let texts = above.into_iter().flat_map(|row| row.texts.iter().take(column + 1));
    let mass = texts.map(|text| text.trim()).rfind(|text| !text.is_empty());
    mass.map_or_else(|| format!("column {}", column + 1), String::from)
}
