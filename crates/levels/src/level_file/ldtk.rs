//! An LDtk project, or one of its levels saved apart.

use jump_core::Error;
use serde::Deserialize;

use super::sheet::{self, Cell, Sheet, Thing, cells, refuse};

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
        let mut sheet = Sheet { size: Some([level.px_wid, level.px_hei]), ..Sheet::default() };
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
            let cell = |Picture { px }: &Picture| Cell {
                at: px.map(|px| (px / self.tile).round() as i64),
                kind: 1,
            };
            layer.cells = self.grid_tiles.iter().chain(&self.auto_layer_tiles).map(cell).collect();
            // Pictures may be stacked.
            layer.cells.sort_unstable_by_key(|cell| cell.at);
            layer.cells.dedup_by_key(|cell| cell.at);
            return Ok(layer);
        }
        if self.columns.checked_mul(self.rows) != Some(self.int_grid_csv.len()) {
            let problem = "is damaged, or from before LDtk 0.8. Save the project again.";
            return Err(refuse(format!("the layer {} {problem}", self.name)));
        }
        layer.cells = cells(self.int_grid_csv.clone(), self.columns, [0; 2]).collect();
        let own = definitions.layers.iter().filter(|definition| definition.identifier == self.name);
        let values = own.flat_map(|definition| &definition.int_grid_values);
        layer.kinds = values.filter_map(|it| Some((it.value, it.identifier.clone()?))).collect();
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
