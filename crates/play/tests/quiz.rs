mod support;

use jump_play::{Progress, Purpose, Session, Transport};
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
    let session = Session::new(quiz(), Purpose::Picture);
    assert_eq!(session.jumpers().iter().filter(|jumper| jumper.masked).count(), 3);
}

#[test]
fn the_score_and_the_jumper_outlast_a_change_of_panels_and_a_new_session() {
    let mut transport = Transport::new(quiz(), 1);
    for choice in [1, 0, 2] {
        transport.choose(choice);
    }
    let (prompt, progress) = (transport.status().prompt, transport.session().progress().unwrap());
    assert_eq!((progress.round, &progress.guesses[..]), (1, &[1, 2][..]));
    let lanes = "mario sonic celeste";
    transport.set_scene(support::scene(
        json!({ "lanes": lanes, "activity": "quiz", "show": "playback" }),
    ));
    assert_eq!(transport.status().prompt, prompt);

    let mut later = Transport::new(quiz(), 2);
    assert!(later.resume(&progress));
    assert_eq!(later.status().prompt, prompt);
}

#[test]
fn progress_that_is_not_this_quizs_is_refused() {
    let mut transport = Transport::new(quiz(), 1);
    let fresh = transport.session().progress().unwrap();
    for wrong in [
        Progress { titles: vec!["Mario".into()], ..fresh.clone() },
        Progress { order: vec![0, 0, 9], ..fresh.clone() },
        Progress { round: 3, guesses: vec![0; 3], ..fresh.clone() },
        Progress { round: 2, ..fresh.clone() },
    ] {
        assert!(!transport.resume(&wrong));
        assert_eq!(transport.session().progress().as_ref(), Some(&fresh));
    }
}
