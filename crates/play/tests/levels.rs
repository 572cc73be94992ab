mod support;

use jump_core::{Buttons, Script, simulate};
use jump_play::{Score, Transport};
use jump_scene::Scene;
use serde_json::{Value, json};

const FRAME: f64 = 1000.0 / 60.0;

fn scene(lanes: Value) -> Scene {
    let level =
        ["...............G.", "...............G.", ".S..o..........G.", "#################"];
    support::scene(json!({ "lanes": lanes, "level": level, "layout": "overlay" }))
}

struct Reader {
    transport: Transport,
    now: f64,
}

impl Reader {
    fn new(lanes: Value) -> Self {
        Self { transport: Transport::new(scene(lanes), 0), now: 0.0 }
    }

    fn play(&mut self, script: &str) -> Score {
        for &buttons in Script::parse(script).unwrap().frames() {
            self.transport.set_buttons(buttons, self.now);
            self.transport.animate(self.now);
            self.now += FRAME;
        }
        self.transport.status().run.unwrap()
    }

    fn x(&self, lane: usize) -> f64 {
        self.transport.session().jumpers()[lane].now.at.x
    }
}

#[test]
fn a_run_with_rests_in_it_replays_to_the_flag_in_the_same_time() {
    let mut reader = Reader::new(json!("megaman"));
    let score = reader.play("30:R 300:- 9:RJ 20:R 200:- 200:R 100:-");
    assert!(score.is_readers && !reader.transport.is_running());
    assert_eq!(score.lanes[0].coins, 1);

    let (scene, input) = (scene(json!("megaman")), reader.transport.own_input().unwrap());
    let finishes = |frames: usize| {
        let script = Script::from_frames(input.frames()[..frames].to_vec()).unwrap();
        simulate(&scene.lanes[0].params, &scene.course, &script).finished
    };
    let frames = score.lanes[0].finished_in.unwrap();
    assert!(finishes(frames) && !finishes(frames - 1));
}

#[test]
fn a_new_hero_takes_over_on_the_spot_and_the_run_is_no_longer_one_heros() {
    let mut reader = Reader::new(json!("mario"));
    reader.play("70:R");
    let x = reader.x(0);
    reader.transport.set_scene(scene(json!("celeste")));
    assert!((reader.x(0) - x).abs() < 0.2 && x > 3.0);
    let score = reader.play("200:R");
    assert!(score.lanes[0].finished_in.unwrap() > 70 && score.lanes[0].coins == 1);
    assert!(!score.is_readers && reader.transport.own_input().is_none());

    reader.transport.restart(reader.now);
    assert_eq!(reader.x(0), 0.0);
    assert!(reader.play("200:R").is_readers && reader.x(0) > 10.0);
}

#[test]
fn others_who_join_are_where_the_same_keys_would_have_taken_them() {
    let [mut late, mut early] = [json!("mario"), json!("mario sonic")].map(Reader::new);
    late.play("40:R");
    late.transport.set_scene(scene(json!("mario sonic")));
    assert_eq!(late.play("40:R"), early.play("80:R"));
    assert_eq!(late.x(1), early.x(1));
}

#[test]
fn a_rival_with_a_script_runs_it_while_the_reader_stands() {
    let mut reader = Reader::new(json!(["mario", { "model": "mario", "input": "200:RB" }]));
    reader.transport.set_buttons(Buttons::JUMP, 0.0);
    let score = reader.play("1:J 300:-");
    assert_eq!((score.lanes[0].finished_in, reader.x(0)), (None, 0.0));
    assert!(score.lanes[1].finished_in.is_some() && !reader.transport.is_running());
}

#[test]
fn on_a_course_a_lanes_script_replaces_the_scenes_but_not_the_keys() {
    let lanes = json!([{ "model": "mario", "input": "1:J" }, "mario"]);
    let transport = Transport::new(support::scene(json!({ "lanes": lanes, "input": "60:J" })), 0);
    let apexes = |t: &Transport| t.session().latest_jumps().map(|j| j.apex()).collect::<Vec<_>>();
    assert_eq!(apexes(&transport), [24.0, 66.0]);
    let mut transport = transport;
    transport.set_buttons(Buttons::JUMP, 0.0);
    (0..90).for_each(|frame| transport.animate(f64::from(frame) * FRAME));
    assert_eq!(apexes(&transport), [66.0, 66.0]);
}
