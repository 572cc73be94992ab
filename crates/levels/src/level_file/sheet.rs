//! One level of a file, whatever its format. Places are in pixels, with y down.

use std::collections::HashMap;
use std::rc::Rc;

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
    pub blocks: Vec<Block>,
    /// What each kind of cell is called, where the file says.
    pub kinds: Rc<HashMap<u32, String>>,
}

/// A rectangle of cells as the file gives them, so that a layer too large to play costs no more.
pub struct Block {
    /// Its top left cell.
    pub corner: [i64; 2],
    pub width: usize,
    /// Row by row, with 0 for an empty cell.
    pub kinds: Vec<u32>,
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
    /// The filled cells.
    pub fn cells(&self) -> impl Iterator<Item = Cell> {
        self.blocks.iter().flat_map(Block::cells)
    }

    pub fn is_empty(&self) -> bool {
        self.cells().next().is_none()
    }

    pub fn centre(&self, cell: &Cell) -> [f64; 2] {
        [0, 1].map(|axis| (cell.at[axis] as f64 + 0.5) * self.tile[axis] + self.offset[axis])
    }

    pub fn kind_of(&self, cell: &Cell) -> &str {
        self.kinds.get(&cell.kind).map_or("", String::as_str)
    }
}

impl Block {
    fn cells(&self) -> impl Iterator<Item = Cell> {
        let [left, top] = self.corner;
        self.kinds.iter().enumerate().filter(|&(_, &kind)| kind != 0).map(move |(index, &kind)| {
            let [x, y] = [index % self.width, index / self.width].map(|it| it as i64);
            Cell { at: [left.saturating_add(x), top.saturating_add(y)], kind }
        })
    }
}

pub fn refuse(problem: impl Into<String>) -> Error {
    Error::new("file", problem.into())
}
