//! The forks that are still to be tried, and whose turn it is.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::tree::ForkId;

/// Forks by a time in frames, least first.
#[derive(Default)]
pub struct Queue(BinaryHeap<Reverse<(u32, ForkId)>>);

impl Queue {
    pub fn push(&mut self, fork: ForkId, frames: f64) {
        self.0.push(Reverse(((frames * 4.0) as u32, fork)));
    }

    pub fn pop(&mut self) -> Option<ForkId> {
        self.0.pop().map(|Reverse((_, fork))| fork)
    }

    pub fn clear(&mut self) {
        self.0.clear();
    }
}

/// What is new about a fork. Each kind has its own queue, so that the many can't crowd out the few.
#[derive(Clone, Copy)]
pub enum Kind {
    /// On the ground, at a new place or speed.
    Ground,
    /// On the ground, a little different from some other fork.
    FineGround,
    /// One of the last frames on which to jump from a ledge.
    Brink,
    Air,
    FineAir,
}

#[derive(Default)]
pub struct Frontier {
    queues: [Queue; 5],
    turn: usize,
}

impl Frontier {
    pub fn push(&mut self, kind: Kind, fork: ForkId, frames_to_go: f64) {
        self.queues[kind as usize].push(fork, frames_to_go);
    }

    /// The fork nearest a goal, of the next kind that has any.
    pub fn pop(&mut self) -> Option<ForkId> {
        (0..self.queues.len()).find_map(|_| {
            self.turn = (self.turn + 1) % self.queues.len();
            self.queues[self.turn].pop()
        })
    }
}
