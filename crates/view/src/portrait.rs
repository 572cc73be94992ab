//! A creature by itself, for the buttons that choose it.

use jump_play::{Moment, Purpose, Session};
use jump_scene::Scene;

use crate::creature::{self, Placement};
use crate::geometry::{Size, Vector, point2, size2};
use crate::look::Look;
use crate::picture::{Ink, Picture};
use crate::poster::Poster;

const SIZE: Size = size2(100.0, 120.0);
/// This leaves room above for a crest.
const HEIGHT: f64 = 94.0;

/// The creature of the scene's first lane, standing still.
pub fn portrait(scene: Scene) -> Poster {
    let session = Session::new(scene, Purpose::Picture);
    let jumper = &session.jumpers()[0];
    let look = Look::of(jumper);
    let feet = point2(SIZE.width / 2.0, SIZE.height - 2.0);
    let at = Placement { feet, height: HEIGHT, ink: Ink::Lane(look.hue), opacity: 1.0 };
    let mut picture = Picture::default();
    let sample = jumper.sample(Moment::NOW);
    creature::draw(&mut picture, look, &sample, &jumper.params, &at);
    Poster { size: SIZE, parts: vec![(picture, Vector::zero())] }
}
