//! The clock of a run through a level counts the time that the hero stands still.

mod support;

use jump_core::{Buttons, Script};
use jump_play::{Run, Session, Transport};
use jump_scene::Scene;
use serde_json::json;

const FRAME: f64 = 1000.0 / 60.0;

fn scene(lanes: &str) -> Scene {
    let level = ["...............G.", ".S.............G.", "#################"];
    support::scene(json!({ "lanes": lanes, "level": level, "layout": "overlay" }))
}

/// A reader whose display shows a frame only when the transport asks for one.
struct Reader {
    transport: Transport,
    now: f64,
}

impl Reader {
    fn after(script: &str) -> Self {
        let mut reader = Self { transport: Transport::new(scene("megaman"), 0), now: 0.0 };
        reader.play(script);
        reader
    }

    fn play(&mut self, script: &str) {
        for &buttons in Script::parse(script).unwrap().frames() {
            self.transport.set_buttons(buttons, self.now);
            if self.transport.is_running() {
                self.transport.animate(self.now);
            }
            self.now += FRAME;
        }
    }

    fn clock(&self) -> usize {
        self.transport.session().jumpers()[0].now.clock
    }

    fn time(&self) -> usize {
        time_of(self.transport.session())
    }
}

fn time_of(session: &Session) -> usize {
    session.jumpers()[0].run.finished_in.unwrap()
}

#[test]
fn standing_still_is_in_the_time_and_in_the_recording() {
    let without = Reader::after("30:R 20:- 200:R").time();
    for rest in [45, 60, 360, 30_000] {
        let reader = Reader::after(&format!("30:R {rest}:- 200:R"));
        assert_eq!(reader.time(), without + rest - 20);

        let mut replay = reader.transport.session().blank();
        replay.play_through(reader.transport.own_input().unwrap().frames());
        assert_eq!(time_of(&replay), reader.time());
    }
}

#[test]
fn at_rest_the_clock_asks_for_ten_ticks_a_second_and_no_animation_frames() {
    let mut reader = Reader::after("30:R 60:-");
    let mut shown = Vec::new();
    for _ in 0..20 {
        assert!(!reader.transport.is_running());
        let due = reader.transport.next_tenth().unwrap();
        reader.transport.animate(due);
        assert_eq!(reader.clock(), (due / FRAME).round() as usize);
        shown.push(reader.clock());
    }
    assert!(shown.windows(2).all(|pair| pair[1] == pair[0] + 6), "{shown:?}");
}

#[test]
fn the_clock_is_stopped_before_the_start_after_the_flag_and_in_a_pause() {
    assert_eq!(Reader::after("60:-").transport.next_tenth(), None);
    assert_eq!(Reader::after("200:R 200:-").transport.next_tenth(), None);

    let mut reader = Reader::after("30:R 90:-");
    reader.transport.set_paused(true, reader.now);
    assert_eq!((reader.clock(), reader.transport.next_tenth()), (120, None));
    reader.play("600:- 200:R");
    assert_eq!(reader.time(), Reader::after("30:R 90:- 200:R").time());
}

#[test]
fn a_hero_who_takes_over_from_one_at_rest_carries_on_its_clock() {
    let mut reader = Reader::after("30:R 270:-");
    reader.transport.animate(reader.now);
    reader.transport.set_scene(scene("celeste"));
    reader.play("300:- 1:R");
    assert_eq!(reader.clock(), 601);
}

#[test]
fn a_run_of_over_ten_minutes_goes_on_but_has_no_time_or_script() {
    let mut reader = Reader::after("30:R 60:-");
    reader.now += 24.0 * 3_600_000.0;
    reader.transport.animate(reader.now);
    assert_eq!((reader.clock(), reader.transport.next_tenth()), (Run::LONGEST + 1, None));

    reader.play("60:R");
    let place = |reader: &Reader| reader.transport.session().jumpers()[0].now.at;
    let before = place(&reader);
    reader.transport.set_scene(scene("megaman sonic"));
    assert_eq!(place(&reader), before);

    reader.play("200:R 100:-");
    assert_eq!(reader.transport.own_input(), None);
    let summary = reader.transport.status().summary.unwrap();
    assert!(summary.contains("Mega Man reached the flag in over ten minutes"), "{summary}");
}

#[test]
fn a_run_that_ends_just_in_time_has_a_script_though_its_key_stays_down() {
    let mut reader = Reader::after("30:R 35800:-");
    reader.play("400:R");
    reader.transport.set_buttons(Buttons::NONE, reader.now);
    assert!(reader.time() <= Run::LONGEST && reader.transport.own_input().is_some());
}
