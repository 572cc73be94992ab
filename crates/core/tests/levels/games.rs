//! What the five games with their own walls were measured to do, beyond their traces.

use jump_core::{Buttons, Course, Frame, Runner};

use crate::helpers::{course, names, play};
use crate::support::tuned;

const RUN_UP: usize = 40;

/// A long floor with a wall `height` tiles tall, or with a gap `width` wide, and more floor after.
fn obstacle(height: usize, width: usize, leftward: bool) -> Course {
    let (near, gap, far) = (".".repeat(RUN_UP), ".".repeat(width), "#".repeat(30));
    let mut rows = vec![format!("{near}{far}"); height];
    if height == 0 {
        rows.push(".".repeat(RUN_UP + width + 30));
    }
    rows.last_mut().unwrap().replace_range(1..2, "S");
    rows.extend(vec![format!("{}{gap}{far}", "#".repeat(RUN_UP)); 3]);
    if leftward {
        rows = rows.iter().map(|row| row.chars().rev().collect()).collect();
    }
    course(&rows)
}

/// On how many frames of a run-up, with `pace` held, one full jump gets past the obstacle.
fn presses_that_clear(
    id: &str,
    pace: Buttons,
    [height, width]: [usize; 2],
    leftward: bool,
) -> usize {
    let params = tuned(id);
    let (way, sign) = if leftward { (Buttons::LEFT, -1.0) } else { (Buttons::RIGHT, 1.0) };
    let (held, tile) = (way | pace, params.tile_size());
    let far_side = (RUN_UP + width) as f64 * tile - 1.5 * tile;
    let is_past =
        |f: &Frame| f.grounded && f.y == height as f64 * tile && sign * f.x > far_side + tile;
    let mut runner = Runner::new(&params, &obstacle(height, width, leftward));
    let mut count = 0;
    for _ in 0..900 {
        let mut jumper = runner.clone();
        let mut frames = (0..).map(|_| jumper.step(held | Buttons::JUMP)).take(150);
        count +=
            usize::from(frames.find(|f| f.came_back() || is_past(f)).is_some_and(|f| is_past(&f)));
        let frame = runner.step(held);
        if frame.came_back() || sign * frame.x > far_side {
            break;
        }
    }
    count
}

#[test]
fn the_highest_wall_and_widest_gap_are_the_games_own() {
    let reaches = [
        ("mario", Buttons::NONE, 4, 5),
        ("mario", Buttons::RUN, 5, 9),
        ("castlevania", Buttons::NONE, 2, 3),
        ("megaman", Buttons::NONE, 3, 4),
        ("sonic", Buttons::NONE, 7, 22),
        ("celeste", Buttons::NONE, 3, 9),
    ];
    for (id, pace, wall, gap) in reaches {
        for leftward in [false, true] {
            let clears = |obstacle| presses_that_clear(id, pace, obstacle, leftward) > 0;
            let results = [[wall, 0], [wall + 1, 0], [0, gap], [0, gap + 1]].map(clears);
            assert_eq!(results, [true, false, true, false], "{id} {pace}, leftward: {leftward}");
        }
    }
    assert_eq!(presses_that_clear("mario", Buttons::RUN, [0, 9], false), 3);
    assert_eq!(presses_that_clear("celeste", Buttons::NONE, [0, 9], false), 3);
    assert_eq!(presses_that_clear("castlevania", Buttons::NONE, [0, 3], false), 1);
}

#[test]
fn a_run_alone_crosses_a_small_gap() {
    for (id, pace, widest) in [("sonic", "R", 6), ("celeste", "R", 1), ("mario", "RB", 1)] {
        let (params, held) = (tuned(id), Buttons::from_letters(pace).unwrap());
        let crosses = |width| {
            let mut runner = Runner::new(&params, &obstacle(0, width, false));
            (0..600).map(|_| runner.step(held)).all(|frame| frame.y > -1.5 * params.tile_size())
        };
        assert_eq!([crosses(widest), crosses(widest + 1)], [true, false], "{id}");
    }
}

#[test]
fn whether_mega_man_crosses_a_hole_depends_on_when_he_sets_off() {
    let crosses = |wait: &usize| {
        let trace = play("megaman", &["S.......", "###.####"], &format!("{wait}:- 99:R"));
        trace.frames.iter().all(|frame| frame.y == 0.0)
    };
    assert!((1..4).contains(&(1..=4).filter(crosses).count()));
}

#[test]
fn each_game_meets_a_low_ceiling_in_its_own_way() {
    let (two_high, three_high) =
        (["###", "...", ".S.", "###"], ["###", "...", "...", ".S.", "###"]);
    for (rows, apex, landing) in [(&two_high[..], 8.0, 7), (&three_high, 23.0, 14)] {
        let trace = Runner::new(&tuned("mario"), &course(rows)).jump(60, Buttons::NONE);
        assert_eq!((trace.apex(), trace.frames.len()), (apex, landing));
        assert!(names(&trace).contains(&"head bump"));
    }
    assert_eq!(play("megaman", &two_high, "60:J").apex(), 8.0);
    assert_eq!(play("castlevania", &three_high, "60:J").apex(), 36.0);
    for id in ["castlevania", "sonic"] {
        assert_eq!(names(&play(id, &two_high, "60:J")), ["no room to jump", "standing"]);
    }
}

#[test]
fn sonic_runs_through_a_tunnel_of_one_tile() {
    assert!(play("sonic", &["..####..", "..####..", "S......G", "########"], "120:R").finished);
}

#[test]
fn sonic_can_jump_from_a_start_at_the_level_s_side() {
    assert_eq!(play("sonic", &["S..", "###"], "70:J").apex(), 100.0);
}

#[test]
fn standing_up_in_a_low_gap_carries_mario_right_but_not_out_of_the_level() {
    let trace = play("mario", &["####", ".S..", "####"], "60:-");
    assert_eq!(trace.frames[19].x, 20.0);
    let end = trace.frames[59];
    assert_eq!((end.x, end.rule.name), (39.0, "our rule: the wall holds"));
}

#[test]
fn a_drop_of_four_tiles_stuns_simon_and_one_of_three_does_not() {
    for input in ["90:R", "1:RJ 89:R"] {
        let is_stunned = |tiles: usize| {
            let rows = [vec!["S"], vec!["#"; tiles], vec!["########"]].concat();
            names(&play("castlevania", &rows, input)).contains(&"heavy landing")
        };
        assert_eq!([is_stunned(3), is_stunned(4)], [false, true]);
    }
}

#[test]
fn madeline_is_steered_round_four_pixels_of_corner_but_not_five() {
    let course = course(&["..#", "...", "...", ".S.", "###"]);
    let jump =
        |x| Runner::placed(&tuned("celeste"), &course, [x, 0.0], false).jump(60, Buttons::NONE);
    assert!(names(&jump(4.0)).contains(&"steered round the corner") && jump(4.0).apex() > 24.0);
    assert!(names(&jump(5.0)).contains(&"head bump") && jump(5.0).apex() == 13.0);
}

#[test]
fn madeline_climbs_a_wall_by_letting_go_but_not_the_level_s_side() {
    let climb = |wall: &str| {
        let (air, start) = (format!("...{wall}"), format!("..S{wall}"));
        let rows = [vec![air; 99], vec![start, "###".into()]].concat();
        play("celeste", &rows, &format!("25:RJ 1:R {} 60:R", "1:J 24:RJ 1:R ".repeat(30)))
    };
    let (wall, side) = (climb("#"), climb(""));
    for rule in ["wall jump", "wall slide"] {
        assert!(names(&wall).contains(&rule) && !names(&side).contains(&rule), "{rule}");
    }
    assert!(wall.apex() > 80.0 * 8.0 && side.apex() < 30.0, "{} {}", wall.apex(), side.apex());
}
