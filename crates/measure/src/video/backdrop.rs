//! The scene without the jumper, as far as that has been seen.

use super::camera;
use super::picture::{Picture, Rgb, Square, difference, grid, moved, pixel};

/// Colours this close are the same but for noise, and those this far apart are plainly not.
const NOISE: f32 = 9.0;
const PLAINLY: f32 = 22.0;

pub struct Backdrop {
    /// The last picture in which the jumper was seen.
    picture: Picture,
    hole: Hole,
    /// How far the scenery has moved since that picture, and how far in the last step.
    shift: [i32; 2],
    stride: [i32; 2],
}

/// What was last seen in the part of the picture that is around the jumper.
struct Hole {
    centre: [i32; 2],
    reach: i32,
    colours: Vec<Option<Rgb>>,
}

impl Hole {
    fn new(jumper: Square, colour_at: impl Fn([i32; 2]) -> Option<Rgb>) -> Self {
        // It is twice as wide as the square, as limbs and blur stick out of that.
        let (centre, reach) = (pixel(jumper.centre), jumper.size as i32);
        let colours = grid(reach, 1).map(|offset| colour_at(moved(centre, offset))).collect();
        Self { centre, reach, colours }
    }
}

impl Backdrop {
    pub fn around(picture: Picture, jumper: Square) -> Self {
        Self { picture, hole: Hole::new(jumper, |_| None), shift: [0; 2], stride: [0; 2] }
    }

    pub fn picture(&self) -> &Picture {
        &self.picture
    }

    pub fn into_picture(self) -> Picture {
        self.picture
    }

    pub fn shift(&self) -> [i32; 2] {
        self.shift
    }

    /// Follows the camera to the next picture, whose pixels are then the ones that are asked about.
    pub fn line_up_with(&mut self, next: &Picture) {
        let shift = camera::shift(&self.picture, next, moved(self.shift, self.stride));
        (self.stride, self.shift) = (moved(shift, self.shift.map(|it| -it)), shift);
    }

    /// Takes in the picture that it was lined up with, but for the jumper.
    pub fn renew(&mut self, picture: Picture, jumper: Square) {
        self.hole = Hole::new(jumper, |pixel| self.get(pixel));
        (self.picture, self.shift) = (picture, [0; 2]);
    }

    fn get(&self, pixel: [i32; 2]) -> Option<Rgb> {
        let then = [pixel[0] - self.shift[0], pixel[1] - self.shift[1]];
        let Hole { centre, reach, ref colours } = self.hole;
        let [x, y] = [then[0] - centre[0], then[1] - centre[1]];
        if x.abs().max(y.abs()) > reach {
            return self.picture.get(then);
        }
        colours[((y + reach) * (2 * reach + 1) + x + reach) as usize]
    }

    /// How unlike the scenery at a pixel a colour is, from 0 to 1, if that scenery has been seen.
    pub fn novelty(&self, pixel: [i32; 2], colour: Rgb) -> Option<f32> {
        novelty(colour, |offset| self.get(moved(pixel, offset)))
    }
}

/// How unlike a pixel a colour is. Its neighbours count too, as cameras shake and dithers crawl.
pub fn novelty(colour: Rgb, other: impl Fn([i32; 2]) -> Option<Rgb>) -> Option<f32> {
    let mut least = difference(colour, other([0, 0])?);
    for offset in [[1, 0], [-1, 0], [0, 1], [0, -1]] {
        if f32::from(least) <= NOISE {
            break;
        }
        least = other(offset).map_or(least, |near| least.min(difference(colour, near)));
    }
    Some(((f32::from(least) - NOISE) / (PLAINLY - NOISE)).clamp(0.0, 1.0))
}
