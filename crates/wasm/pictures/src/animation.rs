//! Encodes pictures as a looping GIF.

use std::collections::HashMap;

use gif::{Encoder, EncodingError, Frame, Repeat};

/// Steps from the paper to each ink, for soft edges.
const SHADES: u32 = 15;
/// The palette's last entry marks a pixel that has not changed.
const UNCHANGED: u8 = 255;
/// Delays are in hundredths of a second. These three make 30 pictures a second.
const DELAYS: [u16; 3] = [3, 3, 4];
const FINAL_DELAY: u16 = 150;

type Rgb = [u8; 3];

pub struct Animation {
    encoder: Encoder<Vec<u8>>,
    size: [u16; 2],
    palette: Vec<Rgb>,
    nearest: HashMap<Rgb, u8>,
    shown: Vec<u8>,
    count: usize,
}

impl Animation {
    /// `inks` are `#rrggbb` colours, paper first. One palette serves every picture, so nothing flickers.
    pub fn new([width, height]: [u16; 2], inks: &[String]) -> Result<Self, EncodingError> {
        let parse = |ink: &String| {
            let [_, r, g, b] = u32::from_str_radix(&ink[1..], 16).unwrap_or(0).to_be_bytes();
            [r, g, b]
        };
        let paper = parse(&inks[0]);
        let mut palette = vec![paper];
        for ink in inks[1..].iter().map(parse) {
            let mix = |share: u32, i: usize| {
                ((u32::from(ink[i]) * share + u32::from(paper[i]) * (SHADES - share)) / SHADES)
                    as u8
            };
            palette.extend((1..=SHADES).map(|share| [0, 1, 2].map(|channel| mix(share, channel))));
        }
        palette.resize(usize::from(UNCHANGED), paper);
        let table = [palette.as_flattened(), &paper].concat();
        let mut encoder = Encoder::new(Vec::new(), width, height, &table)?;
        encoder.set_repeat(Repeat::Infinite)?;
        let shown = vec![UNCHANGED; usize::from(width) * usize::from(height)];
        Ok(Self {
            encoder,
            size: [width, height],
            palette,
            nearest: HashMap::new(),
            shown,
            count: 0,
        })
    }

    pub fn add(&mut self, pixels: &[u8], is_last: bool) -> Result<(), EncodingError> {
        let mut changes = Vec::with_capacity(self.shown.len());
        // Most pixels repeat their neighbour, which spares the look-up.
        let mut last = (self.palette[0], 0);
        for (pixel, shown) in pixels.chunks_exact(4).zip(&mut self.shown) {
            let colour = [pixel[0], pixel[1], pixel[2]];
            if colour != last.0 {
                let index =
                    self.nearest.entry(colour).or_insert_with(|| nearest(&self.palette, colour));
                last = (colour, *index);
            }
            changes.push(if std::mem::replace(shown, last.1) == last.1 {
                UNCHANGED
            } else {
                last.1
            });
        }
        let [width, height] = self.size;
        let delay = if is_last { FINAL_DELAY } else { DELAYS[self.count % DELAYS.len()] };
        self.count += 1;
        let (buffer, transparent) = (changes.into(), Some(UNCHANGED));
        self.encoder.write_frame(&Frame {
            width,
            height,
            delay,
            transparent,
            buffer,
            ..Frame::default()
        })
    }

    pub fn finish(self) -> Result<Vec<u8>, EncodingError> {
        self.encoder.into_inner()
    }
}

fn nearest(palette: &[Rgb], colour: Rgb) -> u8 {
    let distance =
        |entry: &Rgb| (0..3).map(|i| u32::from(entry[i].abs_diff(colour[i])).pow(2)).sum::<u32>();
    palette
        .iter()
        .zip(0..=u8::MAX)
        .min_by_key(|(entry, _)| distance(entry))
        .map_or(0, |(_, index)| index)
}
