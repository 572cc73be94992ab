//! The one table of tiles. Levels are read and written by it, and the site's editors are built
//! from it.

/// What fills one square of a [`Level`](crate::Level).
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Tile {
    /// `.` or a space.
    Air,
    /// `#`.
    Solid,
    /// `=`: a floor from above only.
    Platform,
    /// `G`.
    Goal,
    /// `o`.
    Coin,
    /// `^`: spikes, which fill the middle half of the tile's lower half.
    Hazard,
}

/// A character that a level's rows may hold, and what it means.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct TileSymbol {
    /// The character.
    pub symbol: char,
    /// What fills the square. The start is air.
    pub tile: Tile,
    /// What programs and error messages call it.
    pub id: &'static str,
    /// What a player calls it.
    pub name: &'static str,
    /// Where it comes in an editor's palette and legend, counted from 1.
    pub order: u8,
}

impl TileSymbol {
    /// Where the jumper starts. A level has exactly one.
    pub const START: Self = Self::new('S', Tile::Air, "start", "Start", 6);

    /// Every symbol, in the order that an error message lists them.
    pub const ALL: &[Self] = &[
        Self::new('#', Tile::Solid, "solid", "Solid", 1),
        Self::new('.', Tile::Air, "air", "Air", 7),
        Self::new('=', Tile::Platform, "platform", "Plank", 2),
        Self::START,
        Self::new('G', Tile::Goal, "goal", "Flag", 5),
        Self::new('o', Tile::Coin, "coin", "Coin", 3),
        Self::new('^', Tile::Hazard, "hazard", "Spikes", 4),
    ];

    const fn new(
        symbol: char,
        tile: Tile,
        id: &'static str,
        name: &'static str,
        order: u8,
    ) -> Self {
        Self { symbol, tile, id, name, order }
    }

    /// The symbols as a message offers them: "# solid, . air … or ^ hazard".
    pub(crate) fn listed() -> String {
        let mut each: Vec<_> =
            Self::ALL.iter().map(|it| format!("{} {}", it.symbol, it.id)).collect();
        let last = each.pop().unwrap_or_default();
        format!("{} or {last}", each.join(", "))
    }
}

impl Tile {
    /// The character that stands for it.
    pub fn symbol(self) -> char {
        let entry = TileSymbol::ALL.iter().find(|it| it.tile == self && **it != TileSymbol::START);
        entry.expect("every tile is in the table").symbol
    }

    pub(crate) fn from_symbol(symbol: char) -> Option<Self> {
        let entry = TileSymbol::ALL.iter().find(|it| it.symbol == symbol);
        entry.map(|it| it.tile).or((symbol == ' ').then_some(Self::Air))
    }
}
