//! What the words and the table say of a jump.

mod support;

use jump_play::Transport;
use serde_json::json;

fn played(scene: serde_json::Value) -> Transport {
    Transport::new(support::scene(scene), 0)
}

#[test]
fn a_hold_that_outlasts_the_jump_is_counted_to_its_end() {
    for hold in [9, 66, 67, 68, 80, 200] {
        let status = played(json!({ "lanes": "sonic", "input": format!("{hold}:J") })).status();
        let summary = status.summary.unwrap();
        assert!(summary.starts_with(&format!("Held {hold} frames.")), "{summary}");
        assert_eq!(status.hold, Some(hold));
    }
}

#[test]
fn on_the_ground_the_table_gives_the_gravity_that_a_jump_would_meet() {
    let status =
        played(json!({ "lanes": "gravity mario castlevania", "show": "numbers" })).status();
    let gravities: Vec<_> = status.readings.iter().map(|reading| reading.gravity).collect();
    assert_eq!(gravities, [Some(1.2), Some(0.125), Some(0.0)]);
}

#[test]
fn a_jump_from_a_lower_floor_is_given_in_the_axis_s_figures() {
    let summary = |input: &str| {
        let scene = json!({ "lanes": "celeste", "course": "ledge", "input": input });
        played(scene).status().summary.unwrap()
    };
    assert!(summary("20:J").contains("27 px high"), "{}", summary("20:J"));
    assert!(summary("60:R 20:J").contains("from -8 to 19 px"), "{}", summary("60:R 20:J"));
}
