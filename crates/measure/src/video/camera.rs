//! How far the whole picture has slid since an earlier one.

use super::picture::{Picture, Rgb, difference, grid, moved};

/// A thumbnail has about this many cells on its longer side.
const CELLS: i32 = 80;
/// The search goes this many cells each way.
const REACH: i32 = 9;
/// Colours further apart than this are simply different, so that what moves counts for little.
const DIFFERENT: u8 = 24;
/// What a shift must gain, in levels of colour at the mean pixel, to be believed.
const LEAST_GAIN: f32 = 0.15;

/// A picture's brightness, in large cells.
struct Thumbnail {
    size: [i32; 2],
    cells: Vec<u8>,
}

fn cell_side(picture: &Picture) -> i32 {
    (picture.size[0].max(picture.size[1]) / CELLS).max(2)
}

impl Thumbnail {
    fn of(picture: &Picture) -> Self {
        let side = cell_side(picture);
        let size = picture.size.map(|length| length / side);
        let brightness = |[x, y]: [i32; 2]| {
            let pixels =
                (0..16).map(|n| [x * side + n % 4 * side / 4, y * side + n / 4 * side / 4]);
            let channels = pixels.filter_map(|pixel| picture.get(pixel)).flatten();
            (channels.map(u32::from).sum::<u32>() / 48) as u8
        };
        let places = (0..size[1]).flat_map(|y| (0..size[0]).map(move |x| [x, y]));
        Self { size, cells: places.map(brightness).collect() }
    }

    fn mismatch(&self, later: &Self, [across, down]: [i32; 2]) -> f32 {
        let [width, height] = self.size;
        let (mut sum, mut count) = (0, 0);
        for y in ((-down).max(0)..height.min(height - down)).step_by(2) {
            for x in ((-across).max(0)..width.min(width - across)).step_by(2) {
                let before = self.cells[(y * width + x) as usize];
                let after = later.cells[((y + down) * width + x + across) as usize];
                sum += u32::from(before.abs_diff(after).min(DIFFERENT));
                count += 1;
            }
        }
        if count < width * height / 16 { f32::MAX } else { sum as f32 / count.max(1) as f32 }
    }
}

/// The shift from `earlier` to `later`. It is looked for around `guess`, and is nothing unless the
/// pictures show otherwise.
pub fn shift(earlier: &Picture, later: &Picture, guess: [i32; 2]) -> [i32; 2] {
    // These fall evenly, and in step with no pattern of tiles.
    let scattered = |n: i32| [(n * 7549 % 10_000, 0), (n * 5698 % 10_007, 1)];
    let samples: Vec<([i32; 2], Rgb)> = (0..1200)
        .map(|n| scattered(n).map(|(share, axis)| share * earlier.size[axis] / 10_007))
        .filter_map(|pixel| Some((pixel, earlier.get(pixel)?)))
        .collect();
    let mismatch = |by: [i32; 2]| {
        let (mut sum, mut count) = (0, 0);
        for &(pixel, colour) in &samples {
            let Some(now) = later.get(moved(pixel, by)) else { continue };
            (sum, count) = (sum + u32::from(difference(colour, now).min(DIFFERENT)), count + 1);
        }
        if count < samples.len() / 4 { f32::MAX } else { sum as f32 / count.max(1) as f32 }
    };
    let still = mismatch([0, 0]);
    if still < 2.0 * LEAST_GAIN {
        return [0, 0];
    }

    let near = refine(guess, 1, mismatch);
    if mismatch(near) < 0.3 * still - LEAST_GAIN {
        return near;
    }

    let side = cell_side(earlier);
    let (before, after) = (Thumbnail::of(earlier), Thumbnail::of(later));
    let cells = grid(REACH, 1).map(|offset| moved(guess.map(|it| it / side), offset));
    let rough = least(cells, |by| before.mismatch(&after, by)).0.map(|it| it * side);
    let (best, cost) = least([near, refine(rough, side / 2, mismatch)].into_iter(), mismatch);
    if cost < 0.9 * still - LEAST_GAIN { best } else { [0, 0] }
}

fn least(
    shifts: impl Iterator<Item = [i32; 2]>,
    cost: impl Fn([i32; 2]) -> f32,
) -> ([i32; 2], f32) {
    shifts.map(|by| (by, cost(by))).min_by(|a, b| a.1.total_cmp(&b.1)).unwrap_or_default()
}

/// Walks downhill from `best`, in ever smaller steps.
fn refine(mut best: [i32; 2], mut step: i32, cost: impl Fn([i32; 2]) -> f32 + Copy) -> [i32; 2] {
    let mut lowest = cost(best);
    while step > 0 {
        match least(grid(step, step).map(|offset| moved(best, offset)), cost) {
            (next, lower) if lower < lowest => (best, lowest) = (next, lower),
            _ => step /= 2,
        }
    }
    best
}
