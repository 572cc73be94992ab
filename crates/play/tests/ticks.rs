//! Models that tick fewer than 60 times a second, in live play.

mod support;

use jump_core::{Buttons, Model};
use jump_play::{Purpose, Session};
use serde_json::json;

fn slow_sessions() -> Vec<(&'static str, Session)> {
    let slow = Model::all().iter().filter(|model| model.abilities.tick_rate < 60);
    let session = |id| Session::new(support::scene(json!({ "lanes": id })), Purpose::Picture);
    let sessions: Vec<_> = slow.map(|model| (model.id, session(model.id))).collect();
    assert!(sessions.len() >= 3);
    sessions
}

#[test]
fn a_tap_of_one_frame_jumps_whichever_frame_it_falls_on() {
    for (id, mut session) in slow_sessions() {
        for wait in 0..12 {
            session.play_through(&[vec![Buttons::NONE; wait], vec![Buttons::JUMP]].concat());
            assert!(session.jumpers()[0].take.peak > 0.0, "{id} lost a tap on frame {wait}");
            session = session.blank();
        }
    }
}

#[test]
fn a_steady_run_is_drawn_moving_on_every_frame() {
    for (id, mut session) in slow_sessions() {
        let mut places = Vec::new();
        for _ in 0..260 {
            session.step(Buttons::RIGHT);
            places.push(session.jumpers()[0].now.at.x);
        }
        let strides: Vec<_> = places[200..].windows(2).map(|pair| pair[1] - pair[0]).collect();
        let mean = strides.iter().sum::<f64>() / strides.len() as f64;
        // Cave Story's frames give whole pixels, so its strides differ by one.
        let is_steady = |stride: &f64| (stride - mean).abs() < 0.7 * mean;
        assert!(strides.iter().all(is_steady), "{id}: {strides:?}");
    }
}
