//! A table with a row for each of several objects at each time.

use std::collections::HashSet;

use jump_core::spelling::Quoted;

use super::names::{as_time, is_object};
use super::table::Table;

impl Table {
    /// If times repeat, and a column such as `id` explains why, keeps the rows of its first value.
    pub(super) fn keep_first_object(&mut self) {
        let ranks = self.names.iter().map(|name| as_time(name)).enumerate().rev();
        let Some((time, 1..)) = ranks.max_by_key(|&(_, rank)| rank) else { return };
        if runs_one_way(self.values(time).iter()) {
            return;
        }
        for column in (0..self.names.len()).filter(|&column| is_object(&self.names[column])) {
            let ids = self.texts(column);
            let is_first = |row: usize| ids[row] == ids[0];
            let times =
                (0..ids.len()).filter(|&row| is_first(row)).map(|row| &self.values(time)[row]);
            if times.clone().count() < 3 || !runs_one_way(times) {
                continue;
            }
            let (count, name) = (HashSet::<&String>::from_iter(&ids).len(), &self.names[column]);
            let first = Quoted(&ids[0]);
            self.notes
                .push(format!("It has {count} objects, by {name}. The first, {first}, was taken."));
            self.keep_rows(is_first);
            return;
        }
    }
}

fn runs_one_way<'a>(times: impl Iterator<Item = &'a Option<f64>>) -> bool {
    let times: Vec<_> = times.flatten().collect();
    times.is_sorted_by(|a, b| a < b) || times.is_sorted_by(|a, b| a > b)
}
