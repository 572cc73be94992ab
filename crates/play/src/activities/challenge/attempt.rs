//! The rules of one try at a task. Live play and the search both go by them.

use euclid::point2;
use jump_core::{Buttons, Frame, Params};
use jump_scene::Pace;

use super::task::Task;
use crate::{Thing, ThingKind, WorldPoint};

/// How far above the feet a shot leaves, whoever fires it.
pub const MUZZLE: f64 = 0.8;
const SHOT_SPEED: f64 = 0.4;
/// Frames between shots, and for how many a shot flies.
const RELOAD: usize = 3;
pub const SHOT_LIFE: usize = 24;
/// The gun runs on for this long after Fire is let go, so that one thumb can play.
const RUN_ON: usize = 60;
const HITS_TO_BREAK: usize = 3;
/// Only the middle of a body is hurt, as is usual in games.
const HURT_SHARE: f64 = 0.6;
/// A hero who is this far past a beetle has missed it.
const MISSED_BY: f64 = 1.5;
const MOST_PROPS: usize = 8;

#[derive(Clone, Copy, PartialEq)]
pub enum Ending {
    Won,
    /// With what went wrong.
    Lost(&'static str),
}

#[derive(Clone)]
pub struct Attempt {
    pub task: &'static Task,
    /// Frames played.
    pub clock: usize,
    pub ending: Option<Ending>,
    /// Where the hero's feet are.
    pub at: WorldPoint,
    tile: f64,
    half_width: f64,
    /// Whether the press that set the hero off is over.
    can_jump: bool,
    banks_reached: usize,
    props: [Tally; MOST_PROPS],
    shots: Vec<Shot>,
    fires_until: usize,
}

/// What has become of a prop.
#[derive(Clone, Copy, Default)]
struct Tally {
    done_at: Option<usize>,
    hit_at: usize,
    hits_in_a_row: usize,
}

#[derive(Clone, Copy)]
struct Shot {
    fired_at: usize,
    height: f64,
}

impl Shot {
    fn at(self, clock: f64) -> WorldPoint {
        point2(0.6 + SHOT_SPEED * (clock - self.fired_at as f64), self.height)
    }
}

impl Attempt {
    pub fn new(task: &'static Task, hero: &Params) -> Self {
        Self {
            task,
            clock: 0,
            ending: None,
            at: WorldPoint::zero(),
            tile: hero.tile_size(),
            half_width: hero.box_size()[0] / hero.tile_size() / 2.0,
            can_jump: task.has_gun(),
            banks_reached: 0,
            props: Default::default(),
            shots: Vec::new(),
            fires_until: 0,
        }
    }

    /// How many of the task's steps are done.
    pub fn progress(&self) -> usize {
        self.banks_reached + self.props.iter().filter(|prop| prop.done_at.is_some()).count()
    }

    /// Takes in the reader's buttons for the next frame, and gives the hero's.
    pub fn steer(&mut self, held: Buttons) -> Buttons {
        if self.task.has_gun() && held.has(Buttons::RUN) {
            self.fires_until = self.clock + RUN_ON;
        }
        self.can_jump |= !held.has(Buttons::JUMP);
        let jumps = self.can_jump && held.has(Buttons::JUMP);
        let pace = match self.task.pace {
            Pace::Stand => Buttons::NONE,
            Pace::Walk => Buttons::RIGHT,
            Pace::Run => Buttons::RIGHT | Buttons::RUN,
        };
        pace | if jumps { Buttons::JUMP } else { Buttons::NONE }
    }

    /// Takes in what the hero did on that frame.
    pub fn judge(&mut self, frame: &Frame, is_at_flag: bool) {
        self.clock += 1;
        if frame.came_back() {
            let mishap = if self.at.y < 0.0 { "Fell in" } else { "Into the spikes" };
            self.ending = Some(Ending::Lost(mishap));
            return;
        }
        let height_before = self.at.y;
        self.at = point2(frame.x, frame.y) / self.tile;
        if frame.grounded {
            // A wide stance can hold on from a little short of the edge.
            let at = self.at;
            let is_reached =
                |bank: &WorldPoint| at.x > bank.x || at.x > bank.x - 0.8 && at.y > bank.y - 0.5;
            self.banks_reached = self.task.banks().filter(is_reached).count();
        }
        self.shoot();
        let mishap = (0..self.task.props.len()).find_map(|index| self.meet(index, height_before));
        let is_done = self.task.flag.is_none() && self.progress() == self.task.steps();
        self.ending = match mishap {
            Some(mishap) => Some(Ending::Lost(mishap)),
            None if is_at_flag || is_done => Some(Ending::Won),
            None => (self.frames_left() == 0).then_some(Ending::Lost("Out of time")),
        };
    }

    pub fn frames_left(&self) -> usize {
        (60 * self.task.seconds).saturating_sub(self.clock)
    }

    fn shoot(&mut self) {
        let clock = self.clock;
        self.shots.retain(|shot| clock < shot.fired_at + SHOT_LIFE);
        if clock < self.fires_until && clock % RELOAD == 1 {
            self.shots.push(Shot { fired_at: clock, height: self.at.y + MUZZLE });
        }
    }

    /// Targets come up one at a time.
    fn is_waiting(&self, index: usize) -> bool {
        self.task.has_gun() && index > self.progress()
    }

    /// Lets a prop meet the hero and the shots. Returns what went wrong, if anything did.
    fn meet(&mut self, index: usize, height_before: f64) -> Option<&'static str> {
        if self.props[index].done_at.is_some() || self.is_waiting(index) {
            return None;
        }
        let (prop, tally, clock) = (self.task.props[index], &mut self.props[index], self.clock);
        let (at, size) = (prop.at(clock as f64), prop.kind.size());
        let (half_width, height) = (size.width / 2.0, size.height);
        let (past, feet) = (self.at.x - at.x, self.at.y);
        let hurt_reach = half_width + HURT_SHARE * self.half_width;
        let hurts = past.abs() < hurt_reach && feet < height;
        let is_done = match prop.kind {
            ThingKind::Barrel if hurts => return Some("Hit by a barrel"),
            ThingKind::Hurdle if hurts => return Some("Tripped on a hurdle"),
            ThingKind::Barrel | ThingKind::Hurdle => past > hurt_reach,
            ThingKind::Beetle => {
                let is_over_it = past.abs() < half_width + self.half_width;
                let lands_on_it = is_over_it && feet < height && feet < height_before;
                if hurts && !lands_on_it {
                    return Some("Walked into a beetle");
                } else if past > MISSED_BY {
                    return Some("Missed a beetle, and each one counts");
                }
                lands_on_it
            }
            ThingKind::Target => {
                let strikes = |shot: &Shot| {
                    let shot = shot.at(clock as f64);
                    (at.x - SHOT_SPEED..at.x).contains(&shot.x)
                        && (shot.y - at.y).abs() < half_width
                };
                if let Some(shot) = self.shots.iter().position(strikes) {
                    self.shots.remove(shot);
                    (tally.hit_at, tally.hits_in_a_row) = (clock, tally.hits_in_a_row + 1);
                } else if clock >= tally.hit_at + RELOAD {
                    tally.hits_in_a_row = 0;
                }
                tally.hits_in_a_row == HITS_TO_BREAK
            }
            ThingKind::Shot => false,
        };
        tally.done_at = is_done.then_some(clock);
        None
    }

    /// The props and shots as they are at `clock`, which may be between two frames.
    pub fn things(&self, clock: f64) -> Vec<Thing> {
        let mut things = Vec::new();
        for (index, (prop, tally)) in self.task.props.iter().zip(&self.props).enumerate() {
            let done_for = tally.done_at.map(|at| clock - at as f64).filter(|&age| age >= 0.0);
            let stopped_for = done_for.filter(|_| prop.kind == ThingKind::Beetle).unwrap_or(0.0);
            let (kind, at) = (prop.kind, prop.at(clock - stopped_for));
            let is_waiting = self.is_waiting(index);
            things.push(Thing { kind, at, is_waiting, hits: tally.hits_in_a_row, done_for });
        }
        for shot in self.shots.iter().filter(|_| self.ending.is_none()) {
            things.push(Thing {
                kind: ThingKind::Shot,
                at: shot.at(clock),
                is_waiting: false,
                hits: 0,
                done_for: None,
            });
        }
        things
    }
}
