//! Colours, named by role. `www/lib/palette.json` gives each role its values, for the page and the
//! canvas alike.

use strum::VariantArray;

/// A lane's colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, VariantArray)]
pub enum Hue {
    Orange,
    Blue,
    Green,
    Pink,
    Violet,
    Ochre,
    Teal,
    Red,
    Slate,
}

/// A colour's role. The theme gives it a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Ink {
    Paper,
    Text,
    Muted,
    Grid,
    /// The wash behind held frames, and its edge.
    Hold,
    HoldEdge,
    Eye,
    Pupil,
    Lane(Hue),
    /// A level's scenery.
    Sky,
    Hill,
    Earth,
    Grass,
    Coin,
    Cloud,
}

impl Ink {
    /// The stylesheet's name for each ink, in the order of [`Self::index`].
    pub const NAMES: [&str; 23] = [
        "paper",
        "text",
        "muted",
        "grid",
        "hold",
        "hold-edge",
        "eye",
        "pupil",
        "orange",
        "blue",
        "green",
        "pink",
        "violet",
        "ochre",
        "teal",
        "red",
        "slate",
        "sky",
        "hill",
        "earth",
        "grass",
        "coin",
        "cloud",
    ];

    pub fn name(self) -> &'static str {
        Self::NAMES[self.index()]
    }

    pub fn index(self) -> usize {
        match self {
            Self::Paper => 0,
            Self::Text => 1,
            Self::Muted => 2,
            Self::Grid => 3,
            Self::Hold => 4,
            Self::HoldEdge => 5,
            Self::Eye => 6,
            Self::Pupil => 7,
            Self::Lane(hue) => 8 + hue as usize,
            Self::Sky => 17,
            Self::Hill => 18,
            Self::Earth => 19,
            Self::Grass => 20,
            Self::Coin => 21,
            Self::Cloud => 22,
        }
    }
}
