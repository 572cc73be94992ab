//! Tells the formats apart.

use jump_core::{Error, ErrorKind, Level};
use serde::Deserialize;
use serde::de::IgnoredAny;

use super::grid::{Grid, check_size};
use super::import::{Choices, Imported, import};
use super::sheet::refuse;
use super::{gids, ldtk, tiled, tmx};

/// In bytes, before decompression or after.
pub const LARGEST_FILE: usize = gids::MOST_BYTES;

/// The fields that say what a JSON file is.
#[derive(Deserialize)]
#[serde(rename_all = "camelCase")]
struct Marks {
    layers: Option<IgnoredAny>,
    levels: Option<IgnoredAny>,
    layer_instances: Option<IgnoredAny>,
    tilecount: Option<IgnoredAny>,
    /// A Tiled map's size, so that one that is too large is refused before its tiles are read.
    width: Option<f64>,
    height: Option<f64>,
    infinite: Option<bool>,
}

pub fn read_level_file(text: &str, choices: &Choices) -> Result<Imported, Error> {
    if text.len() > LARGEST_FILE {
        return Err(gids::too_large());
    }
    let start = text.trim_start();
    if start.starts_with('<') {
        return import(tmx::read(start)?.into_sheet()?, choices);
    }
    if !start.starts_with('{') {
        return read_text(text, choices);
    }
    match parse(start)? {
        Marks { layers: Some(_), width, height, infinite, .. } => {
            if let (Some(width), Some(height), None | Some(false)) = (width, height, infinite) {
                check_size([width, height])?;
            }
            import(parse::<tiled::Map>(start)?.into_sheet()?, choices)
        }
        Marks { levels: Some(_), .. } => read_ldtk(parse(start)?, choices),
        Marks { layer_instances: Some(_), .. } => {
            read_ldtk(parse::<ldtk::Level>(start)?.into(), choices)
        }
        Marks { tilecount: Some(_), .. } => Err(tiled::is_a_tileset()),
        _ => Err(refuse("it is JSON, but neither a Tiled map nor an LDtk project.")),
    }
}

fn parse<'a, T: Deserialize<'a>>(json: &'a str) -> Result<T, Error> {
    serde_json::from_str(json).map_err(|error| {
        refuse(format!("it is cut off or damaged: {error}.")).of_kind(ErrorKind::Damaged)
    })
}

fn read_ldtk(project: ldtk::Project, choices: &Choices) -> Result<Imported, Error> {
    let levels = project.level_names();
    let index = choices.level.unwrap_or(0);
    let mut imported = import(project.into_sheet(index)?, choices)?;
    if levels.len() > 1 {
        let note =
            format!("This is {}, one of the project's {} levels.", levels[index], levels.len());
        imported.notes.insert(0, note);
    }
    Ok(Imported { levels, ..imported })
}

fn read_text(text: &str, choices: &Choices) -> Result<Imported, Error> {
    if choices.layer.is_some() {
        return Err(Error::new("layer", "plain text has no layers. Leave it out."));
    }
    if text.contains('\0') {
        return Err(refuse("it is not text. Choose a .tmx, .tmj, .json, .ldtk or .txt file."));
    }
    let (mut grid, start) = Grid::from_rows(&Level::lines(text))?;
    let mut notes = Vec::new();
    let start = match choices.start.or(start) {
        Some(start) => grid.place_start(start),
        None => {
            notes.push("There is no S, so the start is the leftmost place to stand.".into());
            grid.guess_start()
        }
    };
    Ok(Imported { level: grid.rows(start)?, notes, ..Imported::default() })
}
