//! Published and derived figures that no trace covers.

mod support;

use jump_core::{Course, Frame, Level, Script, Trace, simulate_ticks};
use support::play_on;

fn play(spec: &str, input: &str) -> Trace {
    play_on("flat", spec, &format!("{input} 200:-"))
}

fn landing(trace: &Trace) -> usize {
    trace.frames.iter().rposition(|frame| !frame.grounded).unwrap() + 1
}

/// Sideways distance from the last frame on the ground to the landing.
fn travel(trace: &Trace) -> f64 {
    let lift_off = trace.frames.iter().position(|frame| !frame.grounded).unwrap();
    trace.frames[landing(trace)].x - trace.frames[lift_off - 1].x
}

#[track_caller]
fn near(got: f64, expected: f64, tolerance: f64) {
    assert!((got - expected).abs() <= tolerance, "{got} is not {expected}");
}

#[track_caller]
fn jump(spec: &str, input: &str, apex: f64, air_frames: usize) {
    let trace = play(spec, input);
    near(trace.apex(), apex, 0.05);
    assert_eq!(trace.air_frames(), air_frames, "{spec} {input}");
}

#[test]
fn naive_presses_stack_and_each_has_a_timer() {
    jump("naive", "1:J", 25.0, 60);
    jump("naive", "1:J 29:- 1:J", 50.0, 60);
    // The second press's timer, still running, cuts the third jump short.
    jump("naive", "1:J 29:- 1:J 39:- 1:J", 50.0, 60 + 20);
}

#[test]
fn gravity_peaks_by_its_order() {
    let trace = play("gravity", "1:J");
    near(trace.frames[11].y, 86.4, 1e-9);
    assert_eq!((trace.frames[23].y, landing(&trace) + 1), (0.0, 25));
    near(play("gravity order=move-first", "1:J").apex(), 101.4, 1e-9);
    for (index, frame) in play("gravity order=average", "1:J").frames[..25].iter().enumerate() {
        let t = index as f64 + 1.0;
        near(frame.y, 15.0 * t - 0.6 * t * t, 1e-9);
    }
    assert_eq!(play("gravity", "1:J 5:- 1:J"), play("gravity", "1:J 6:-"));
}

#[test]
fn metal_slug_has_two_heights() {
    let heights = |input| -> Vec<i64> {
        let frames = play("metal-slug", input).frames;
        frames.iter().step_by(2).filter(|f| !f.grounded).map(|f| f.y as i64).collect()
    };
    let full = "9 17 24 31 37 42 47 51 54 56 58 58 58 58 56 54 51 47 42 37 31 24 17 9 1";
    let full: Vec<i64> = full.split(' ').map(|y| y.parse().unwrap()).collect();
    let hop = [9, 17, 24, 31, 32, 32, 32, 30, 28, 26, 22, 18, 12, 7];
    for (input, expected) in [("4:J", &full[..]), ("1:- 4:J", &full), ("3:J", &full)] {
        assert_eq!(heights(input), expected);
    }
    for input in ["2:J", "1:- 2:J", "1:- 3:J"] {
        assert_eq!(heights(input), hop);
    }
    assert_eq!(travel(&play("metal-slug", "4:R 60:RJ")), 117.0);
}

#[test]
fn early_mega_man_keeps_rising_after_a_release() {
    // 7.37 and 49.92 px, which the game draws at the pixel above.
    assert_eq!(play("megaman-1", "1:J").apex(), 8.0);
    assert_eq!(play("megaman-1", "40:J").apex(), 50.0);
    assert_eq!(play("megaman-1", "1:J").frames[0].y, 0.0);
    assert_eq!(play("megaman-1", "12:J").apex(), 50.0);
}

#[test]
fn early_mega_man_drops_at_once_from_a_ledge_and_cannot_jump() {
    let frames = play_on("ledge", "megaman-1", "200:R").frames;
    let off = frames.iter().position(|frame| !frame.grounded).unwrap();
    assert_eq!((frames[off].vy, frames[off + 1].y), (-1.0, -1.0));
    assert_eq!(play_on("ledge", "megaman-1", &format!("{off}:R 9:RJ")).apex(), 0.0);
}

#[test]
fn samus_spins_higher_only_by_curling_up() {
    let apexes = ["1:J", "47:J", "9:R 1:RJ", "9:R 46:RJ"].map(|i| play("super-metroid", i).apex());
    assert_eq!(apexes, [2.0, 113.0, 9.0, 120.0]);
}

/// Plays Hollow Knight by its own ticks.
fn knight(course: &Course, input: &str) -> Trace {
    let script = Script::parse(&format!("{input} 200:-")).unwrap();
    simulate_ticks(&support::tuned("hollow-knight"), course, &script)
}

#[test]
fn the_knight_rises_steadily_for_four_to_ten_ticks() {
    let hold = |ticks| knight(&Course::flat(), &format!("{ticks}:RJ"));
    for (ticks, apex, air_ticks) in [(1, 1.256, 15), (27, 5.586, 50)] {
        near(hold(ticks).apex(), apex, 0.001);
        assert_eq!(hold(ticks).air_frames(), air_ticks);
    }
    assert_eq!([hold(4).apex(), hold(99).apex()], [hold(1).apex(), hold(27).apex()]);
    assert!(hold(5).apex() > hold(4).apex() && hold(25).apex() < hold(27).apex());
    let full = hold(99).frames;
    for frame in &full[..10] {
        near(50.0 * frame.vy, 15.702, 0.001);
        near(50.0 * frame.vx, 8.3, 0.001);
    }
    near(50.0 * full[10].vy, 15.702 - 0.948, 0.001);
}

#[test]
fn the_knight_forgives_two_ticks_either_way() {
    // A tap lands on its 16th tick, so the 17th is the first that can jump.
    let jumps_again = |early: usize| {
        knight(&Course::flat(), &format!("1:J {}:- 9:J", 15 - early)).frames[16].y > 0.0
    };
    assert_eq!([0, 1, 2, 3].map(jumps_again), [true, true, true, false]);

    let ledge = Course::find("ledge").unwrap();
    let off = knight(&ledge, "200:R").frames.iter().position(|frame| !frame.grounded).unwrap();
    let jumps = |late: usize| knight(&ledge, &format!("{}:R 1:RJ", off + late)).apex() > 0.0;
    assert_eq!([0, 1, 2, 3].map(jumps), [true, true, true, false]);
}

#[test]
fn a_long_fall_freezes_the_knight() {
    for (depth, frozen) in [(20, 0), (40, 40)] {
        let rows = [vec!["S"], vec!["."; depth], vec!["#"]].concat();
        let frames = knight(&Course::in_level(Level::parse(&rows).unwrap()), "1:-").frames;
        near(50.0 * frames[30].vy, -20.948, 0.001);
        assert_eq!(frames.iter().filter(|frame| frame.rule.name == "hard landing").count(), frozen);
    }
}

#[test]
fn melee_matches_its_table() {
    let table = [
        ("mario", 4, [11.025, 29.0], [30, 50], 26.7),
        ("fox", 3, [10.65, 31.28], [19, 33], 40.204),
        ("falcon", 4, [14.85, 38.52], [30, 48], 28.56),
        ("marth", 4, [13.995, 35.09], [36, 57], 25.188),
        ("jigglypuff", 5, [9.146, 20.8], [33, 51], 20.45),
        ("bowser", 8, [10.66, 31.57], [25, 45], 28.77),
    ];
    for (character, squat, apex, air, gain) in table {
        let spec = format!("melee character={character}");
        jump(&spec, &format!("{}:J", squat - 1), apex[0], air[0]);
        jump(&spec, &format!("{squat}:J"), apex[1], air[1]);
        let double = play(&spec, "19:J 1:- 1:J");
        near(double.apex() - double.frames[19].y, gain, 0.01);
    }
}

#[test]
fn jigglypuff_repeats_air_jumps_while_held() {
    let frames = play("melee character=jigglypuff", "19:J 1:- 300:J").frames;
    let launches: Vec<_> = (6..200).filter(|&i| frames[i].vy > frames[i - 1].vy).collect();
    assert_eq!(launches, [20, 48, 76, 104, 132]);
    near(frames[132].vy, 1.25 - 0.064, 1e-6);
}

#[test]
fn melee_takes_off_with_the_previous_stick_and_slows_when_the_animation_ends() {
    let frames = play("melee character=falcon", "10:RB 60:RBJ").frames;
    near(frames[13].vx, 2.3 - 4.0 * 0.16, 1e-5);
    near(frames[14].vx, 2.1, 1e-5);
    near(frames[14 + 34].vx, 2.1 - 0.34, 1e-4);
    near(frames[14 + 35].vx, 1.12, 1e-5);
    near(play("melee", "4:RJ 1:LJ").frames[4].vx, 1.0, 1e-6);
}

#[test]
fn ultimate_matches_its_published_air_times() {
    jump("ultimate", "2:J", 17.97, 34);
    jump("ultimate", "3:J", 37.31, 48);
    let full = play("ultimate", "3:J");
    near(full.frames[3 + 3].y, 20.5205, 1e-4);
    assert_eq!(full.frames[3 + 20].y, full.apex());
    let running = play("ultimate", "10:RB 20:RBJ").frames;
    near(running[9].vx, 2.552, 1e-6);
    near(running[13].vx, 1.218, 1e-6);
}

#[test]
fn king_of_fighters_matches_terry_and_kyo() {
    for hold in 2..=6 {
        jump("kof", &format!("{hold}:J"), 52.4, 27);
    }
    jump("kof", "7:J", 91.6, 36);
    let kyo = "kof launch=10.2578125 gravity=0.6171875";
    jump(kyo, "2:J", 51.6, 24);
    jump(kyo, "9:J", 90.2, 33);
    let reaches = [
        ("9:RJ", 120.4),
        ("2:RJ 9:R", 91.9),
        ("2:D 9:RJ", 180.6),
        ("2:RB 9:RBJ", 180.6),
        ("2:D 2:RJ 9:R", 137.8),
        ("2:D 18:- 9:RJ", 120.4),
    ];
    for (input, reach) in reaches {
        near(travel(&play("kof", input)), reach, 0.06);
    }
}

#[test]
fn the_late_release_window_moves_the_deadline_a_frame_at_a_time() {
    for window in 0..=8 {
        let spec = format!("kof lateRelease={window}");
        assert!(play(&spec, &format!("{}:J", 5 + window)).apex() < 70.0);
        near(play(&spec, &format!("{}:J", 6 + window)).apex(), 91.6, 0.05);
    }
}

#[test]
fn illustrated_fighters_keep_their_published_figures() {
    let hop = play("kof-13", "3:J");
    assert_eq!((hop.air_frames(), landing(&hop) + 1), (25, 30));
    assert!(play("kof-13", "4:J").apex() > 1.5 * hop.apex());
    jump("street-fighter", "1:J", 78.0, 44);
    jump("street-fighter", "60:J", 78.0, 44);
    near(travel(&play("street-fighter", "9:RJ")), 134.0, 0.05);
    near(travel(&play("street-fighter", "9:LJ")), -163.0, 0.05);
}

#[test]
fn both_castlevanias_duck_four_pixels_and_lose_the_press() {
    for model in ["castlevania", "castlevania-2"] {
        let heights: Vec<_> = play(model, "2:D 1:DJ 1:J").frames[..6].iter().map(|f| f.y).collect();
        assert_eq!(heights, [-4.0, -4.0, -4.0, 0.0, 0.0, 0.0]);
    }
}

/// The frames from the first that ends off the ledge.
fn off_ledge(spec: &str, input: &str) -> Vec<Frame> {
    play_on("gap", spec, input).frames.into_iter().skip_while(|f| f.grounded).collect()
}

#[test]
fn ledges_follow_each_games_rule() {
    let simon = off_ledge("castlevania", "200:R");
    assert_eq!((simon[2].y, simon[2].x - simon[0].x), (-16.0, 2.0));
    for model in ["donkey-kong", "castlevania-2"] {
        let frames = off_ledge(model, "200:R");
        assert!(frames[12].y < 0.0 && frames[12].x == frames[0].x, "{model} drops straight");
    }
    assert_eq!(off_ledge("mario", "200:R")[1].gravity, 40.0 / 256.0);
    let after_a_jump = play_on("gap", "mario", "1:J 30:- 200:R").frames;
    let falling = after_a_jump[31..].iter().find(|f| f.y < 0.0).unwrap();
    assert_eq!(falling.gravity, 112.0 / 256.0);
}

#[test]
fn only_celeste_can_jump_late() {
    let jumps_late = |spec: &str, late: usize| {
        let walk = play_on("gap", spec, "400:R").frames.iter().position(|f| !f.grounded).unwrap();
        off_ledge(spec, &format!("{}:R 9:RJ", walk + late)).iter().any(|f| f.vy > 0.0)
    };
    for (spec, window) in [("celeste", 5), ("celeste coyoteTime=0.025", 1)] {
        assert!(jumps_late(spec, window) && !jumps_late(spec, window + 1), "{spec}");
    }
    for spec in ["celeste coyoteTime=0", "mario", "sonic", "megaman", "castlevania"] {
        assert!(!jumps_late(spec, 1), "{spec}");
    }
    assert_eq!(play("celeste coyoteTime=0 bufferTime=0", "40:J").apex(), 27.0);
}

#[test]
fn the_five_rules_peak_at_4_875_m_and_land_at_0_931_s() {
    let trace = play("falcon-rules", "1:J");
    // The apex and the landing fall between frames, so each is found from the frame before it.
    let Frame { y, vy, gravity, .. } = trace.frames[17];
    near(y + vy * vy / (2.0 * gravity), 4.875, 1e-9);
    let Frame { y, vy, .. } = trace.frames[54];
    near((55.0 + y / -vy) / 60.0, 0.931, 0.0005);
    assert_eq!(trace.air_frames(), 55);
}

#[test]
fn a_person_follows_the_textbook() {
    let trace = play("earth launch=4.9", "1:J");
    near(trace.frames[29].y, 4.9 * 4.9 / 19.6, 1e-9);
    assert_eq!(trace.apex(), trace.frames[29].y);
}
