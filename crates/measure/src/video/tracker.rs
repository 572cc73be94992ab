//! A jumper, and perhaps a mark on the scenery that tells how the camera moves.

use jump_core::Error;
use serde::Serialize;
use tsify::Tsify;

use super::anchor::Anchor;
use super::backdrop::Backdrop;
use super::follower::Follower;
use super::picture::{Picture, Square};
use super::scout::Scout;

const SIZES: std::ops::RangeInclusive<f64> = 4.0..=1024.0;
/// A square with less texture than this can't be followed.
pub(super) const PLAIN: f32 = 0.002;
/// A jumper is looked for until it has been hidden for this many seconds.
const PATIENCE: f64 = 1.5;

/// A place that the reader marked, with their guess at the size of what is there.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Target {
    pub centre: [f64; 2],
    pub size: Option<f64>,
}

impl Target {
    pub(super) fn check(self, picture: &Picture, field: &str) -> Result<(), Error> {
        if self.size.is_some_and(|size| !SIZES.contains(&size)) {
            return Err(Error::new("size", "use from 4 to 1,024 pixels."));
        }
        if !picture.holds(self.centre, 0.0) {
            return Err(Error::new(field, "that is outside the picture."));
        }
        Ok(())
    }
}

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
    size: f64,
    backdrop: Backdrop,
    anchor: Option<Anchor>,
}

impl Tracker {
    /// Starts from the scout's first picture.
    pub fn new(scout: Scout, anchor: Option<Target>) -> Result<Self, Error> {
        let (picture, square, palette) = scout.finish()?;
        let jumper = Follower::of_jumper(&picture, square, palette);
        check_texture(&jumper, &picture, "x and y")?;
        let anchor = anchor.map(|target| Anchor::new(picture.clone(), target)).transpose()?;
        Ok(Self { jumper, size: square.size, backdrop: Backdrop::around(picture, square), anchor })
    }

    /// The side of the square that is followed.
    pub fn size(&self) -> f64 {
        self.size
    }

    /// Finds the jumper in the next picture, which comes `seconds` after the last. It gives nothing
    /// while the jumper is hidden.
    pub fn see(&mut self, picture: Picture, seconds: f64) -> Result<Option<Sighting>, Lost> {
        let (seconds, was_at) = (seconds.max(1e-4), self.jumper.at);
        self.backdrop.line_up_with(&picture);
        let is_seen = self.jumper.follow(&picture, Some(&self.backdrop), seconds);
        if self.jumper.hidden_for > PATIENCE {
            return Err(Lost::Jumper);
        }
        let squares = [was_at, self.jumper.at].map(|centre| Square { centre, size: self.size });
        let scroll = match &mut self.anchor {
            Some(anchor) => anchor.follow(picture.clone(), seconds, squares)?,
            None => [0.0; 2],
        };
        if is_seen {
            self.backdrop.renew(picture, squares[1]);
        }
        Ok(is_seen.then_some(Sighting { at: self.jumper.at, scroll }))
    }
}

pub(super) fn check_texture(
    follower: &Follower,
    picture: &Picture,
    field: &str,
) -> Result<(), Error> {
    if follower.texture(picture) < PLAIN {
        let problem =
            "there is nothing to follow there. Choose a place with a corner or a pattern.";
        return Err(Error::new(field, problem));
    }
    Ok(())
}
