//! An LDtk project, or one of its levels saved apart.

use std::rc::Rc;

use jump_core::Error;
use serde::Deserialize;

use super::grid::check_size;
use super::sheet::{self, Block, Sheet, Thing, refuse};

#[derive(Default, Deserialize)]
#[serde(default)]
pub struct Project {
    defs: Definitions,
    levels: Vec<Level>,
    worlds: Vec<World>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Definitions {
    layers: Vec<LayerDefinition>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct LayerDefinition {
    identifier: String,
    int_grid_values: Vec<GridValue>,
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct GridValue {
    value: u32,
    identifier: Option<String>,
}

#[derive(Deserialize)]
struct World {
    levels: Vec<Level>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
pub struct Level {
    identifier: String,
    px_wid: f64,
    px_hei: f64,
    external_rel_path: Option<String>,
    layer_instances: Option<Vec<Layer>>,
}

#[derive(Default, Deserialize)]
#[serde(default, rename_all = "camelCase")]
struct Layer {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__type")]
    kind: String,
    #[serde(rename = "__cWid")]
    columns: usize,
    #[serde(rename = "__cHei")]
    rows: usize,
    #[serde(rename = "__gridSize")]
    tile: f64,
    #[serde(rename = "__pxTotalOffsetX")]
    left: f64,
    #[serde(rename = "__pxTotalOffsetY")]
    top: f64,
    int_grid_csv: Vec<u32>,
    grid_tiles: Vec<Picture>,
    auto_layer_tiles: Vec<Picture>,
    entity_instances: Vec<Entity>,
}

#[derive(Deserialize)]
struct Picture {
    px: [f64; 2],
}

#[derive(Default, Deserialize)]
#[serde(default)]
struct Entity {
    #[serde(rename = "__identifier")]
    name: String,
    #[serde(rename = "__pivot")]
    pivot: [f64; 2],
    px: [f64; 2],
    width: f64,
    height: f64,
}

impl From<Level> for Project {
    fn from(level: Level) -> Self {
        Self { levels: vec![level], ..Self::default() }
    }
}

impl Project {
    fn every_level(&self) -> impl Iterator<Item = &Level> {
        self.levels.iter().chain(self.worlds.iter().flat_map(|world| &world.levels))
    }

    pub fn level_names(&self) -> Vec<String> {
        self.every_level().map(|level| level.identifier.clone()).collect()
    }

    pub fn into_sheet(self, index: usize) -> Result<Sheet, Error> {
        let level = self
            .every_level()
            .nth(index)
            .ok_or_else(|| refuse("the project has no such level."))?;
        let Some(layers) = &level.layer_instances else {
            let file = level.external_rel_path.as_deref().unwrap_or("an .ldtkl file");
            return Err(refuse(format!("the project keeps its levels apart. Choose {file}.")));
        };
        let size = [level.px_wid, level.px_hei];
        // Whichever layer is solid, the level is at least as many tiles as on the coarsest grid.
        let grids = layers.iter().filter(|layer| layer.kind != "Entities").map(|layer| layer.tile);
        if let Some(tile) = grids.filter(|&tile| tile > 0.0).reduce(f64::max) {
            check_size(size.map(|side| (side / tile).ceil()))?;
        }
        let mut sheet = Sheet { size: Some(size), ..Sheet::default() };
        for layer in layers {
            if layer.kind == "Entities" {
                sheet
                    .things
                    .extend(layer.entity_instances.iter().map(|entity| entity.thing(layer)));
            } else {
                sheet.layers.push(layer.tiles(&self.defs)?);
            }
        }
        if self.defs.layers.is_empty() {
            let note = "Its project has the names of its values, so here even ladders are solid.";
            sheet.notes.push(note.into());
        }
        Ok(sheet)
    }
}

impl Layer {
    fn tiles(&self, definitions: &Definitions) -> Result<sheet::Layer, Error> {
        let (name, is_data) = (self.name.clone(), self.kind == "IntGrid");
        let (tile, offset) = ([self.tile; 2], [self.left, self.top]);
        let mut layer = sheet::Layer { name, tile, offset, is_data, ..Default::default() };
        if !is_data {
            let place = |Picture { px }: &Picture| px.map(|px| (px / self.tile).round() as i64);
            let mut places: Vec<_> =
                self.grid_tiles.iter().chain(&self.auto_layer_tiles).map(place).collect();
            // Pictures may be stacked.
            places.sort_unstable();
            places.dedup();
            let block = |corner| Block { corner, width: 1, kinds: vec![1] };
            layer.blocks = places.into_iter().map(block).collect();
            return Ok(layer);
        }
        if self.columns.checked_mul(self.rows) != Some(self.int_grid_csv.len()) {
            let problem = "is damaged, or from before LDtk 0.8. Save the project again.";
            return Err(refuse(format!("the layer {} {problem}", self.name)));
        }
        let kinds = self.int_grid_csv.clone();
        layer.blocks = vec![Block { corner: [0; 2], width: self.columns, kinds }];
        let own = definitions.layers.iter().filter(|definition| definition.identifier == self.name);
        let values = own.flat_map(|definition| &definition.int_grid_values);
        let names = values.filter_map(|it| Some((it.value, it.identifier.clone()?)));
        layer.kinds = Rc::new(names.collect());
        Ok(layer)
    }
}

impl Entity {
    fn thing(&self, layer: &Layer) -> Thing {
        let x = layer.left + self.px[0] + (0.5 - self.pivot[0]) * self.width;
        let y = layer.top + self.px[1] + (1.0 - self.pivot[1]) * self.height;
        Thing {
            name: self.name.clone(),
            layer: layer.name.clone(),
            feet: [x, y - 0.5],
            is_shape: false,
        }
    }
}
