//! A jumper, and perhaps a mark on the scenery that tells how the camera moves.

use jump_core::Error;
use serde::Serialize;
use tsify::Tsify;

use super::follower::Follower;
use super::picture::{Picture, Square};

const SIZES: std::ops::RangeInclusive<f64> = 4.0..=1024.0;
/// A square with less texture than this can't be followed.
const PLAIN: f32 = 0.002;

/// What could not be found.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
#[serde(rename_all = "lowercase")]
pub enum Lost {
    Jumper,
    Scenery,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
pub struct Sighting {
    /// The jumper's place in this picture.
    pub at: [f64; 2],
    /// How far the scenery has moved in the picture since the first.
    pub scroll: [f64; 2],
}

pub struct Tracker {
    jumper: Follower,
    jumper_size: f64,
    anchor: Option<Anchor>,
}

struct Anchor {
    follower: Follower,
    /// Where it was first marked.
    square: Square,
    scroll: [f64; 2],
    /// The last picture, in which another mark can be chosen.
    before: Picture,
}

impl Tracker {
    pub fn new(picture: Picture, jumper: Square, anchor: Option<Square>) -> Result<Self, Error> {
        let follower = start(&picture, "x and y", jumper, Follower::of_jumper)?;
        let anchor = anchor.map(|square| {
            let follower = start(&picture, "anchor", square, Follower::of_scenery)?;
            Ok(Anchor { follower, square, scroll: [0.0; 2], before: picture })
        });
        Ok(Self { jumper: follower, jumper_size: jumper.size, anchor: anchor.transpose()? })
    }

    /// Finds the jumper in the next picture, which comes `seconds` after the last.
    pub fn see(&mut self, picture: Picture, seconds: f64) -> Result<Sighting, Lost> {
        let (seconds, was_at) = (seconds.max(1e-4), self.jumper.at);
        if !self.jumper.follow(&picture, seconds) {
            return Err(Lost::Jumper);
        }
        let in_the_way =
            [was_at, self.jumper.at].map(|centre| Square { centre, size: self.jumper_size });
        let scroll = self.anchor.as_mut().map(|anchor| anchor.follow(picture, seconds, in_the_way));
        Ok(Sighting { at: self.jumper.at, scroll: scroll.transpose()?.unwrap_or_default() })
    }
}

fn start(
    picture: &Picture,
    field: &str,
    square: Square,
    follow: fn(&Picture, Square) -> Follower,
) -> Result<Follower, Error> {
    if !SIZES.contains(&square.size) {
        return Err(Error::new("size", "use from 4 to 1,024 pixels."));
    }
    if !picture.holds(square.centre, 0.0) {
        return Err(Error::new(field, "that is outside the picture."));
    }
    let follower = follow(picture, square);
    if follower.texture(picture) < PLAIN {
        let problem =
            "there is nothing to follow there. Choose a square with a corner or a pattern in it.";
        return Err(Error::new(field, problem));
    }
    Ok(follower)
}

impl Anchor {
    fn follow(
        &mut self,
        picture: Picture,
        seconds: f64,
        jumper: [Square; 2],
    ) -> Result<[f64; 2], Lost> {
        // The mark is given up for another before it scrolls away, or the jumper covers it.
        let is_spent = !self.is_clear(self.follower.at, jumper) && self.choose_another(jumper);
        let mut from = self.follower.at;
        if !self.follower.follow(&picture, seconds) {
            if is_spent || !self.choose_another(jumper) {
                return Err(Lost::Scenery);
            }
            from = self.follower.at;
            self.follower.follow(&picture, seconds).then_some(()).ok_or(Lost::Scenery)?;
        }
        self.scroll = [0, 1].map(|axis| self.scroll[axis] + self.follower.at[axis] - from[axis]);
        self.before = picture;
        Ok(self.scroll)
    }

    fn is_clear(&self, point: [f64; 2], jumper: [Square; 2]) -> bool {
        let is_apart = |other: &Square| {
            (0..2).any(|axis| {
                (point[axis] - other.centre[axis]).abs() > 0.7 * (other.size + self.square.size)
            })
        };
        // A mark near the top or the bottom stays good for as long as it comes no nearer.
        let has_room = |axis: usize| {
            let side = f64::from(self.before.size[axis]);
            let room = |at: f64| at.min(side - at);
            room(point[axis]) >= (1.5 * self.square.size).min(room(self.square.centre[axis]) - 1.0)
        };
        has_room(0) && has_room(1) && jumper.iter().all(is_apart)
    }

    /// Takes the most telling square that is level with the first mark, and so as far from the camera.
    fn choose_another(&mut self, jumper: [Square; 2]) -> bool {
        let Square { centre: [_, y], size } = self.square;
        let (width, picture) = (f64::from(self.before.size[0]), &self.before);
        let places = (4..=36).map(|step| [width * f64::from(step) / 40.0, y]);
        let followers = places
            .filter(|&centre| self.is_clear(centre, jumper))
            .map(|centre| Follower::of_scenery(picture, Square { centre, size }))
            .map(|follower| (follower.texture(picture), follower));
        let best = followers
            .max_by(|a, b| a.0.total_cmp(&b.0))
            .filter(|(texture, _)| *texture > 5.0 * PLAIN);
        let Some((_, mut follower)) = best else { return false };
        follower.move_as(&self.follower);
        self.follower = follower;
        true
    }
}
