//! What a challenge has on stage, besides its level and its hero. Lengths are in tiles.

#[derive(Clone, Debug, PartialEq)]
pub struct Board {
    /// What to do, in a few words.
    pub heading: &'static str,
    /// How to start, or how it ended. It is empty during play.
    pub banner: &'static str,
    /// The fewest columns and rows to show.
    pub view: [f64; 2],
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
    pub kind: Kind,
    /// Its foot if it is on the ground, and otherwise its centre.
    pub at: [f64; 2],
    /// Whether its turn is still to come.
    pub is_waiting: bool,
    /// How many shots in a row have hit it.
    pub hits: usize,
    /// How many frames ago it was passed, landed on or broken.
    pub done_for: Option<f64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    Barrel,
    Hurdle,
    Beetle,
    Target,
    Shot,
}

impl Kind {
    /// Half the width, and the height, of the box that meets the hero or a shot.
    pub fn size(self) -> [f64; 2] {
        match self {
            Self::Barrel => [0.35, 0.75],
            Self::Hurdle => [0.08, 0.35],
            Self::Beetle => [0.55, 0.6],
            Self::Target => [0.68, 1.36],
            Self::Shot => [0.12, 0.24],
        }
    }
}
