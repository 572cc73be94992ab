//! Where a press came, against the edge of a gap.

mod support;

use jump_core::Script;
use jump_play::{Purpose, Session, Timing};
use serde_json::json;

fn timing(run: usize) -> Timing {
    let scene = support::scene(json!({ "lanes": "designer", "course": "gap" }));
    let mut session = Session::new(scene, Purpose::Picture);
    session.play_through(Script::parse(&format!("{run}:R 5:RJ")).unwrap().frames());
    Timing::of(&session, &session.jumpers()[0]).unwrap()
}

#[test]
fn each_frame_earlier_is_one_place_earlier() {
    let last_chance = (1..200).find(|&run| timing(run + 1).offset > 0).unwrap();
    for early in -3..10 {
        assert_eq!(timing((last_chance as isize - early) as usize).place(), Some(-early));
    }
    assert_eq!(timing(last_chance - 4).to_string(), "on time, with 4 frames to spare");
    assert!(last_chance > 20 && timing(1).place().is_none());
}
