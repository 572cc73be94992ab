//! One level of a file, whatever its format. Places are in pixels, with y down.

use jump_core::Error;

#[derive(Default)]
pub struct Sheet {
    /// Its width and height, unless it is endless and so as large as what is on it.
    pub size: Option<[f64; 2]>,
    pub layers: Vec<Layer>,
    pub things: Vec<Thing>,
    /// What its reader has to say of it.
    pub notes: Vec<String>,
}

#[derive(Default)]
pub struct Layer {
    /// With those of the groups that it is in, as "Level/Ground".
    pub name: String,
    pub tile: [f64; 2],
    pub offset: [f64; 2],
    /// Whether its cells are values that were painted for the game to read, and not pictures.
    pub is_data: bool,
    pub cells: Vec<Cell>,
    /// What each kind of cell is called, where the file says.
    pub kinds: std::collections::HashMap<u32, String>,
}

#[derive(Clone, Copy)]
pub struct Cell {
    pub at: [i64; 2],
    pub kind: u32,
}

/// An object or an entity.
pub struct Thing {
    pub name: String,
    pub layer: String,
    /// The middle of its lowest edge, or just above.
    pub feet: [f64; 2],
    /// Whether it is a drawn shape, as a collider might be, and not a point or a picture.
    pub is_shape: bool,
}

impl Layer {
    pub fn centre(&self, cell: &Cell) -> [f64; 2] {
        [0, 1].map(|axis| (cell.at[axis] as f64 + 0.5) * self.tile[axis] + self.offset[axis])
    }

    pub fn kind_of(&self, cell: &Cell) -> &str {
        self.kinds.get(&cell.kind).map_or("", String::as_str)
    }
}

/// The filled cells of a block `width` wide, whose top left is at `corner`.
pub fn cells(kinds: Vec<u32>, width: usize, corner: [i64; 2]) -> impl Iterator<Item = Cell> {
    let place = move |index: usize| [(index % width) as i64, (index / width) as i64];
    kinds.into_iter().enumerate().filter(|&(_, kind)| kind != 0).map(move |(index, kind)| {
        let [x, y] = place(index);
        Cell { at: [corner[0].saturating_add(x), corner[1].saturating_add(y)], kind }
    })
}

pub fn refuse(problem: impl Into<String>) -> Error {
    Error::new("file", problem.into())
}
