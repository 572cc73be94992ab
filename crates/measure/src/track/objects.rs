//! A table of several objects: with a row for each at each time, or one after another.

use std::collections::HashSet;

use jump_core::spelling::Quoted;

use super::names::{as_time, is_object};
use super::table::Table;

impl Table {
    fn time_by_heading(&self) -> Option<usize> {
        let ranks = self.names.iter().map(|name| as_time(name)).enumerate().rev();
        ranks.max_by_key(|&(_, rank)| rank).filter(|&(_, rank)| rank > 0).map(|(time, _)| time)
    }

    /// Keeps the first of several trajectories. `gaps` are the rows that follow a blank line, a comment
    /// or the headings again. One starts a trajectory if time starts again there, or `always`.
    pub(super) fn keep_first_trajectory(&mut self, gaps: &[usize], always: bool) {
        if gaps.is_empty() {
            return;
        }
        let times = self.values(self.time_by_heading().unwrap_or(0));
        let starts_again = |row: usize| {
            let before = times[..row].iter().rev().take(9).flatten().next();
            times[row].zip(before).is_some_and(|(time, &before)| time < before)
        };
        let is_start = |&&row: &&usize| row < times.len() && (always || starts_again(row));
        let starts: Vec<_> = gaps.iter().filter(is_start).collect();
        let Some(&&end) = starts.first().filter(|&&&end| end >= 3) else { return };
        if times[..end].iter().flatten().is_sorted() {
            let count = starts.len() + 1;
            self.notes
                .push(format!("It has {count} objects, one after another. The first was taken."));
            self.keep_rows(|row| row < end);
        }
    }

    /// If times repeat, and a column such as `id` explains why, keeps the rows of its first value.
    pub(super) fn keep_first_object(&mut self) {
        let Some(time) = self.time_by_heading() else { return };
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
