use jump_core::{Buttons, Course, Level, Model, simulate};
use jump_levels::{RouteSearch, find_route};

use crate::support::{built_in, hero, level, mirrored, route};

/// A floor that is `run_up` tiles long, with the start `from_end` tiles before its end. Then come
/// a gap, and a bank that is `rise` tiles higher.
fn obstacle(run_up: usize, from_end: usize, gap: usize, rise: usize) -> Level {
    let row = |near: &str, far: &str| format!("{near:.<0$}{far}", run_up + gap);
    let mut rows = vec![row("", "....G"); 3];
    rows.extend(vec![row("", "#####"); rise]);
    let start = run_up - from_end;
    rows.last_mut().unwrap().replace_range(start..=start, "S");
    rows.extend(vec![row(&"#".repeat(run_up), "#####"); 2]);
    level(&rows)
}

fn assert_found_both_ways(id: &str, level: &Level) {
    for level in [level.clone(), mirrored(level)] {
        assert!(route(&hero(id), &level).is_some(), "{id}:\n{}", level.rows().join("\n"));
    }
}

#[test]
fn it_finds_each_games_widest_gap() {
    let widest = [("mario", 9), ("castlevania", 3), ("megaman", 4), ("sonic", 22), ("celeste", 9)];
    for (id, gap) in widest {
        // From the far end of the run-up, and from the edge, which means backing off first.
        for from_end in [39, 1] {
            assert_found_both_ways(id, &obstacle(40, from_end, gap, 0));
        }
    }
}

#[test]
fn it_finds_each_games_highest_wall() {
    let highest = [("mario", 5), ("castlevania", 2), ("megaman", 3), ("sonic", 7), ("celeste", 3)];
    for (id, rise) in highest {
        for from_end in [19, 1] {
            assert_found_both_ways(id, &obstacle(20, from_end, 0, rise));
        }
    }
}

#[test]
fn madeline_climbs_a_single_wall() {
    assert_found_both_ways("celeste", &obstacle(30, 5, 0, 40));
}

#[test]
fn it_gets_through_corridors_one_tile_high() {
    let mut rows = vec!["#####################"];
    rows.extend(["...........######...G"; 3]);
    rows.extend([".S..................G", "#####################"]);
    for id in ["celeste", "mario", "sonic"] {
        assert_found_both_ways(id, &level(&rows));
    }
}

#[test]
fn it_goes_the_long_way_round() {
    let level = level(&[
        "..........................",
        ".......................G..",
        "....######################",
        "..........................",
        "====......................",
        ".......................S..",
        "##########################",
    ]);
    for id in ["mario", "castlevania", "megaman", "sonic", "celeste"] {
        assert_found_both_ways(id, &level);
    }
}

#[test]
fn every_model_gets_over_spikes() {
    let level =
        level(&["...............G", ".S.............G", "########..######", "########^^######"]);
    for model in Model::all() {
        assert!(route(&hero(model.id), &level).is_some(), "{}", model.id);
    }
}

#[test]
fn it_plays_the_parameters_that_it_is_given() {
    let mut strong = hero("celeste");
    strong.set("runSpeed", 200.0).unwrap();
    assert!(route(&strong, &obstacle(12, 10, 15, 0)).is_some());
}

#[test]
fn a_route_is_quick_and_calm() {
    let plain = route(&hero("mario"), &obstacle(30, 28, 0, 0)).unwrap();
    assert!(plain.frames().iter().all(|&held| held == Buttons::RIGHT | Buttons::RUN), "{plain}");

    let rows: Vec<_> = include_str!("../../../../tests/fixtures/long-level.txt").lines().collect();
    let long = route(&hero("mario"), &level(&rows)).unwrap();
    let flat_out = 200.0 * 16.0 / 2.5;
    assert!(long.frames().len() as f64 <= 1.2 * flat_out, "{long}");
    assert!(long.frames().chunk_by(|a, b| a == b).count() <= 60, "{long}");
}

#[test]
fn when_it_finds_nothing_it_stops_at_the_edge() {
    let (simon, level) = (hero("castlevania"), obstacle(12, 10, 8, 0));
    let mut search = RouteSearch::new(&simon, &level);
    let mut shares = vec![0.0];
    while shares.last() < Some(&1.0) {
        shares.push(search.advance());
    }
    assert!(shares.is_sorted());
    let nearest = search.finish();
    assert!(!nearest.finished);
    let trace = simulate(&simon, &Course::in_level(level), &nearest.input);
    let end = trace.frames.last().unwrap();
    assert!(end.grounded && end.x > 8.0 * 16.0, "{end:?}");
}

#[test]
fn levels_with_no_goal_or_no_floor_have_no_route() {
    for rows in [&["S..", "###"][..], &["S"], &["S........G"], &["######", "#S###G", "######"]] {
        assert!(route(&hero("castlevania"), &level(rows)).is_none(), "{rows:?}");
    }
}

#[test]
fn the_same_question_gets_the_same_answer() {
    let ask = || find_route(&hero("sonic"), &built_in("tour"));
    assert_eq!(ask(), ask());
}
