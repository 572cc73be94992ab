//! The table of tiles for the site's maps and editors, with a small picture of each.

use jump_bridge::to_js;
use jump_core::{Tile, TileSymbol};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

#[derive(Serialize, Tsify)]
pub struct TileFacts {
    id: &'static str,
    symbol: String,
    name: &'static str,
    shapes: Vec<TileShape>,
}

/// Part of a tile's picture, in a square of side 1 with y down.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct TileShape {
    /// The class by which `map.css` colours it.
    layer: &'static str,
    from: [f64; 2],
    /// The rest of its SVG path, in relative steps.
    steps: &'static str,
    /// Whether it is left out under another tile of its kind.
    only_on_top: bool,
}

/// Every symbol, in the order of the palette.
#[wasm_bindgen]
pub fn tiles() -> Vec<Ts<TileFacts>> {
    let mut symbols = TileSymbol::ALL.to_vec();
    symbols.sort_by_key(|it| it.order);
    let facts = |it: &TileSymbol| {
        to_js(&TileFacts { id: it.id, symbol: it.symbol.into(), name: it.name, shapes: shapes(it) })
    };
    symbols.iter().map(facts).collect()
}

fn shapes(symbol: &TileSymbol) -> Vec<TileShape> {
    let shape = |layer, from, steps| TileShape { layer, from, steps, only_on_top: false };
    let on_top = |layer, from, steps| TileShape { layer, from, steps, only_on_top: true };
    match symbol.tile {
        Tile::Air if *symbol == TileSymbol::START => vec![
            shape("start", [0.18, 1.0], "v-.6a.32.32 0 0 1 .64 0v.6h-.22v-.18h-.2v.18z"),
            shape("eyes", [0.38, 0.42], "a.08.08 0 1 0 0-.01zm.21 0a.08.08 0 1 0 0-.01z"),
        ],
        Tile::Air => Vec::new(),
        Tile::Solid => {
            vec![shape("solid", [0.0, 0.0], "h1v1h-1z"), on_top("turf", [0.0, 0.0], "h1v.22h-1z")]
        }
        Tile::Platform => vec![shape("plank", [0.0, 0.0], "h1v.22h-1z")],
        Tile::Goal => vec![
            shape("pole", [0.15, 0.0], "h.1v1h-.1z"),
            on_top("flag", [0.25, 0.0], "l.7.3-.7.3z"),
        ],
        Tile::Coin => vec![shape("coin", [0.22, 0.5], "a.28.28 0 1 0 0-.01z")],
        Tile::Hazard => vec![shape("hazard", [0.0, 1.0], "l.25-.6.25.6.25-.6.25.6z")],
    }
}
