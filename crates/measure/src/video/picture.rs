use jump_core::Error;

pub type Rgb = [u8; 3];

/// One frame of a video.
#[derive(Clone)]
pub struct Picture {
    pub(super) size: [i32; 2],
    rgba: Vec<u8>,
}

/// A part of a picture, by its centre.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Square {
    pub centre: [f64; 2],
    pub size: f64,
}

impl Picture {
    pub fn new(width: usize, rgba: Vec<u8>) -> Result<Self, Error> {
        if width == 0 || rgba.is_empty() || !rgba.len().is_multiple_of(4 * width) {
            return Err(Error::new("picture", "its pixels don't make whole rows."));
        }
        Ok(Self { size: [width, rgba.len() / 4 / width].map(|side| side as i32), rgba })
    }

    #[inline]
    pub(super) fn get(&self, [x, y]: [i32; 2]) -> Option<Rgb> {
        let is_inside = (0..self.size[0]).contains(&x) && (0..self.size[1]).contains(&y);
        is_inside.then(|| {
            let at = 4 * (y * self.size[0] + x) as usize;
            let pixel = &self.rgba[at..at + 3];
            [pixel[0], pixel[1], pixel[2]]
        })
    }

    /// Whether a point is at least `margin` from every edge.
    pub(super) fn holds(&self, point: [f64; 2], margin: f64) -> bool {
        (0..2).all(|axis| (margin..=f64::from(self.size[axis]) - margin).contains(&point[axis]))
    }
}

/// Evenly spaced offsets, `step` apart, out to `reach` each way. They go row by row.
pub(super) fn grid(reach: i32, step: i32) -> impl Iterator<Item = [i32; 2]> + Clone {
    let count = reach / step;
    (-count..=count).flat_map(move |y| (-count..=count).map(move |x| [x * step, y * step]))
}

pub(super) fn moved(point: [i32; 2], by: [i32; 2]) -> [i32; 2] {
    [point[0] + by[0], point[1] + by[1]]
}

pub(super) fn pixel(point: [f64; 2]) -> [i32; 2] {
    point.map(|it| it.floor() as i32)
}

pub(super) fn distance(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

/// How far apart two colours are, in the channel that differs most.
pub(super) fn difference(a: Rgb, b: Rgb) -> u8 {
    a[0].abs_diff(b[0]).max(a[1].abs_diff(b[1])).max(a[2].abs_diff(b[2]))
}
