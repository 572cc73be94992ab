//! A Tiled map, in the shape of its JSON. `tmx.rs` reads the XML into the same shape.

use std::collections::HashMap;
use std::rc::Rc;

use jump_core::Error;
use jump_core::spelling::Quoted;
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::gids::{Data, TILE_BITS, Unpacker};
use super::grid::check_size;
use super::sheet::{self, Block, Sheet, Thing, refuse};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Map {
    pub orientation: String,
    pub infinite: bool,
    pub width: f64,
    pub height: f64,
    pub tilewidth: f64,
    pub tileheight: f64,
    pub layers: Vec<Layer>,
    pub tilesets: Vec<Tileset>,
}

/// Tiles, objects, a picture or a group.
#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Layer {
    pub name: String,
    pub offsetx: f64,
    pub offsety: f64,
    pub width: usize,
    pub height: usize,
    pub compression: String,
    pub data: Option<Data>,
    pub chunks: Option<Vec<Chunk>>,
    pub objects: Vec<Object>,
    pub layers: Vec<Layer>,
}

#[derive(Deserialize)]
pub struct Chunk {
    pub x: i64,
    pub y: i64,
    pub width: usize,
    pub height: usize,
    pub data: Data,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Object {
    pub name: String,
    /// Tiled 1.9 alone calls it `class`.
    pub r#type: String,
    pub class: String,
    pub template: String,
    pub x: f64,
    pub y: f64,
    pub width: f64,
    pub height: f64,
    pub gid: Option<u32>,
    pub polygon: Option<IgnoredAny>,
    pub polyline: Option<IgnoredAny>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Tileset {
    pub firstgid: u32,
    pub source: Option<String>,
    pub tiles: Tiles,
}

#[derive(Deserialize)]
#[serde(untagged)]
pub enum Tiles {
    Listed(Vec<TileFacts>),
    /// Before Tiled 1.2 they were an object, of which nothing is read.
    Old(IgnoredAny),
}

impl Default for Tiles {
    fn default() -> Self {
        Self::Listed(Vec::new())
    }
}

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct TileFacts {
    pub id: u32,
    pub r#type: String,
    pub class: String,
    /// Its collision shapes.
    pub objectgroup: Layer,
}

pub fn is_a_tileset() -> Error {
    refuse("it is a Tiled tileset. Choose the map, which opens without it.")
}

impl Map {
    pub fn into_sheet(self) -> Result<Sheet, Error> {
        if !matches!(self.orientation.as_str(), "orthogonal" | "") {
            let kind = Quoted(&self.orientation);
            return Err(refuse(format!(
                "the map is {kind}, and only an orthogonal one can be played."
            )));
        }
        let tile = [self.tilewidth, self.tileheight];
        let mut sheet = Sheet::default();
        if !self.infinite {
            check_size([self.width, self.height])?;
            sheet.size = Some([self.width * tile[0], self.height * tile[1]]);
        }
        if self.tilesets.iter().any(|tileset| tileset.source.is_some()) {
            let note = "Its tileset is another file, so any slopes in it play as whole blocks.";
            sheet.notes.push(note.into());
        }
        let kinds = Rc::new(self.tilesets.iter().flat_map(Tileset::kinds).collect());
        let mut reader = Reader { sheet, tile, kinds, unpacker: Unpacker::new() };
        reader.add(self.layers, "", [0.0; 2])?;
        Ok(reader.sheet)
    }
}

impl Tileset {
    /// The name of each tile that has a class, or a shape that makes it a slope.
    fn kinds(&self) -> impl Iterator<Item = (u32, String)> {
        let tiles = if let Tiles::Listed(tiles) = &self.tiles { &tiles[..] } else { &[] };
        tiles.iter().map(|tile| {
            let is_slope = tile.objectgroup.objects.iter().any(|shape| shape.polygon.is_some());
            let name =
                format!("{}{} {}", tile.r#type, tile.class, if is_slope { "slope" } else { "" });
            (self.firstgid.saturating_add(tile.id), name.trim().into())
        })
    }
}

struct Reader {
    sheet: Sheet,
    tile: [f64; 2],
    kinds: Rc<HashMap<u32, String>>,
    unpacker: Unpacker,
}

impl Reader {
    /// `groups` and `offset` are what the layers inherit.
    fn add(&mut self, layers: Vec<Layer>, groups: &str, offset: [f64; 2]) -> Result<(), Error> {
        for layer in layers {
            let name = format!("{groups}{}", layer.name);
            let offset = [offset[0] + layer.offsetx, offset[1] + layer.offsety];
            for object in layer.objects {
                self.add_thing(object, &name, offset);
            }
            let (width, height) = (layer.width, layer.height);
            let whole = layer.data.map(|data| vec![Chunk { x: 0, y: 0, width, height, data }]);
            if let Some(chunks) = layer.chunks.or(whole) {
                let tiles = sheet::Layer {
                    name: name.clone(),
                    tile: self.tile,
                    offset,
                    kinds: self.kinds.clone(),
                    ..Default::default()
                };
                self.add_tiles(tiles, chunks, &layer.compression)?;
            }
            self.add(layer.layers, &format!("{name}/"), offset)?;
        }
        Ok(())
    }

    fn add_tiles(
        &mut self,
        mut layer: sheet::Layer,
        chunks: Vec<Chunk>,
        compression: &str,
    ) -> Result<(), Error> {
        for Chunk { x, y, width, height, data } in chunks {
            let kinds = self.unpacker.unpack(data, compression)?;
            if width.checked_mul(height) != Some(kinds.len()) {
                let (name, count) = (Quoted(&layer.name), kinds.len());
                return Err(refuse(format!(
                    "the layer {name} has {count} tiles, and should have {width} × {height}."
                )));
            }
            layer.blocks.push(Block { corner: [x, y], width, kinds });
        }
        self.sheet.layers.push(layer);
        Ok(())
    }

    fn add_thing(&mut self, object: Object, layer: &str, [left, top]: [f64; 2]) {
        let picture = object.gid.and_then(|gid| self.kinds.get(&(gid & TILE_BITS)));
        let template = object.template.rsplit('/').next().and_then(|file| file.split('.').next());
        let names: [&str; 5] = [
            &object.name,
            &object.r#type,
            &object.class,
            picture.map_or("", String::as_str),
            template.unwrap_or(""),
        ];
        // A picture stands on its y, and a shape hangs from it.
        let bottom = if object.gid.is_some() { object.y } else { object.y + object.height };
        let has_outline = object.polygon.or(object.polyline).is_some();
        self.sheet.things.push(Thing {
            name: names.join(" ").split_whitespace().collect::<Vec<_>>().join(" "),
            layer: layer.into(),
            feet: [
                left + object.x + object.width / 2.0,
                top + bottom - if object.height > 0.0 { 0.5 } else { 0.0 },
            ],
            is_shape: object.gid.is_none() && (has_outline || object.width > 0.0),
        });
    }
}
