//! Tiled's XML.

use std::str::FromStr;

use jump_core::spelling::Quoted;
use jump_core::{Error, ErrorKind};
use roxmltree::{Document, Node, ParsingOptions};
use serde::de::IgnoredAny;

use super::gids::Data;
use super::grid::check_size;
use super::sheet::refuse;
use super::tiled::{Chunk, Layer, Map, Object, TileFacts, Tiles, Tileset, is_a_tileset};

const DEEPEST_GROUP: usize = 32;

pub fn read(xml: &str) -> Result<Map, Error> {
    // Old maps name Tiled's DTD.
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(xml, options).map_err(|error| {
        refuse(format!("it is cut off or damaged: {error}.")).of_kind(ErrorKind::Damaged)
    })?;
    let map = document.root_element();
    let infinite = map.attribute("infinite") == Some("1");
    if map.has_tag_name("map") && map.has_attribute("width") && !infinite {
        check_size([number(map, "width")?, number(map, "height")?])?;
    }
    match map.tag_name().name() {
        "map" => Ok(Map {
            orientation: text(map, "orientation"),
            infinite,
            width: number(map, "width")?,
            height: number(map, "height")?,
            tilewidth: number(map, "tilewidth")?,
            tileheight: number(map, "tileheight")?,
            layers: layers(map, 0)?,
            tilesets: each(map, "tileset", tileset)?,
        }),
        "tileset" => Err(is_a_tileset()),
        _ => Err(refuse("it is XML, but not a Tiled map.")),
    }
}

fn layers(parent: Node, depth: usize) -> Result<Vec<Layer>, Error> {
    if depth > DEEPEST_GROUP {
        return Err(refuse(format!("its groups are nested over {DEEPEST_GROUP} deep.")));
    }
    let is_layer =
        |node: &Node| matches!(node.tag_name().name(), "layer" | "objectgroup" | "group");
    parent.children().filter(is_layer).map(|node| layer(node, depth)).collect()
}

fn layer(node: Node, depth: usize) -> Result<Layer, Error> {
    let mut layer = Layer {
        name: text(node, "name"),
        offsetx: number(node, "offsetx")?,
        offsety: number(node, "offsety")?,
        width: number(node, "width")?,
        height: number(node, "height")?,
        objects: each(node, "object", object)?,
        layers: layers(node, depth + 1)?,
        ..Layer::default()
    };
    let Some(data) = child(node, "data") else { return Ok(layer) };
    let encoding = data.attribute("encoding");
    let chunk = |node: Node| {
        let (x, y) = (number(node, "x")?, number(node, "y")?);
        let (width, height) = (number(node, "width")?, number(node, "height")?);
        Ok(Chunk { x, y, width, height, data: tiles(node, encoding)? })
    };
    layer.compression = text(data, "compression");
    if node.document().root_element().attribute("infinite") == Some("1") {
        layer.chunks = Some(each(data, "chunk", chunk)?);
    } else {
        layer.data = Some(tiles(data, encoding)?);
    }
    Ok(layer)
}

fn tiles(node: Node, encoding: Option<&str>) -> Result<Data, Error> {
    let contents = node.text().unwrap_or_default();
    match encoding {
        None => Ok(Data::Numbers(each(node, "tile", |tile| number(tile, "gid"))?)),
        Some("csv") => {
            let cells = contents.split(',').map(str::trim).filter(|cell| !cell.is_empty());
            Ok(Data::Numbers(cells.map(|cell| parse(cell, "a tile")).collect::<Result<_, _>>()?))
        }
        Some("base64") => Ok(Data::Base64(contents.into())),
        Some(other) => Err(refuse(format!("the encoding {} is unknown.", Quoted(other)))),
    }
}

fn object(node: Node) -> Result<Object, Error> {
    Ok(Object {
        name: text(node, "name"),
        r#type: text(node, "type"),
        class: text(node, "class"),
        template: text(node, "template"),
        x: number(node, "x")?,
        y: number(node, "y")?,
        width: number(node, "width")?,
        height: number(node, "height")?,
        gid: node.attribute("gid").map(|gid| parse(gid, "gid")).transpose()?,
        polygon: child(node, "polygon").map(|_| IgnoredAny),
        polyline: child(node, "polyline").map(|_| IgnoredAny),
    })
}

fn tileset(node: Node) -> Result<Tileset, Error> {
    let facts = |tile: Node| {
        let shapes = child(tile, "objectgroup").map(|group| layer(group, 0)).transpose()?;
        Ok(TileFacts {
            id: number(tile, "id")?,
            r#type: text(tile, "type"),
            class: text(tile, "class"),
            objectgroup: shapes.unwrap_or_default(),
        })
    };
    Ok(Tileset {
        firstgid: number(node, "firstgid")?,
        source: node.attribute("source").map(Into::into),
        tiles: Tiles::Listed(each(node, "tile", facts)?),
    })
}

fn child<'a>(node: Node<'a, 'a>, tag: &str) -> Option<Node<'a, 'a>> {
    node.children().find(|child| child.has_tag_name(tag))
}

fn each<T>(
    node: Node,
    tag: &str,
    read: impl Fn(Node) -> Result<T, Error>,
) -> Result<Vec<T>, Error> {
    node.children().filter(|child| child.has_tag_name(tag)).map(read).collect()
}

fn text(node: Node, name: &str) -> String {
    node.attribute(name).unwrap_or_default().into()
}

/// An attribute that is left out is 0.
fn number<T: FromStr + Default>(node: Node, name: &str) -> Result<T, Error> {
    node.attribute(name).map_or_else(|| Ok(T::default()), |text| parse(text, name))
}

fn parse<T: FromStr>(text: &str, name: &str) -> Result<T, Error> {
    text.parse()
        .map_err(|_| refuse(format!("{name} is {}, which is not a number for it.", Quoted(text))))
}
