//! A level's layers, from back to front.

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

pub fn draw(picture: &mut Picture, session: &Session, moment: Moment, size: [f64; 2]) {
    let (scene, jumpers) = (session.scene(), session.jumpers());
    let Some(level) = scene.level() else { return };
    let inks = inks(jumpers);
    for (followed, window) in windows(scene, size).enumerate() {
        let board = session.activities().find_map(|game| game.board(&jumpers[0], moment));
        let camera = &match &board {
            Some(board) => Camera::abreast(level, board.view, &jumpers[0].sample(moment), window),
            None => Camera::new(level, &jumpers[followed], moment, window),
        };
        let seen = |lane: usize, opacity| Hero {
            jumper: &jumpers[lane],
            ink: inks[lane],
            camera,
            moment,
            opacity,
        };
        let hero = seen(followed, 1.0);

        picture.clip = Some(window);
        if let Some(board) = &board {
            challenge::draw(picture, level, board, &hero);
            continue;
        }
        sky::draw(picture, camera);
        tiles::draw(picture, level, camera);
        tiles::coins(picture, level, camera, hero.jumper.coins(&hero.jumper.sample(moment)));
        if scene.layout == Layout::Overlay {
            for (lane, label) in scene.lanes.iter().map(|lane| &lane.label).enumerate().skip(1) {
                let mut rival = seen(lane, RIVAL_OPACITY);
                // Another run by the same hero is its ghost.
                if rival.jumper.params == hero.jumper.params {
                    rival.ink = hero.ink;
                }
                rival.body(picture);
                label
                    .iter()
                    .for_each(|label| rival.tag(picture, label, &rival.jumper.sample(moment)));
            }
        }
        hero.ghosts(picture, &session.survey().lanes[followed].ghosts);
        hero.trail(picture);
        hero.body(picture);
        hud::draw(picture, level, &hero);
        hero.events(picture);
    }
    picture.clip = None;
}
