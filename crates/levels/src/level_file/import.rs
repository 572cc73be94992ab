//! From a sheet to a level: the guesses, and the notes that own up to them.

use std::collections::BTreeMap;

use jump_core::spelling::{Quoted, lookup, same_name};
use jump_core::{Error, Tile};
use serde::Serialize;
use tsify::Tsify;

use super::grid::{Grid, check_size};
use super::role::{Role, solidity};
use super::sheet::{Layer, Sheet, Thing, refuse};

/// What the reader has settled. The rest is guessed.
#[derive(Clone, Debug, Default)]
pub struct Choices {
    /// The solid layer's name.
    pub layer: Option<String>,
    /// Which of a project's levels, from 0.
    pub level: Option<usize>,
    /// The start's column and row, from 0.
    pub start: Option<[i64; 2]>,
}

#[derive(Clone, Debug, Default, PartialEq, Serialize, Tsify)]
pub struct Imported {
    pub level: Vec<String>,
    /// What was guessed, and what was left out.
    pub notes: Vec<String>,
    /// The solid layer, and all that could be.
    pub layer: Option<String>,
    pub layers: Vec<String>,
    /// The levels of its project, if it is in one.
    pub levels: Vec<String>,
}

pub fn import(mut sheet: Sheet, choices: &Choices) -> Result<Imported, Error> {
    tell_twins_apart(&mut sheet.layers);
    let solid = match &choices.layer {
        Some(name) => find_layer(&sheet.layers, name)?,
        None => guess_solid(&sheet)?,
    };
    let mut import = Import::new(&sheet, solid)?;
    let how = if choices.layer.is_some() { "is" } else { "was guessed to be" };
    import.notes.push(format!("The solid layer {how} {}.", Quoted(&solid.name)));
    import.add_layer(solid, Role::Tile(Tile::Solid));
    for layer in sheet.layers.iter().filter(|layer| layer.name != solid.name) {
        match Role::of_path(&layer.name) {
            role @ Role::Tile(tile) if tile != Tile::Solid => import.add_layer(layer, role),
            _ if layer.is_empty() => {}
            role => import.leave_out_layer(layer, role),
        }
    }
    import.add_things(&sheet.things);
    let start = import.start(&sheet.things, choices.start);
    if solid.tile[0] != solid.tile[1] {
        let [width, height] = solid.tile;
        import.notes.push(format!("Its tiles are {width} × {height} pixels, and play as squares."));
    }
    Ok(Imported {
        level: import.grid.rows(start)?,
        notes: [import.notes, sheet.notes.clone()].concat(),
        layer: Some(solid.name.clone()),
        layers: sheet.layers.iter().map(|layer| layer.name.clone()).collect(),
        levels: Vec::new(),
    })
}

fn tell_twins_apart(layers: &mut [Layer]) {
    let mut seen = BTreeMap::new();
    for layer in layers {
        let count = seen.entry(layer.name.clone()).and_modify(|count| *count += 1).or_insert(1);
        if *count > 1 {
            layer.name = format!("{} ({count})", layer.name);
        }
    }
}

fn find_layer<'a>(layers: &'a [Layer], name: &str) -> Result<&'a Layer, Error> {
    let names: Vec<_> = layers.iter().map(|layer| layer.name.as_str()).collect();
    let is_its_end = |path: &&str| path.rsplit('/').next().is_some_and(|own| same_name(own, name));
    let index = match names.iter().position(|&known| known == name) {
        Some(exact) => exact,
        None => {
            lookup("layer", name, &names).or_else(|e| names.iter().position(is_its_end).ok_or(e))?
        }
    };
    Ok(&layers[index])
}

/// By its name, or else by being data, or else by having the most floor to stand on.
fn guess_solid(sheet: &Sheet) -> Result<&Layer, Error> {
    let rank = |layer: &Layer| {
        let may_be = matches!(Role::of_path(&layer.name), Role::Tile(Tile::Solid) | Role::Unknown);
        (may_be, solidity(&layer.name), layer.is_data)
    };
    let floors = |layer: &&Layer| {
        let filled: rustc_hash::FxHashSet<_> = layer.cells().map(|cell| cell.at).collect();
        let is_floor = |&&[x, y]: &&[i64; 2]| y != 0 && !filled.contains(&[x, y.saturating_sub(1)]);
        filled.iter().filter(is_floor).count()
    };
    let fits = |layer: &&Layer| {
        let (_, size) = extent(sheet, layer.tile, layer.cells().map(|cell| layer.centre(&cell)));
        check_size(size).is_ok()
    };
    let mut likeliest: Vec<_> = sheet.layers.iter().filter(|layer| !layer.is_empty()).collect();
    let best = likeliest.iter().map(|layer| rank(layer)).max();
    likeliest.retain(|layer| Some(rank(layer)) == best);
    // Counting floors is slow, and is wasted on a sheet that will be refused whichever wins.
    let solid = if likeliest.len() > 1 && likeliest.iter().any(fits) {
        likeliest.into_iter().rev().max_by_key(floors)
    } else {
        likeliest.first().copied()
    };
    solid.ok_or_else(|| {
        refuse(if sheet.things.is_empty() {
            "it has no tiles."
        } else {
            "it has only objects, and object shapes can't be played. Paint the ground as tiles."
        })
    })
}

struct Import {
    grid: Grid,
    tile: [f64; 2],
    /// The sheet's place for the level's top left corner.
    corner: [f64; 2],
    notes: Vec<String>,
}

impl Import {
    fn new(sheet: &Sheet, solid: &Layer) -> Result<Self, Error> {
        let tile = solid.tile;
        if !tile.iter().all(|&side| side > 0.0) {
            return Err(refuse("its tiles have no size."));
        }
        let (corner, size) = extent(sheet, tile, played_points(sheet, solid));
        Ok(Self { grid: Grid::new(check_size(size)?), tile, corner, notes: Vec::new() })
    }

    fn place(&self, point: [f64; 2]) -> [i64; 2] {
        [0, 1].map(|axis| ((point[axis] - self.corner[axis]) / self.tile[axis]).floor() as i64)
    }

    /// A tile's own name may overrule its layer's `role`, as a ladder's does among walls.
    fn add_layer(&mut self, layer: &Layer, role: Role) {
        let mut kinds: BTreeMap<&str, (Role, usize)> = BTreeMap::new();
        let mut lost = 0;
        for cell in layer.cells() {
            let name = layer.kind_of(&cell);
            let (own, count) = kinds.entry(name).or_insert_with(|| match Role::of(name) {
                Role::Unknown | Role::Start | Role::Tile(Tile::Solid) => (role, 0),
                own => (own, 0),
            });
            *count += 1;
            let tile = match *own {
                Role::Tile(tile) => tile,
                Role::Slope => Tile::Solid,
                _ => continue,
            };
            lost += usize::from(!self.grid.fill(self.place(layer.centre(&cell)), tile));
        }
        let whose = Quoted(&layer.name);
        if role != Role::Tile(Tile::Solid) && !layer.is_empty() {
            self.notes.push(format!("The layer {whose} {}.", fate(role)));
        }
        for (name, (own, count)) in kinds.into_iter().filter(|(_, (own, _))| *own != role) {
            self.notes.push(format!("In {whose}, {} ({count}) {}.", Quoted(name), fate(own)));
        }
        if lost > 0 {
            let note = format!("Of the tiles in {whose}, {lost} are under others or off the map.");
            self.notes.push(note);
        }
        if (0..2).any(|axis| layer.offset[axis] % self.tile[axis] != 0.0) {
            self.notes.push(format!("The offset of {whose} is rounded to whole tiles."));
        }
    }

    fn leave_out_layer(&mut self, layer: &Layer, role: Role) {
        let why = match role {
            Role::Scenery => "is left out, as scenery",
            Role::Slope => "is left out, as slopes can't be played",
            Role::Unplayable => fate(role),
            _ => "is left out, as only one layer is solid",
        };
        self.notes.push(format!("The layer {} {why}.", Quoted(&layer.name)));
    }

    /// Coins and goals are kept, and the rest are counted by layer.
    fn add_things(&mut self, things: &[Thing]) {
        let mut left_out: BTreeMap<&str, Vec<&Thing>> = BTreeMap::new();
        for thing in things {
            let is_kept = match role_of(thing) {
                Role::Start => true,
                Role::Tile(tile @ (Tile::Coin | Tile::Goal)) => {
                    self.grid.fill(self.place(thing.feet), tile)
                }
                _ => false,
            };
            if !is_kept {
                left_out.entry(&thing.layer).or_default().push(thing);
            }
        }
        for (layer, things) in left_out {
            let kind =
                if things.iter().any(|thing| thing.is_shape) { "Object shapes" } else { "Objects" };
            let mut names: Vec<_> = things.iter().map(|thing| thing.name.trim()).collect();
            names.sort_unstable();
            names.dedup();
            let named = names.iter().filter(|name| !name.is_empty()).take(6);
            let list: String = named.map(|name| format!(", {}", Quoted(name))).collect();
            let (layer, count) = (Quoted(layer), things.len());
            self.notes.push(format!(
                "{kind} can't be played. Left out of {layer}: {count} in all{list}."
            ));
        }
    }

    fn start(&mut self, things: &[Thing], chosen: Option<[i64; 2]>) -> [usize; 2] {
        if let Some(chosen) = chosen {
            return self.grid.place_start(chosen);
        }
        let marker = things.iter().find(|thing| role_of(thing) == Role::Start);
        let (start, why) = match marker {
            Some(thing) => {
                let name = if thing.name.trim().is_empty() { &thing.layer } else { &thing.name };
                (
                    self.grid.place_start(self.place(thing.feet)),
                    format!("at {}", Quoted(name.trim())),
                )
            }
            None => (self.grid.guess_start(), "the leftmost place to stand".into()),
        };
        let [column, row] = start.map(|index| index + 1);
        self.notes
            .insert(1, format!("The start was guessed to be {why}: column {column}, row {row}."));
        start
    }
}

fn role_of(thing: &Thing) -> Role {
    match Role::of(&thing.name) {
        Role::Unknown => Role::of_path(&thing.layer),
        own => own,
    }
}

fn fate(role: Role) -> &'static str {
    match role {
        Role::Tile(Tile::Platform) => "plays as floors from above only",
        Role::Tile(Tile::Hazard) => "plays as hazards",
        Role::Tile(Tile::Coin) => "plays as coins",
        Role::Tile(Tile::Goal) => "plays as the goal",
        Role::Slope => "plays as whole blocks, as slopes can't be played",
        Role::Scenery => "is left out, as scenery",
        _ => "is left out, as it can't be played",
    }
}

/// The middle of each cell, and the feet of each thing, that will be in the level.
fn played_points(sheet: &Sheet, solid: &Layer) -> impl Iterator<Item = [f64; 2]> {
    let is_played = |role| {
        matches!(
            role,
            Role::Start | Role::Tile(Tile::Platform | Tile::Hazard | Tile::Coin | Tile::Goal)
        )
    };
    let layers = sheet
        .layers
        .iter()
        .filter(move |layer| layer.name == solid.name || is_played(Role::of_path(&layer.name)));
    let cells = layers.flat_map(|layer| layer.cells().map(|cell| layer.centre(&cell)));
    let things = sheet.things.iter().filter(move |thing| is_played(role_of(thing)));
    cells.chain(things.map(|thing| thing.feet))
}

/// A sheet's top left corner, and its size in tiles. An endless one is cut to fit `points`.
fn extent(
    sheet: &Sheet,
    tile: [f64; 2],
    points: impl Iterator<Item = [f64; 2]>,
) -> ([f64; 2], [f64; 2]) {
    if let Some(size) = sheet.size {
        return ([0.0; 2], [0, 1].map(|axis| (size[axis] / tile[axis]).ceil()));
    }
    let (mut low, mut high) = ([f64::INFINITY; 2], [f64::NEG_INFINITY; 2]);
    for point in points {
        for axis in 0..2 {
            let index = (point[axis] / tile[axis]).floor();
            (low[axis], high[axis]) = (low[axis].min(index), high[axis].max(index));
        }
    }
    let size = [0, 1].map(|axis| (high[axis] - low[axis] + 1.0).max(0.0));
    ([0, 1].map(|axis| low[axis] * tile[axis]), size)
}
