//! A level's layers, from back to front.

use jump_core::Level;
use jump_play::{Moment, Session};
use jump_scene::Layout;

use super::camera::Camera;
use super::heroes::Hero;
use super::windows::windows;
use super::{challenge, hud, sky, tiles};
use crate::look::inks;
use crate::picture::Picture;

/// How solid the lanes look that a window is not following.
const RIVAL_OPACITY: f64 = 0.45;

/// Text is slow to paint, so the words are kept apart from the world that scrolls behind them.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Layer {
    World,
    Words,
}

pub fn draw(session: &Session, moment: Moment, size: [f64; 2], layer: Layer) -> Picture {
    let (scene, jumpers) = (session.scene(), session.jumpers());
    let (inks, mut picture) = (inks(jumpers), Picture::default());
    let Some(level) = scene.level() else { return picture };
    for (followed, window) in windows(scene, size).enumerate() {
        let board = session.activities().find_map(|game| game.board(&jumpers[0], moment));
        let camera = &match &board {
            Some(board) => Camera::abreast(level, board.view, &jumpers[0].sample(moment), window),
            None => Camera::new(level, &jumpers[followed], moment, window),
        };
        let (jumper, ink) = (&jumpers[followed], inks[followed]);
        let hero = Hero { jumper, ink, camera, moment, opacity: 1.0 };

        picture.clip = Some(window);
        match (layer, &board) {
            (Layer::World, Some(board)) => challenge::draw(&mut picture, level, board, &hero),
            (Layer::Words, Some(_)) => {}
            (Layer::World, None) => world(&mut picture, session, level, &hero, followed),
            (Layer::Words, None) => hud::draw(&mut picture, level, &hero),
        }
    }
    picture.clip = None;
    picture
}

fn world(picture: &mut Picture, session: &Session, level: &Level, hero: &Hero, followed: usize) {
    let (scene, jumpers, camera) = (session.scene(), session.jumpers(), hero.camera);
    sky::draw(picture, camera);
    tiles::draw(picture, level, camera);
    tiles::coins(picture, level, camera, hero.jumper.coins(&hero.jumper.sample(hero.moment)));
    if scene.layout == Layout::Overlay {
        for ((lane, jumper), ink) in scene.lanes.iter().zip(jumpers).zip(inks(jumpers)).skip(1) {
            // Another run by the same hero is its ghost.
            let ink = if jumper.params == hero.jumper.params { hero.ink } else { ink };
            let rival = Hero { jumper, ink, opacity: RIVAL_OPACITY, ..*hero };
            rival.body(picture);
            if let Some(label) = &lane.label {
                rival.tag(picture, label, &jumper.sample(hero.moment));
            }
        }
    }
    hero.ghosts(picture, &session.survey().lanes[followed].ghosts);
    hero.trail(picture);
    hero.body(picture);
    hero.events(picture);
}
