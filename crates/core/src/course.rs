use crate::spelling::{Exact, lookup};
use crate::{Error, ErrorKind, Level};

/// Somewhere to jump: a [`Level`] of tiles, or a few floors measured in body heights from the start.
/// Those have no walls or ceilings: a jumper passes up through one and lands on it from above.
#[derive(Clone, Debug, PartialEq)]
pub struct Course {
    shape: Shape,
    gap: f64,
    floors: Vec<Floor>,
    level: Option<Level>,
}

/// One level stretch of a [`Course`], in body heights.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Floor {
    /// The left end, which may be infinitely far.
    pub from: f64,
    /// The right end, which may be infinitely far.
    pub to: f64,
    /// Height above the start.
    pub height: f64,
}

const FAR: f64 = f64::INFINITY;

const fn floor(from: f64, to: f64, height: f64) -> Floor {
    Floor { from, to, height }
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Shape {
    Flat,
    Ledge,
    Gap,
    LedgeAndGap,
    Level,
}

impl Shape {
    const NAMED: [Self; 4] = [Self::Flat, Self::Ledge, Self::Gap, Self::LedgeAndGap];

    fn name(self) -> &'static str {
        match self {
            Self::Flat => "flat",
            Self::Ledge => "ledge",
            Self::Gap => "gap",
            Self::LedgeAndGap => "ledge-and-gap",
            Self::Level => "level",
        }
    }
}

impl Course {
    /// How wide a gap is unless it is set, in body heights.
    pub const USUAL_GAP: f64 = 1.5;

    /// An endless level floor.
    pub fn flat() -> Self {
        Self::build(Shape::Flat, Self::USUAL_GAP)
    }

    /// The course called `flat`, `ledge`, `gap` or `ledge-and-gap`.
    pub fn find(name: &str) -> Result<Self, Error> {
        let index = lookup("course", name, &Shape::NAMED.map(Shape::name))?;
        Ok(Self::build(Shape::NAMED[index], Self::USUAL_GAP))
    }

    /// A level. It has no [`Self::floors`], and its name is `level`.
    pub fn in_level(level: Level) -> Self {
        Self { level: Some(level), ..Self::build(Shape::Level, Self::USUAL_GAP) }
    }

    /// The level, if it is one.
    pub fn level(&self) -> Option<&Level> {
        self.level.as_ref()
    }

    /// The same course with its gap, if it has one, from 0.25 to 30 body heights wide.
    /// A level refuses this.
    pub fn with_gap(&self, width: f64) -> Result<Self, Error> {
        if self.level.is_some() {
            return Err(Error::new("gap", "a level has no gap to set. Draw one in its rows.")
                .of_kind(ErrorKind::Conflict));
        }
        if !(0.25..=30.0).contains(&width) {
            let advice = "Use a number from 0.25 to 30 body heights.";
            return Err(Error::new("gap", format!("{} is not accepted. {advice}", Exact(width))));
        }
        Ok(Self::build(self.shape, width))
    }

    fn build(shape: Shape, gap: f64) -> Self {
        const LOWER: f64 = -0.75;
        let floors = match shape {
            Shape::Flat => vec![floor(-FAR, FAR, 0.0)],
            Shape::Ledge => vec![floor(-2.0, 2.0, 0.0), floor(-FAR, FAR, LOWER)],
            Shape::Gap => vec![floor(-FAR, 3.0, 0.0), floor(3.0 + gap, FAR, 0.0)],
            Shape::LedgeAndGap => {
                vec![floor(-FAR, 2.0, 0.0), floor(2.0, 6.0, LOWER), floor(6.0 + gap, FAR, LOWER)]
            }
            Shape::Level => Vec::new(),
        };
        Self { shape, gap, floors, level: None }
    }

    /// The width that a gap has, in body heights.
    pub fn gap(&self) -> f64 {
        self.gap
    }

    /// The name that [`Self::find`] takes, or `level`.
    pub fn name(&self) -> &'static str {
        self.shape.name()
    }

    /// Whether it is one endless level floor.
    pub fn is_flat(&self) -> bool {
        self.shape == Shape::Flat
    }

    /// Every floor.
    pub fn floors(&self) -> &[Floor] {
        &self.floors
    }
}
