//! An exported picture is drawn from a snapshot, and must be the picture on screen.

mod support;

use fastrand::Rng;
use jump_core::Buttons;
use jump_play::{Film, Moment, Session, Snapshot, Transport};
use jump_view::{Ink, Palette, poster, to_svg};
use serde_json::{Value, json};

const FRAME: f64 = 1000.0 / 60.0;

struct Reader {
    scene: Value,
    transport: Transport,
    now: f64,
}

impl Reader {
    fn new(scene: Value, seed: u64) -> Self {
        Self { transport: Transport::new(support::scene(scene.clone()), seed), scene, now: 0.0 }
    }

    fn hold(&mut self, letters: &str, frames: usize) {
        self.transport.set_buttons(Buttons::from_letters(letters).unwrap(), self.now);
        for _ in 0..frames {
            self.now += FRAME;
            self.transport.animate(self.now);
        }
    }

    fn rest(&mut self) {
        self.hold("-", 1500);
    }

    fn film(&self) -> Film {
        let sent = serde_json::to_value(Snapshot::of(&self.transport)).unwrap();
        let snapshot: Snapshot = serde_json::from_value(sent).unwrap();
        snapshot.film(support::scene(self.scene.clone())).unwrap()
    }

    #[track_caller]
    fn assert_pictured(&self) {
        let film = self.film();
        let on_screen = svg(self.transport.session(), self.transport.moment());
        assert!(svg(&film.end, film.moment) == on_screen, "{} at {} ms", self.scene, self.now);
    }
}

fn svg(session: &Session, moment: Moment) -> String {
    let palette = Palette { light: Ink::NAMES.map(String::from).into(), dark: None };
    to_svg(&poster(session, moment, 560.0), &palette, "", None)
}

#[test]
fn a_challenge_is_pictured_with_its_hero_and_its_ending() {
    for activity in ["barrels", "targets", "stomp", "gaps", "hurdles", "ledge"] {
        for hero in 0..2 {
            let mut reader = Reader::new(json!({ "activity": activity }), 0);
            reader.transport.choose(hero);
            reader.assert_pictured();
            assert!(reader.film().frames.len() > 30, "a GIF has the computer's attempt to show");
            reader.transport.play_computer(reader.now);
            reader.rest();
            reader.assert_pictured();
            reader.hold("J", 5);
            reader.hold("-", 20);
            reader.transport.set_paused(true, reader.now);
            reader.assert_pictured();
            reader.transport.set_paused(false, reader.now);
            reader.rest();
            reader.assert_pictured();
        }
    }
}

#[test]
fn a_paused_frame_is_pictured_and_its_film_ends_there() {
    let mut reader = Reader::new(json!({ "lanes": "mario sonic", "show": "height playback" }), 0);
    for frame in [0, 11] {
        reader.transport.review(frame);
        reader.assert_pictured();
        assert_eq!(reader.film().frames.len(), frame + 1);
    }
    reader.hold("J", 14);
    reader.transport.set_paused(true, reader.now);
    reader.assert_pictured();
}

#[test]
fn whatever_is_played_is_pictured() {
    let scenes = [
        json!({ "lanes": "mario megaman", "show": "height", "course": "ledge" }),
        json!({ "lanes": "mario", "show": "speed", "level": "stepping-stones" }),
        json!({ "lanes": "mario sonic", "layout": "overlay" }),
        json!({ "activity": "duel", "lanes": "kof kof", "layout": "overlay", "rival": "surprise" }),
        json!({ "activity": "quiz", "lanes": "mario sonic megaman" }),
    ];
    for (scene, seed) in scenes.iter().flat_map(|scene| (0..3).map(move |seed| (scene, seed))) {
        let (mut reader, mut rng) = (Reader::new(scene.clone(), seed), Rng::with_seed(seed));
        let moves: &[_] = if scene["activity"].is_null() { &["J", "RJ"] } else { &["J"] };
        for _ in 0..4 {
            reader.transport.choose(0);
            reader.hold(rng.choice(moves).unwrap(), rng.usize(1..30));
            reader.rest();
            reader.assert_pictured();
            reader.transport.review(rng.usize(0..20));
            reader.assert_pictured();
        }
    }
}
