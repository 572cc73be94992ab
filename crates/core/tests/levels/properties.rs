//! What holds in any level, for every model, with any input and any allowed parameters.

use fastrand::Rng;
use jump_core::{Buttons, Course, Frame, Level, Model, Params, Runner, Tile};

use crate::helpers::course;
use crate::random::{any_params, any_script};

/// A scene refuses a level that is narrower than a design's body.
fn any_level(rng: &mut Rng, params: &Params) -> Course {
    let is_design = params.model().abilities.design.is_some();
    let narrowest = if is_design { params.box_size()[0].ceil() as usize } else { 1 };
    let (width, height) = (rng.usize(1..24).max(narrowest), rng.usize(1..16));
    let tiles =
        rng.choice(["........#", "...#", ".#", "..........##==oG", "............###=o^"]).unwrap();
    let tiles: Vec<_> = tiles.chars().collect();
    let mut rows: Vec<Vec<char>> =
        (0..height).map(|_| (0..width).map(|_| *rng.choice(&tiles).unwrap()).collect()).collect();
    rows[rng.usize(..height)][rng.usize(..width)] = 'S';
    if rng.bool() {
        rows.push(vec!['#'; width]);
    }
    course(&rows.iter().map(String::from_iter).collect::<Vec<_>>())
}

/// A body's box in a level, in tiles from its top left.
#[derive(Clone, Copy, Debug)]
struct Edges {
    left: f64,
    right: f64,
    head: f64,
    feet: f64,
}

impl Edges {
    fn of(frame: &Frame, params: &Params, level: &Level) -> Self {
        const ROUNDING: f64 = 1e-6;
        let ([column, row], tile) = (level.start(), params.tile_size());
        let [width, height] = params.box_size().map(|side| side / tile);
        let (x, y) = (column as f64 + 0.5 + frame.x / tile, row as f64 + 1.0 - frame.y / tile);
        let half = width / 2.0 - ROUNDING;
        Self { left: x - half, right: x + half, head: y - height + ROUNDING, feet: y - ROUNDING }
    }

    fn overlaps(self, tile: Tile, level: &Level) -> bool {
        let span = |from: f64, to: f64| from.floor() as i64..=to.floor() as i64;
        span(self.head, self.feet)
            .any(|row| span(self.left, self.right).any(|column| level.tile(column, row) == tile))
    }
}

/// The box went sideways and then up or down, or when steered round a corner, sideways on the way.
fn assert_clear_path(from: Edges, to: Edges, frame: &Frame, level: &Level, context: &str) {
    assert!(!to.overlaps(Tile::Solid, level), "{context} is in a wall: {frame:?}");
    if frame.came_back() || frame.rule.name == "steered round the corner" {
        return;
    }
    let across = Edges { left: from.left.min(to.left), right: from.right.max(to.right), ..from };
    let along = Edges { head: from.head.min(to.head), feet: from.feet.max(to.feet), ..to };
    let tunnelled = across.overlaps(Tile::Solid, level) || along.overlaps(Tile::Solid, level);
    assert!(
        !tunnelled || frame.rule.name == "head bump" && from.left != to.left,
        "{context} tunnels: {frame:?}"
    );
    let fall = Edges { head: from.feet.floor() + 1.0, ..to };
    assert!(!fall.overlaps(Tile::Platform, level), "{context} falls through: {frame:?}");
}

#[test]
fn nobody_leaves_the_level_or_is_lost_and_no_shared_box_enters_a_wall() {
    for model in Model::all() {
        for seed in 0..400 {
            let rng = &mut Rng::with_seed(seed);
            let params = if seed % 2 == 0 { Params::new(model) } else { any_params(model, rng) };
            let (course, script) = (any_level(rng, &params), any_script(rng));
            let (level, context) = (course.level().unwrap(), format!("{}, seed {seed}", model.id));
            let mut runner = Runner::new(&params, &course);
            if seed % 4 < 2 {
                let mut other =
                    Runner::new(&Params::new(rng.choice(Model::all()).unwrap()), &course);
                for &buttons in any_script(rng).frames() {
                    other.step(buttons);
                }
                runner = other.handed_to(&params);
            }

            let mut from = Edges::of(&runner.at_rest(), &params, level);
            for &buttons in script.frames() {
                let frame = runner.clone().step(buttons);
                assert_eq!(frame, runner.step(buttons), "{context}");
                let numbers = [frame.x, frame.y, frame.vx, frame.vy, frame.gravity];
                assert!(numbers.iter().all(|n| n.is_finite()), "{context}");
                let to = Edges::of(&frame, &params, level);
                let middle = (to.left + to.right) / 2.0;
                assert!(
                    (-1e-9..level.width() as f64 + 1e-9).contains(&middle),
                    "{context} is outside"
                );
                if !model.abilities.own_walls {
                    assert_clear_path(from, to, &frame, level, &context);
                    let under = Edges { head: to.feet + 1e-3, feet: to.feet + 1e-3, ..to };
                    let has_floor =
                        [Tile::Solid, Tile::Platform].iter().any(|&t| under.overlaps(t, level));
                    assert!(has_floor || frame.rule.name != "landed", "{context} lands on air");
                }
                from = to;
            }
            assert!(
                (0..7200).any(|_| runner.step(Buttons::NONE).grounded),
                "{context} never lands"
            );
            assert!(runner.coins().iter().all(|&coin| coin < level.coins().len()), "{context}");
        }
    }
}

#[test]
fn nobody_with_the_game_s_own_numbers_gets_through_the_sides_or_floor_of_a_plain_room() {
    let room = course(&["........", "...S....", "########"]);
    for model in Model::all() {
        for seed in 0..100 {
            let mut runner = Runner::new(&Params::new(model), &room);
            for &buttons in any_script(&mut Rng::with_seed(seed)).frames() {
                assert!(!runner.step(buttons).came_back(), "{}, seed {seed}", model.id);
            }
        }
    }
}

#[test]
fn any_text_is_a_level_or_an_error() {
    let rng = &mut Rng::with_seed(1);
    let pieces = ["#", "#", ".", " ", "=", "S", "S", "G", "o", "^", "\r", "\t", "é", "\n", "\n"];
    let mut accepted = 0;
    for _ in 0..20_000 {
        let text: String = (0..rng.usize(0..10)).map(|_| rng.choice(pieces).unwrap()).collect();
        if let Ok(level) = Level::parse(&text.split('\n').collect::<Vec<_>>()) {
            assert_eq!(course(&level.rows()).level(), Some(&level));
            accepted += 1;
        }
    }
    assert!(accepted > 100);
}
