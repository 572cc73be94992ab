//! Lines of text, and guesses at their size.

use super::Ink;
use crate::geometry::{Point, Rect, rect, vec2};

/// The width of the stroke that makes a halo.
pub const HALO: f64 = 3.0;

/// One line of text, placed by its baseline.
#[derive(Clone, Debug, PartialEq)]
pub struct Text {
    pub at: Point,
    pub text: String,
    pub size: f64,
    pub ink: Ink,
    pub align: Align,
    pub bold: bool,
    /// Whether to clear some paper around the letters, so that they read over lines.
    pub halo: bool,
    /// Whether the line runs up the page, as an axis label does.
    pub sideways: bool,
    /// A painter squeezes the text to this if its font is wider than we guessed.
    pub max_width: f64,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Align {
    Left,
    Centre,
    Right,
}

impl Text {
    /// Small, muted and left-aligned.
    pub(super) fn new(text: String, at: Point) -> Self {
        let (ink, align, max_width) = (Ink::Muted, Align::Left, 4000.0);
        let (bold, halo, sideways) = (false, false, false);
        Self { text, at, size: 11.5, ink, align, bold, halo, sideways, max_width }
    }

    pub fn size(&mut self, size: f64) -> &mut Self {
        self.size = size;
        self
    }

    pub fn ink(&mut self, ink: Ink) -> &mut Self {
        self.ink = ink;
        self
    }

    pub fn align(&mut self, align: Align) -> &mut Self {
        self.align = align;
        self
    }

    pub fn bold(&mut self) -> &mut Self {
        self.bold = true;
        self
    }

    pub fn halo(&mut self) -> &mut Self {
        self.halo = true;
        self
    }

    pub fn sideways(&mut self) -> &mut Self {
        self.sideways = true;
        self
    }

    /// Squeezes the text a little to fit `max_width`, and beyond that cuts it short.
    pub fn fit(&mut self, max_width: f64) -> &mut Self {
        while self.width() > max_width * 1.2 && self.text.chars().count() > 2 {
            self.text.pop();
            self.text.pop();
            self.text.push('…');
        }
        self.max_width = max_width.max(1.0);
        self
    }

    /// A guess at the width in a typical interface font.
    pub fn width(&self) -> f64 {
        text_width(&self.text, self.size) * if self.bold { 1.06 } else { 1.0 }
    }

    /// The box that the text probably fills.
    pub fn bounds(&self) -> Rect {
        let (at, width) = (self.at, self.width().min(self.max_width));
        let left = at.x - width * f64::from(self.align as u8) / 2.0;
        rect(left..left + width, at.y - 0.8 * self.size..at.y + 0.2 * self.size)
    }

    /// The width that a painter must squeeze it to, whatever the font.
    pub fn widest(&self) -> f64 {
        self.max_width.min(self.size * self.text.len() as f64)
    }

    /// A box that its ink is sure to stay in.
    pub(super) fn painted_area(&self) -> Rect {
        let (at, width) = (self.at, self.widest());
        let before = width * f64::from(self.align as u8) / 2.0;
        let (after, above, below) = (width - before, 0.9 * self.size, 0.3 * self.size);
        let letters = if self.sideways {
            Rect::new(at - vec2(above, after), at + vec2(below, before))
        } else {
            Rect::new(at - vec2(before, above), at + vec2(after, below))
        };
        let halo = if self.halo { HALO / 2.0 } else { 0.0 };
        letters.inflate(halo, halo)
    }
}

pub fn text_width(text: &str, size: f64) -> f64 {
    let ems = |c: char| match c {
        'i' | 'l' | 'j' | 'I' | ' ' | '.' | ',' | ':' | '\'' | '·' => 0.28,
        'f' | 't' | 'r' => 0.37,
        'm' | 'w' | 'M' | 'W' => 0.85,
        'A'..='Z' => 0.67,
        '\u{2E80}'.. => 1.0,
        _ => 0.57,
    };
    text.chars().map(ems).sum::<f64>() * size
}
