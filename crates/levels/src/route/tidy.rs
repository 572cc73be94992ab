//! Takes out the changes of buttons that a route can do without.

use std::iter::repeat_n;

use jump_core::{Buttons, Runner};

/// The most frames that tidying plays.
const MOST_WORK: usize = 2_000_000;
/// How many frames longer a route may grow for each change that it loses.
const LEEWAY: usize = 3;

/// Jump is held for this long even where a tap would do, so that the press can be seen.
const SHORTEST_HOLD: usize = 10;

type Run = (usize, Buttons);

/// Plays from `runner` to a goal, and returns how many frames that took. A fall ends it.
pub fn frames_to_finish(
    mut runner: Runner,
    buttons: impl Iterator<Item = Buttons>,
    work: &mut usize,
) -> Option<usize> {
    for (index, held) in buttons.enumerate() {
        *work += 1;
        if runner.step(held).came_back() {
            return None;
        }
        if runner.has_finished() {
            return Some(index + 1);
        }
    }
    None
}

/// `route` takes `runner` to a goal, and so does the result.
pub fn tidy(mut runner: Runner, route: &[Buttons]) -> Vec<Buttons> {
    let mut done = Vec::new();
    let mut rest = runs(route);
    let mut work = 0;
    while let Some(&(count, held)) = rest.first() {
        let edits = if work < MOST_WORK { simpler(&rest) } else { Vec::new() };
        let finishes = |edit: Vec<Run>| {
            let last = edit.last()?.1;
            let buttons: Vec<_> = frames(&edit).chain([last; LEEWAY]).collect();
            let length = frames_to_finish(runner.clone(), buttons.iter().copied(), &mut work)?;
            Some(runs(&buttons[..length]))
        };
        match edits.into_iter().find_map(finishes) {
            Some(better) => rest = better,
            None => {
                for held in repeat_n(held, count) {
                    runner.step(held);
                    done.push(held);
                }
                rest.remove(0);
            }
        }
    }
    done
}

/// Lets go of jump as soon as holding it stops making a difference, as a person would.
pub fn let_go(mut runner: Runner, route: &[Buttons]) -> Vec<Buttons> {
    let mut route = route.to_vec();
    let mut held_for = 0;
    for now in 0..route.len() {
        held_for = if route[now].has(Buttons::JUMP) { held_for + 1 } else { 0 };
        if held_for > SHORTEST_HOLD {
            let hold = || route[now..].iter().take_while(|held| held.has(Buttons::JUMP));
            let (mut with, mut without) = (runner.clone(), runner.clone());
            if hold().all(|&held| with.step(held) == without.step(held.without(Buttons::JUMP))) {
                let end = now + hold().count();
                route[now..end].iter_mut().for_each(|held| *held = held.without(Buttons::JUMP));
            }
        }
        runner.step(route[now]);
    }
    route
}

/// Ways to be rid of the change that ends the first run.
fn simpler(runs: &[Run]) -> Vec<Vec<Run>> {
    let [first, second, later @ ..] = runs else { return Vec::new() };
    let both = first.0 + second.0;
    let in_their_place = [*first, *second, (both, first.1), (both, second.1)];
    in_their_place.iter().map(|run| [&[*run], later].concat()).collect()
}

fn runs(buttons: &[Buttons]) -> Vec<Run> {
    buttons.chunk_by(|a, b| a == b).map(|run| (run.len(), run[0])).collect()
}

fn frames(runs: &[Run]) -> impl Iterator<Item = Buttons> {
    runs.iter().flat_map(|&(count, held)| repeat_n(held, count))
}
