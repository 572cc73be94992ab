mod support;

use jump_play::{Audience, Session, Transport};
use serde_json::json;

fn quiz() -> jump_scene::Scene {
    support::scene(json!({ "lanes": "mario sonic celeste", "activity": "quiz" }))
}

/// Answers rightly in every round, and returns the lanes in the order that they came.
fn win(transport: &mut Transport) -> Vec<usize> {
    let round = |number| {
        let [jumper] = transport.session().jumpers() else { panic!("one lane has the stage") };
        assert!(jumper.masked && jumper.title == "Mystery" && jumper.take.is_empty());
        let title = jumper.params.model().title;
        let choices = transport.status().prompt.unwrap().choices;
        let truth = choices.iter().position(|choice| choice == title).unwrap();
        transport.set_hold(5);
        transport.choose(truth);

        let jumper = &transport.session().jumpers()[0];
        assert!(!jumper.masked && jumper.title == title && jumper.jump.apex() > 0.0);
        let words = transport.status().prompt.unwrap().words;
        assert!(words.starts_with("Yes") && words.ends_with(&format!("{number} of {number}.")));
        transport.choose(0);
        truth
    };
    (1..=3).map(round).collect()
}

#[test]
fn every_lane_has_one_turn_in_an_order_that_varies() {
    let mut transport = Transport::new(quiz(), 1);
    let games: Vec<_> = (0..6).map(|_| win(&mut transport)).collect();
    assert!(games.iter().all(|order| (0..3).all(|lane| order.contains(&lane))));
    assert!(games.iter().any(|order| *order != games[0]));
}

#[test]
fn a_picture_shows_every_lane_masked() {
    let session = Session::new(quiz(), Audience::Viewer);
    assert_eq!(session.jumpers().iter().filter(|jumper| jumper.masked).count(), 3);
}
