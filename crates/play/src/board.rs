//! What a challenge has on stage, besides its level and its hero. Lengths are in tiles.

use crate::{WorldPoint, WorldSize};

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// What to do, in a few words.
    pub heading: &'static str,
    /// How to start, or how it ended. It is empty during play.
    pub banner: &'static str,
    /// The fewest columns and rows to show.
    pub view: WorldSize,
    pub things: Vec<Thing>,
    /// How many steps are done, and how many there are.
    pub progress: [usize; 2],
    /// The time left, if it is played against the clock.
    pub frames_left: Option<usize>,
    /// Whether the attempt on stage was won, and how many frames ago it ended.
    pub ended: Option<(bool, usize)>,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Thing {
    pub kind: ThingKind,
    /// Its foot if it is on the ground, and otherwise its centre.
    pub at: WorldPoint,
    /// Whether its turn is still to come.
    pub is_waiting: bool,
    /// How many shots in a row have hit it.
    pub hits: usize,
    /// How many frames ago it was passed, landed on or broken.
    pub done_for: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum ThingKind {
    Barrel,
    Hurdle,
    Beetle,
    Target,
    Shot,
}

impl ThingKind {
    /// The size of the box that meets the hero or a shot.
    pub fn size(self) -> WorldSize {
        match self {
            Self::Barrel => WorldSize::new(0.7, 0.75),
            Self::Hurdle => WorldSize::new(0.16, 0.35),
            Self::Beetle => WorldSize::new(1.1, 0.6),
            Self::Target => WorldSize::splat(1.36),
            Self::Shot => WorldSize::splat(0.24),
        }
    }
}
