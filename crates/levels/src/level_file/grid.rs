//! Our tiles, while they are being filled in.

use jump_core::{Error, ErrorKind, Level, Tile};

/// A scene holds 64 KB, and this leaves some of it for the lanes.
const MOST_BYTES: usize = 62_000;

pub struct Grid {
    width: usize,
    tiles: Vec<Vec<Tile>>,
}

/// Refuses a size that no level can have, before any work is done on it.
pub fn check_size([width, height]: [f64; 2]) -> Result<[usize; 2], Error> {
    let size = [width, height].map(|side| side as usize);
    // Each row has two quotes and a comma.
    let fits =
        size.iter().all(|&side| side <= Level::MAX_SIDE) && (size[0] + 3) * size[1] <= MOST_BYTES;
    if !fits {
        let problem = format!(
            "it is too large, at {width} × {height} tiles. The limit is 1,024 a side, and about \
             60,000 in all. Save a part of it."
        );
        return Err(Error::new("level", problem).of_kind(ErrorKind::TooLarge));
    }
    if size.contains(&0) { Err(Error::new("level", "it has no tiles.")) } else { Ok(size) }
}

impl Grid {
    pub fn new([width, height]: [usize; 2]) -> Self {
        Self { width, tiles: vec![vec![Tile::Air; width]; height] }
    }

    /// Our own format, and its start if it has one.
    pub fn from_rows(rows: &[&str]) -> Result<(Self, Option<[i64; 2]>), Error> {
        let has_start = rows.iter().any(|row| row.contains('S'));
        let stand_in = (!has_start && !rows.is_empty()).then_some("S");
        let level = Level::parse(&rows.iter().copied().chain(stand_in).collect::<Vec<_>>())?;
        let mut grid = Self::new(check_size([level.width() as f64, rows.len() as f64])?);
        for (row, tiles) in (0..).zip(&mut grid.tiles) {
            for (column, tile) in (0..).zip(tiles) {
                *tile = level.tile(column, row);
            }
        }
        Ok((grid, has_start.then(|| level.start().map(|index| index as i64))))
    }

    fn get(&self, [column, row]: [i64; 2]) -> Option<Tile> {
        self.tiles.get(usize::try_from(row).ok()?)?.get(usize::try_from(column).ok()?).copied()
    }

    /// Fills a place that is inside the level and empty, and returns whether it was.
    pub fn fill(&mut self, place: [i64; 2], tile: Tile) -> bool {
        let is_free = self.get(place) == Some(Tile::Air);
        if is_free {
            self.tiles[place[1] as usize][place[0] as usize] = tile;
        }
        is_free
    }

    /// The lowest place to stand, with room for a head, in the first column that has one. The top of
    /// a thin wall is taken only for want of any wider floor.
    pub fn guess_start(&mut self) -> [usize; 2] {
        let is_air = |place| self.get(place) == Some(Tile::Air);
        let is_good = |&[column, row]: &[i64; 2]| {
            matches!(self.get([column, row + 1]), Some(Tile::Solid | Tile::Platform))
                && is_air([column, row])
                && self.get([column, row - 1]).is_none_or(|above| above != Tile::Solid)
        };
        let rows = self.tiles.len() as i64;
        let places = || (0..self.width as i64).flat_map(|x| (0..rows).rev().map(move |y| [x, y]));
        let wide = places().find(|&[x, y]| is_good(&[x, y]) && is_good(&[x + 1, y]));
        let first_floor = (0..).zip(&self.tiles[0]).find(|(_, tile)| **tile == Tile::Solid);
        let on_top = [first_floor.map_or(0, |(column, _)| column), 0];
        self.place_start(wide.or_else(|| places().find(is_good)).unwrap_or(on_top))
    }

    /// The first air at or above `wanted`. If the column is full to the top, the level grows a row.
    pub fn place_start(&mut self, [column, row]: [i64; 2]) -> [usize; 2] {
        let column = column.clamp(0, self.width as i64 - 1) as usize;
        let row = row.clamp(0, self.tiles.len() as i64 - 1) as usize;
        let free = (0..=row).rfind(|&row| self.tiles[row][column] == Tile::Air);
        if free.is_none() {
            self.tiles.insert(0, vec![Tile::Air; self.width]);
        }
        [column, free.unwrap_or(0)]
    }

    pub fn rows(&self, [column, row]: [usize; 2]) -> Result<Vec<String>, Error> {
        let spell = |tiles: &Vec<Tile>| tiles.iter().map(|tile| tile.symbol()).collect();
        let mut rows: Vec<String> = self.tiles.iter().map(spell).collect();
        rows[row].replace_range(column..=column, "S");
        Level::parse(&rows.iter().map(String::as_str).collect::<Vec<_>>())?;
        Ok(rows)
    }
}
