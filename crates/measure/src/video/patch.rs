//! How the target looked in one frame, and how unlike that any place is.

use super::colours::Belonging;
use super::picture::{grid, moved};

/// Colours further apart than this, squared, are simply different.
const DIFFERENT: f32 = 0.09;
/// How much the target's outline counts, beside its colours.
const OUTLINE: f32 = 1.5;
/// A place with less than this share of the patch on the picture can't be judged.
const LEAST_SEEN: f32 = 0.45;

pub type Look = [f32; 4];

struct Spot {
    offset: [i32; 2],
    look: Look,
    /// How much its colour counts. Outside the target's square it has only its belonging.
    weight: f32,
}

/// Samples of a square and a margin around it.
pub struct Samples(Vec<Spot>);

/// How unlike the target a place is.
#[derive(Clone, Copy)]
pub struct Mismatch {
    /// From 0 to 1.
    pub colour: f32,
    outline: f32,
    /// How much of the target's belonging, against its margin's, is there. It is 1 for the patch itself.
    pub presence: f32,
}

impl Mismatch {
    pub const UTTER: Self = Self { colour: 1.0, outline: 1.0, presence: 0.0 };

    pub fn total(self) -> f32 {
        self.colour + OUTLINE * self.outline
    }
}

impl Samples {
    fn new(
        half: i32,
        offsets: impl Iterator<Item = [i32; 2]>,
        look: impl Fn([i32; 2]) -> Option<Look>,
    ) -> Self {
        let spot = |offset: [i32; 2]| {
            let (look, [x, y]) = (look(offset)?, offset.map(|it| it as f32 / half as f32));
            let is_inside = x.abs().max(y.abs()) <= 1.0;
            let weight = if is_inside {
                (1.0 - 0.35 * (x * x + y * y)) * (0.03 + look[3] * look[3])
            } else {
                0.0
            };
            Some(Spot { offset, look, weight })
        };
        Self(offsets.filter_map(spot).collect())
    }

    /// `look` is given each offset from the place that is being tried.
    pub fn compare(&self, look: impl Fn([i32; 2]) -> Option<Look>) -> Mismatch {
        let [mut colour, mut weight, mut outline, mut seen] = [0.0; 4];
        // Sums of the patch's belonging, the place's, the first's square, and their product.
        let [mut ours, mut theirs, mut square, mut product] = [0.0; 4];
        for spot in &self.0 {
            let Some(there) = look(spot.offset) else { continue };
            let off = |index: usize| there[index] - spot.look[index];
            let [r, g, b, belonging] = [off(0), off(1), off(2), off(3)];
            colour += spot.weight * ((r * r + g * g + b * b) / DIFFERENT).min(1.0);
            (weight, outline, seen) =
                (weight + spot.weight, outline + belonging * belonging, seen + 1.0);
            (ours, theirs) = (ours + spot.look[3], theirs + there[3]);
            (square, product) =
                (square + spot.look[3] * spot.look[3], product + spot.look[3] * there[3]);
        }
        if seen < LEAST_SEEN * self.0.len() as f32 || weight <= 0.0 {
            return Mismatch::UTTER;
        }
        let variance = square - ours * ours / seen;
        let presence =
            if variance > 0.02 * seen { (product - ours * theirs / seen) / variance } else { 0.0 };
        Mismatch { colour: colour / weight, outline: outline / seen, presence }
    }

    /// The share of the target's pixels that differ from the backdrop, if most of it is known.
    pub fn novelty(&self, novelty: impl Fn([i32; 2]) -> Option<f32>) -> Option<f32> {
        let [mut new, mut known, mut all] = [0.0; 3];
        for spot in self.0.iter().filter(|spot| spot.weight > 0.0) {
            let weight = spot.weight * spot.look[3];
            all += weight;
            if let Some(novelty) = novelty(spot.offset) {
                (new, known) = (new + weight * novelty, known + weight);
            }
        }
        (known > 0.7 * all).then(|| new / known)
    }

    /// How much its colours change with a step in its least telling direction. A plain patch or a
    /// straight edge gives 0, and can't be followed.
    pub fn texture(&self, step: i32, look: impl Fn([i32; 2]) -> Option<Look>) -> f32 {
        let ways = [[step, 0], [0, step], [step, step], [step, -step]];
        let change = |way| self.compare(|offset| look(moved(offset, way))).colour;
        ways.into_iter().map(change).fold(1.0, f32::min)
    }
}

/// A patch at two scales: in blocks, to search widely, and in pixels, to be exact.
pub struct Patch {
    pub coarse: Samples,
    pub fine: Samples,
}

/// The side of a block, for a square that is `half` from its centre to its side.
pub fn block_size(half: i32) -> i32 {
    (half / 3).max(2)
}

/// The mean look of the block around a pixel.
pub fn block(belonging: &Belonging, centre: [i32; 2], side: i32) -> Option<Look> {
    let (mut sum, mut count) = ([0.0; 4], 0.0);
    let steps = || (0..side).step_by((side as usize).div_ceil(4)).map(|step| step - side / 2);
    for y in steps() {
        for x in steps() {
            let look = belonging.look(moved(centre, [x, y]))?;
            sum = [sum[0] + look[0], sum[1] + look[1], sum[2] + look[2], sum[3] + look[3]];
            count += 1.0;
        }
    }
    Some(sum.map(|sum| sum / count))
}

impl Patch {
    pub fn new(belonging: &Belonging, centre: [i32; 2], half: i32) -> Self {
        let (side, step, reach) = (block_size(half), (half + 8) / 9, half + half / 3);
        // Samples in straight rows could not place a straight edge between them.
        let staggered = grid(reach, step).map(|[x, y]| {
            let stagger = |along: i32| (along / step).rem_euclid(step) - (step - 1) / 2;
            [x + stagger(y), y + stagger(x)]
        });
        let pixel = |offset| belonging.look(moved(centre, offset));
        Self {
            coarse: Samples::new(half, grid(reach, side), |offset| {
                block(belonging, moved(centre, offset), side)
            }),
            fine: Samples::new(half, staggered, pixel),
        }
    }
}
