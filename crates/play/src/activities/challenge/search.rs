//! Finds a way through a task a jump at a time, and measures how exact each jump must be.
//!
//! A jump's *window* is the largest n for which n presses in a row, each with any of n holds in a
//! row, all get the next step done. Holding until the landing counts as any number of holds. The
//! search goes on from the middle of the window, and never goes back.

use jump_core::{Budget, Buttons, Params, PressWindow, Runner};

use super::attempt::{Attempt, Ending, SHOT_LIFE};
use super::task::Task;

/// Holds of up to this many frames are tried, and one that lasts until the landing.
const HOLDS: usize = 24;
const THROUGHOUT: usize = usize::MAX;
/// Presses are tried on this many frames before the hero would come to grief.
const PRESSES: usize = 100;
/// A hero who has got nowhere for this long is waiting for a jump.
const PATIENCE: usize = 36;
/// A press that has started no jump after this long never will.
const SLOWEST_START: usize = 3;

pub struct Plan {
    /// The reader's buttons on each frame. If no way to win was found, it is the best attempt.
    pub script: Vec<Buttons>,
    /// The narrowest window on the way, or 0 if it doesn't win.
    pub window: usize,
    /// A frame in mid-air, for a still picture.
    pub highlight: usize,
}

/// Shorter holds are not tried if holding throughout has a window of `enough`, or one that is no
/// narrower than an earlier jump's.
pub fn plan(task: &'static Task, hero: &Params, enough: usize) -> Plan {
    /// What a hero's code may spend on the search.
    const STEPS: usize = 30_000_000;
    let runner = Runner::new(hero, &task.course()).on_budget(&Budget::new(STEPS));
    let mut trial = Trial { runner, attempt: Attempt::new(task, hero), is_jumping: false };
    let mut plan = Plan { script: Vec::new(), window: PRESSES, highlight: 0 };
    plan.script.push(trial.step(!task.has_gun()));
    let mut jumps = 0;
    let mut last_resort = None;
    while trial.attempt.ending.is_none() {
        let (run_up, needs_a_jump) = trial.run_up();
        let choice = match last_resort {
            _ if !needs_a_jump => Choice { press: run_up.len() - 1, hold: 0, window: PRESSES },
            // Where time is all that a miss costs, the same miss is made until it runs out.
            Some(choice) if task.has_gun() => choice,
            _ => choose(&run_up, enough.min(plan.window)),
        };
        last_resort = last_resort.or(Some(choice).filter(|choice| choice.window == 0));
        trial = run_up[choice.press.min(run_up.len() - 1)].clone();
        plan.script.resize(trial.attempt.clock, trial.buttons(false));
        plan.window = plan.window.min(choice.window);
        if needs_a_jump {
            let take_off = trial.attempt.clock;
            let landing = trial.jump(choice.hold, &mut |buttons| plan.script.push(buttons));
            jumps += 1;
            if jumps <= 2 {
                plan.highlight = take_off + (landing - take_off) * 3 / 5;
            }
        }
    }
    if trial.attempt.ending != Some(Ending::Won) {
        plan.window = 0;
    }
    plan
}

#[derive(Clone)]
struct Trial {
    runner: Runner,
    attempt: Attempt,
    is_jumping: bool,
}

impl Trial {
    fn buttons(&self, jump: bool) -> Buttons {
        let fire = if self.attempt.task.has_gun() { Buttons::RUN } else { Buttons::NONE };
        if jump { fire | Buttons::JUMP } else { fire }
    }

    fn step(&mut self, jump: bool) -> Buttons {
        let buttons = self.buttons(jump);
        let frame = self.runner.step(self.attempt.steer(buttons));
        self.attempt.judge(&frame, self.runner.has_finished());
        self.is_jumping = frame.is_jumping();
        buttons
    }

    /// The last frames of going on with no jump, and whether that comes to nothing.
    fn run_up(&self) -> (Vec<Self>, bool) {
        let (mut trial, mut frames, mut idle) = (self.clone(), Vec::new(), 0);
        while idle < PATIENCE {
            let x = trial.attempt.at.x;
            trial.step(false);
            let has_progressed = trial.attempt.progress() > self.attempt.progress();
            match trial.attempt.ending {
                Some(Ending::Lost(_)) if frames.is_empty() => return (vec![trial], false),
                Some(Ending::Lost(_)) => break,
                None if !has_progressed => frames.push(trial.clone()),
                _ => return (vec![trial], false),
            }
            idle = if trial.attempt.at.x > x { 0 } else { idle + 1 };
        }
        (frames.split_off(frames.len().saturating_sub(PRESSES)), true)
    }

    /// Plays one jump, and lets any shots arrive. Returns the clock at the landing.
    fn jump(&mut self, hold: usize, record: &mut dyn FnMut(Buttons)) -> usize {
        let mut frames = 0;
        while self.attempt.ending.is_none() && (frames < SLOWEST_START || self.is_jumping) {
            record(self.step(frames < hold));
            frames += 1;
        }
        let landing = self.attempt.clock;
        let wait = if self.attempt.task.has_gun() { SHOT_LIFE } else { 0 };
        while self.attempt.ending.is_none() && self.attempt.clock < landing + wait {
            record(self.step(false));
        }
        landing
    }
}

#[derive(Clone, Copy)]
struct Choice {
    /// An index into the run-up.
    press: usize,
    hold: usize,
    window: usize,
}

/// The middle of the widest window. If there is none, the jump that gets furthest.
fn choose(run_up: &[Trial], enough: usize) -> Choice {
    let none = Choice { press: 0, hold: THROUGHOUT, window: 0 };
    let (mut furthest, mut nearest_miss) = (f64::MIN, none);
    let mut works = |press: usize, hold: usize| {
        let mut trial = run_up[press].clone();
        trial.jump(hold, &mut |_| {});
        let Attempt { at, ending, .. } = trial.attempt;
        if at.x >= furthest {
            (furthest, nearest_miss) = (at.x, Choice { press, hold, window: 0 });
        }
        let has_progressed = trial.attempt.progress() > run_up[press].attempt.progress();
        ending.map_or(has_progressed, |ending| ending == Ending::Won)
    };

    let middle_of =
        |window: PressWindow, hold| Choice { press: window.middle(), hold, window: window.width };
    let presses = run_up.len();
    let held =
        PressWindow::widest(presses, PressWindow::ANY_WIDTH, |press| works(press, THROUGHOUT))
            .map_or(none, |window| middle_of(window, THROUGHOUT));
    if held.window >= enough.min(HOLDS) {
        return held;
    }

    let mut worked = vec![[false; HOLDS + 1]; presses];
    for (press, holds) in worked.iter_mut().enumerate() {
        for hold in (1..=HOLDS).rev() {
            holds[hold] = works(press, hold);
        }
    }
    // The earliest `width` presses in a row that all work with the same `width` holds in a row.
    let of_width = |width: usize| {
        let with_holds_from = |shortest: usize| {
            let works = |press: usize| !worked[press][shortest..shortest + width].contains(&false);
            let window = PressWindow::widest(presses, width..=width, works)?;
            Some(middle_of(window, shortest + width / 2))
        };
        (1..=HOLDS + 1 - width).rev().filter_map(with_holds_from).min_by_key(|choice| choice.press)
    };
    let wider = (held.window + 1..=HOLDS).rev().find_map(of_width);
    wider.unwrap_or(if held.window > 0 { held } else { nearest_miss })
}
