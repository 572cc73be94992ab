//! Every fork found so far, and the way back to each.

use jump_core::{Buttons, Runner};
use rustc_hash::FxHashMap;

/// A fork that takes this many frames to play back to keeps its runner.
const KEEP_AFTER: usize = 24;
/// With these, a search stays within about 150 MB.
const MOST_FORKS: usize = 1_200_000;
const MOST_RUNNERS: usize = 80_000;

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ForkId(u32);

impl ForkId {
    pub const START: Self = Self(0);
}

/// The moment reached by holding some buttons from an earlier fork.
#[derive(Clone, Copy)]
pub struct Fork {
    pub parent: ForkId,
    pub held: Buttons,
    pub frames: u8,
    /// The frames since the start, plus a charge for each change of buttons.
    pub cost: u32,
    /// From a goal, in tiles.
    pub distance: f32,
    pub on_foot: bool,
    pub tried: Tried,
}

/// Which strokes have been played from a fork.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Tried {
    None,
    Usual,
    All,
}

pub struct Tree {
    forks: Vec<Fork>,
    runners: FxHashMap<ForkId, Runner>,
}

impl Tree {
    pub fn new(runner: Runner, distance: f32) -> Self {
        let start = Fork {
            parent: ForkId::START,
            held: Buttons::NONE,
            frames: 0,
            cost: 0,
            distance,
            on_foot: true,
            tried: Tried::None,
        };
        Self { forks: vec![start], runners: [(ForkId::START, runner)].into_iter().collect() }
    }

    pub fn add(&mut self, fork: Fork) -> ForkId {
        self.forks.push(fork);
        ForkId(self.forks.len() as u32 - 1)
    }

    pub fn fork(&self, id: ForkId) -> Fork {
        self.forks[id.0 as usize]
    }

    pub fn mark(&mut self, id: ForkId, tried: Tried) {
        self.forks[id.0 as usize].tried = tried;
    }

    /// The share of its room that the tree has used.
    pub fn fullness(&self) -> f64 {
        let forks = self.forks.len() as f64 / MOST_FORKS as f64;
        forks.max(self.runners.len() as f64 / MOST_RUNNERS as f64)
    }

    /// The forks on the ground, nearest a goal first.
    pub fn footholds(&self) -> Vec<ForkId> {
        let all = (0..self.forks.len() as u32).map(ForkId);
        let mut footholds: Vec<_> = all.filter(|&id| self.fork(id).on_foot).collect();
        footholds.sort_by_key(|&id| (self.fork(id).distance.round() as u32, self.fork(id).cost));
        footholds
    }

    /// The jumper as it is at a fork.
    pub fn runner(&mut self, id: ForkId) -> Runner {
        let (kept, buttons) = self.trace_back(id, |id| self.runners.contains_key(&id));
        let mut runner = self.runners[&kept].clone();
        for &held in &buttons {
            runner.step(held);
        }
        if buttons.len() >= KEEP_AFTER {
            self.runners.insert(id, runner.clone());
        }
        runner
    }

    /// The buttons on every frame from the start to a fork.
    pub fn buttons(&self, id: ForkId) -> Vec<Buttons> {
        self.trace_back(id, |id| id == ForkId::START).1
    }

    /// The nearest fork on the way to `id` that is `wanted`, and the buttons from there on.
    fn trace_back(
        &self,
        mut id: ForkId,
        wanted: impl Fn(ForkId) -> bool,
    ) -> (ForkId, Vec<Buttons>) {
        let mut buttons = Vec::new();
        while !wanted(id) {
            let fork = self.fork(id);
            buttons.extend(std::iter::repeat_n(fork.held, fork.frames.into()));
            id = fork.parent;
        }
        buttons.reverse();
        (id, buttons)
    }
}
