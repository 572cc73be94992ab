//! Which colours are the target's, and which its surroundings'.

use super::backdrop::Backdrop;
use super::picture::{Picture, Rgb, grid, moved};

/// Each channel is sorted into this many bins.
const BINS: usize = 12;
/// A colour that neither has is as likely the target's as one that fills this share of it.
const BENEFIT_OF_DOUBT: f32 = 0.004;

/// How much of a colour's share its neighbours are given, and the most.
const SPREAD: f32 = 0.7;
const MOST_SPREAD: f32 = 0.04;

/// The share of some pixels that each colour has.
#[derive(Clone)]
pub struct Palette(Vec<f32>);

fn bin(colour: Rgb) -> usize {
    colour.iter().fold(0, |bin, &channel| bin * BINS + usize::from(channel) * BINS / 256)
}

impl Palette {
    pub fn of(colours: impl Iterator<Item = Rgb>) -> Self {
        let mut shares = vec![0.0; BINS.pow(3)];
        for colour in colours {
            shares[bin(colour)] += 1.0;
        }
        Self(shares).normalised()
    }

    fn normalised(mut self) -> Self {
        let total = self.0.iter().sum::<f32>().max(1e-6);
        self.0.iter_mut().for_each(|share| *share /= total);
        self
    }

    /// A ring around a square that is `half` from its centre to its side.
    pub fn around(picture: &Picture, centre: [i32; 2], half: i32) -> Self {
        let is_outside = |&[x, y]: &[i32; 2]| x.abs().max(y.abs()) > half + half / 3;
        let ring = grid(3 * half + 4, (half / 8).max(1)).filter(is_outside);
        Self::of(ring.filter_map(|offset| picture.get(moved(centre, offset)))).spread()
    }

    /// Scenery of many shades will also have those next to them, though they were not in the sample.
    fn spread(mut self) -> Self {
        for stride in [1, BINS, BINS * BINS] {
            let before = self.0.clone();
            for (bin, share) in self.0.iter_mut().enumerate() {
                let level = bin / stride % BINS;
                let below = if level > 0 { before[bin - stride] } else { 0.0 };
                let above = if level < BINS - 1 { before[bin + stride] } else { 0.0 };
                *share += (SPREAD * (below + above)).min(MOST_SPREAD);
            }
        }
        self
    }

    /// What a square has more of than its surroundings.
    pub fn within(picture: &Picture, centre: [i32; 2], half: i32) -> Self {
        let square = grid(half, (half / 16).max(1));
        let Self(inner) = Self::of(square.filter_map(|offset| picture.get(moved(centre, offset))));
        let Self(outer) = Self::around(picture, centre, half);
        Self(inner.iter().zip(outer).map(|(inner, outer)| (inner - 1.5 * outer).max(0.0)).collect())
            .normalised()
    }

    /// Brings each colour's share to within a factor of two of another's.
    pub fn keep_near(&mut self, other: &Self) {
        for (share, other) in self.0.iter_mut().zip(&other.0) {
            *share = share.clamp(0.5 * other, 2.0 * other);
        }
    }

    /// Takes in a little of another's colours.
    pub fn learn(&mut self, other: &Self) {
        for (share, other) in self.0.iter_mut().zip(&other.0) {
            *share = share.max(0.5 * other);
        }
    }
}

/// How likely each pixel of a picture is to be the target's, from 0 to 1.
pub struct Belonging<'a> {
    picture: &'a Picture,
    by_colour: Vec<f32>,
    backdrop: Option<&'a Backdrop>,
}

impl<'a> Belonging<'a> {
    pub fn new(picture: &'a Picture, target: &Palette, surroundings: &Palette) -> Self {
        let odds = |(own, other): (&f32, &f32)| {
            (own + BENEFIT_OF_DOUBT) / (own + BENEFIT_OF_DOUBT + 1.5 * other)
        };
        let by_colour = target.0.iter().zip(&surroundings.0).map(odds).collect();
        Self { picture, by_colour, backdrop: None }
    }

    /// For scenery, which has no surroundings but itself.
    pub fn everything(picture: &'a Picture) -> Self {
        Self { picture, by_colour: vec![1.0; BINS.pow(3)], backdrop: None }
    }

    /// What was already there in the backdrop is not the target's, whatever its colour.
    pub fn against(self, backdrop: Option<&'a Backdrop>) -> Self {
        Self { backdrop, ..self }
    }

    /// A pixel's red, green and blue from 0 to 1, and then its belonging.
    pub fn look(&self, pixel: [i32; 2]) -> Option<[f32; 4]> {
        let colour = self.picture.get(pixel)?;
        let share = self.by_colour[bin(colour)];
        let backdrop = self.backdrop.filter(|_| share > 0.1);
        let novelty = backdrop.and_then(|backdrop| backdrop.novelty(pixel, colour));
        let level = |channel: usize| f32::from(colour[channel]) * (1.0 / 255.0);
        Some([level(0), level(1), level(2), share * novelty.unwrap_or(1.0)])
    }

    /// How unlike the backdrop a pixel is, from 0 to 1, if that is known.
    pub fn novelty(&self, pixel: [i32; 2]) -> Option<f32> {
        self.backdrop?.novelty(pixel, self.picture.get(pixel)?)
    }
}
