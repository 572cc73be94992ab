//! The level itself. Each kind of thing is one shape, however much of it is in view.

use std::ops::RangeInclusive;

use jump_core::{Level, Tile};
use jump_scene::Scenery;

use super::camera::{Camera, TilePoint};
use super::places::{Masonry, place};
use crate::geometry::{Point, vec2};
use crate::picture::{Form, Hue, Ink, Picture};
use crate::sketch::GLOW;

/// The parts of the tiles in view, on the stage.
#[derive(Default)]
struct Parts {
    earth: Vec<Point>,
    seams: Vec<Point>,
    windows: Vec<Point>,
    edges: Vec<Point>,
    grass: Vec<Point>,
    planks: Vec<Point>,
    spikes: Vec<Point>,
    poles: Vec<Point>,
    flags: Vec<Point>,
}

pub fn draw(picture: &mut Picture, level: &Level, scenery: Scenery, camera: &Camera) {
    let (mut parts, [columns, rows]) = (Parts::default(), camera.tiles_in_view());
    let masonry = place(scenery).masonry;
    // A flag hangs over the tile after its pole's.
    let columns = columns.start() - 2..=*columns.end();
    for row in rows {
        for column in columns.clone().filter(|&column| level.tile(column, row) != Tile::Air) {
            parts.add(level, masonry, camera, [column, row], &columns);
        }
    }
    let tile = camera.tile;
    picture.path(Form::Pieces(2), parts.poles).stroke(Ink::Text, 0.11 * tile);
    picture.path(Form::Pieces(3), parts.flags).fill(Ink::Lane(Hue::Green));
    picture.path(Form::Pieces(3), parts.spikes).fill(Ink::Lane(Hue::Red));
    picture.path(Form::Pieces(4), parts.earth).fill(Ink::Earth);
    picture.path(Form::Pieces(2), parts.seams).stroke(Ink::Muted, 1.0).opacity(0.16);
    picture.path(Form::Pieces(4), parts.windows).fill(GLOW.0).opacity(GLOW.1);
    picture.path(Form::Pieces(2), parts.edges).stroke(Ink::Muted, 1.5);
    // An outline is what tells the ground from the scenery, even where both are snow.
    picture.path(Form::Pieces(2), parts.grass.clone()).stroke(Ink::Muted, 0.24 * tile + 2.5);
    picture.path(Form::Pieces(2), parts.grass).stroke(Ink::Grass, 0.24 * tile);
    picture.path(Form::Pieces(2), parts.planks).stroke(Ink::Lane(Hue::Ochre), 0.24 * tile);
}

impl Parts {
    fn add(
        &mut self,
        level: &Level,
        masonry: Masonry,
        camera: &Camera,
        [column, row]: [i64; 2],
        columns: &RangeInclusive<i64>,
    ) {
        let beside = |across: i64, down: i64| level.tile(column + across, row + down);
        // Points are given within the tile, from (0, 0) at its top left to (1, 1).
        let corner = TilePoint::new(column as f64, row as f64);
        let put = |part: &mut Vec<Point>, points: &[[f64; 2]]| {
            let place = |&[x, y]: &[f64; 2]| camera.place_tile(corner + vec2(x, y));
            part.extend(points.iter().map(place));
        };
        for edge in bare_edges(level, [column, row]) {
            put(&mut self.edges, &edge);
        }
        let joint = match masonry {
            Masonry::Bricks => Some(if row % 2 == 0 { 0.25 } else { 0.75 }),
            Masonry::Boards => Some(0.5),
            Masonry::Strata | Masonry::Windows => None,
        };
        match beside(0, 0) {
            Tile::Solid => {
                // A run of like tiles is one piece, which the first of them in view adds.
                let top = |across| (beside(across, 0) == Tile::Solid).then(|| beside(across, -1));
                if column == *columns.start() || top(-1) != top(0) {
                    let ahead = (0..=columns.end() - column).take_while(|&at| top(at) == top(0));
                    let run = ahead.count() as f64;
                    put(&mut self.earth, &[[0.0, 0.0], [run, 0.0], [run, 1.0], [0.0, 1.0]]);
                    if !beside(0, -1).is_ground() {
                        put(&mut self.grass, &[[0.04, 0.13], [run - 0.04, 0.13]]);
                    } else if masonry != Masonry::Boards {
                        put(&mut self.seams, &[[0.0, 0.0], [run, 0.0]]);
                    }
                }
                if let Some(joint) = joint {
                    put(&mut self.seams, &[[joint, 0.0], [joint, 1.0]]);
                }
                let is_inside =
                    || [(0, -1), (-1, 0), (1, 0)].iter().all(|&(x, y)| beside(x, y).is_ground());
                if masonry == Masonry::Windows && column % 2 == 0 && is_inside() {
                    put(&mut self.windows, &[[0.25, 0.2], [0.75, 0.2], [0.75, 0.8], [0.25, 0.8]]);
                }
            }
            Tile::Slope(slope) => {
                let [left, right] = slope.heights().map(|height| 1.0 - height);
                put(&mut self.earth, &[[0.0, left], [1.0, right], [1.0, 1.0], [0.0, 1.0]]);
                // The turf is as thick as on the flat, measured across it.
                let depth = 0.13 * slope.gradient().hypot(1.0);
                let turf = [0.02, 0.98].map(|x| [x, 1.0 - slope.height_at(x) + depth]);
                put(&mut self.grass, &turf);
                if let Some(joint) = joint {
                    put(&mut self.seams, &[[joint, 1.0 - slope.height_at(joint)], [joint, 1.0]]);
                }
            }
            Tile::Platform => put(&mut self.planks, &[[0.08, 0.12], [0.92, 0.12]]),
            // With nothing to stand on, spikes point every way.
            Tile::Hazard if beside(0, 1) != Tile::Solid => {
                put(&mut self.spikes, &[[0.12, 0.9], [0.5, 0.26], [0.88, 0.9]]);
                put(&mut self.spikes, &[[0.88, 0.48], [0.5, 1.12], [0.12, 0.48]]);
            }
            Tile::Hazard => {
                put(&mut self.spikes, &[[0.0, 1.0], [0.25, 0.35], [0.5, 1.0]]);
                put(&mut self.spikes, &[[0.5, 1.0], [0.75, 0.35], [1.0, 1.0]]);
            }
            Tile::Goal => {
                put(&mut self.poles, &[[0.5, 0.0], [0.5, 1.0]]);
                if beside(0, -1) != Tile::Goal {
                    put(&mut self.flags, &[[0.5, 0.0], [1.7, 0.4], [0.5, 0.8]]);
                }
            }
            _ => {}
        }
    }
}

/// The stretches of a tile's sides and underside that no other ground covers.
fn bare_edges(level: &Level, [column, row]: [i64; 2]) -> impl Iterator<Item = [[f64; 2]; 2]> {
    let is_outer_wall = !(0..level.width() as i64).contains(&column);
    let heights = level.tile(column, row).heights().filter(|_| !is_outer_wall);
    let edges = heights.map(|heights| {
        let side = |side: usize, across: i64| {
            let beside = level.tile(column + across, row).heights();
            let (covered, x) = (beside.map_or(0.0, |heights| heights[1 - side]), side as f64);
            (heights[side] > covered).then_some([[x, 1.0 - heights[side]], [x, 1.0 - covered]])
        };
        let is_bedrock = row + 1 >= level.height() as i64;
        let is_held = is_bedrock || level.tile(column, row + 1) == Tile::Solid;
        [side(0, -1), side(1, 1), (!is_held).then_some([[0.0, 1.0], [1.0, 1.0]])]
    });
    edges.into_iter().flatten().flatten()
}

/// The coins in view, but for those that have been `taken`.
pub fn coins(picture: &mut Picture, level: &Level, camera: &Camera, taken: &[usize]) {
    let view = camera.window.inflate(camera.tile, camera.tile);
    let mut centres = Vec::new();
    for (index, coin) in level.coins().iter().enumerate() {
        let centre = camera.place_tile(coin.map(|tile| tile as f64 + 0.5).into());
        if view.contains(centre) && !taken.contains(&index) {
            centres.push(centre);
        }
    }
    coin_faces(picture, centres, 0.3 * camera.tile);
}

pub fn coin_faces(picture: &mut Picture, centres: Vec<Point>, radius: f64) {
    let half = vec2(0.0, 0.35 * radius);
    let slot = |&centre: &Point| [centre - half, centre + half];
    let slots: Vec<_> = centres.iter().flat_map(slot).collect();
    picture.path(Form::Dots(radius), centres).fill(Ink::Coin).stroke(Ink::Pupil, 1.25);
    picture.path(Form::Pieces(2), slots).stroke(Ink::Pupil, 1.25).opacity(0.5);
}
