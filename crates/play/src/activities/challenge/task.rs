//! What a challenge asks. Lengths are in tiles, from the hero's feet at the start, with y up.

use euclid::{point2, vec2};
use jump_core::{Course, Level, Tile};
use jump_scene::Pace;

use crate::{ThingKind, WorldPoint, WorldSize};

/// Ground before the start and after the last stretch, so that the level's sides stay out of sight.
const MARGIN: usize = 40;
const ROWS: usize = 12;
/// The height of the ground at the start, in rows.
pub const FLOOR: usize = 2;
pub const PIT: usize = 0;

pub struct Task {
    /// What to do, in a few words for the stage and in a sentence for the page.
    pub heading: &'static str,
    pub goal: &'static str,
    /// How the hero goes right, with no help from the reader. One who stands has a gun.
    pub pace: Pace,
    /// Each stretch of ground from the start's tile on: its length, and its height in rows.
    pub ground: &'static [(usize, usize)],
    pub roof: Option<Roof>,
    pub props: &'static [Prop],
    /// The height of a flag on the last stretch. With none, the last step wins.
    pub flag: Option<usize>,
    pub seconds: usize,
    /// The fewest columns and rows to show.
    pub view: WorldSize,
}

/// A row of tiles overhead, from before the start.
pub struct Roof {
    pub tile: Tile,
    pub headroom: usize,
    pub until: usize,
}

/// Something to get past, land on or shoot. It moves at a steady `speed`, in tiles a frame.
#[derive(Clone, Copy)]
pub struct Prop {
    pub kind: ThingKind,
    pub from: WorldPoint,
    pub speed: f64,
}

impl Prop {
    pub fn at(&self, clock: f64) -> WorldPoint {
        self.from + vec2(self.speed * clock, 0.0)
    }
}

impl Task {
    pub fn has_gun(&self) -> bool {
        self.pace == Pace::Stand
    }

    /// The top left corner of each stretch that takes a jump to reach.
    pub fn banks(&self) -> impl Iterator<Item = WorldPoint> {
        let mut edge = -0.5;
        self.ground.windows(2).filter_map(move |pair| {
            edge += pair[0].0 as f64;
            (pair[1].1 > pair[0].1).then_some(point2(edge, pair[1].1 as f64 - FLOOR as f64))
        })
    }

    /// How many things there are to do.
    pub fn steps(&self) -> usize {
        self.props.len() + self.banks().count()
    }

    pub fn course(&self) -> Course {
        let mut heights = vec![FLOOR; MARGIN];
        for &(length, height) in self.ground {
            heights.resize(heights.len() + length, height);
        }
        let last = heights.len() - 1;
        heights.resize(last + MARGIN, if self.flag.is_some() { heights[last] } else { PIT });
        let symbol = |column: usize, row: usize| match (&self.roof, self.flag) {
            _ if row < heights[column] => '#',
            _ if (column, row) == (MARGIN, FLOOR) => 'S',
            (Some(roof), _) if row == FLOOR + roof.headroom && column < MARGIN + roof.until => {
                roof.tile.symbol()
            }
            (_, Some(flag)) if column == last && row < heights[last] + flag => 'G',
            (_, None) if column == last && row == heights[last] && !self.has_gun() => 'o',
            _ => '.',
        };
        let spell = |row| (0..heights.len()).map(|column| symbol(column, row)).collect();
        let rows: Vec<String> = (0..ROWS).rev().map(spell).collect();
        let rows: Vec<_> = rows.iter().map(String::as_str).collect();
        Level::parse(&rows).map_or_else(|_| Course::flat(), Course::in_level)
    }
}
