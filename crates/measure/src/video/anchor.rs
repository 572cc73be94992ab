//! A mark on the scenery, which tells how the camera moves.

use jump_core::Error;

use super::follower::Follower;
use super::picture::{Picture, Square};
use super::tracker::{Lost, PLAIN, Target, check_texture};

pub struct Anchor {
    follower: Follower,
    /// Where it was first marked.
    square: Square,
    scroll: [f64; 2],
    /// The last picture, in which another mark can be chosen.
    before: Picture,
}

impl Anchor {
    pub fn new(picture: Picture, target: Target) -> Result<Self, Error> {
        target.check(&picture, "anchor")?;
        let usual = f64::from(picture.size[0].min(picture.size[1]) / 8).max(8.0);
        let square = Square { centre: target.centre, size: target.size.unwrap_or(usual) };
        let follower = Follower::of_scenery(&picture, square);
        check_texture(&follower, &picture, "anchor")?;
        Ok(Self { follower, square, scroll: [0.0; 2], before: picture })
    }

    /// How far the scenery has moved since the first picture. `jumper` is where that was in the
    /// last picture, and is in this one.
    pub fn follow(
        &mut self,
        picture: Picture,
        seconds: f64,
        jumper: [Square; 2],
    ) -> Result<[f64; 2], Lost> {
        let seconds = seconds.max(1e-4);
        // The mark is given up for another before it scrolls away, or the jumper covers it.
        let is_spent = !self.is_clear(self.follower.at, jumper) && self.choose_another(jumper);
        let mut from = self.follower.at;
        if !self.follower.follow(&picture, None, seconds) {
            if is_spent || !self.choose_another(jumper) {
                return Err(Lost::Scenery);
            }
            from = self.follower.at;
            self.follower.follow(&picture, None, seconds).then_some(()).ok_or(Lost::Scenery)?;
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
