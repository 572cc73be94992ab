//! Whole jumps, filmed from models whose numbers are known.

use fastrand::Rng;
use jump_core::{Buttons, Course, Model, Params, Runner};
use jump_measure::{
    FitKind, Guess, MeasuredLane, MeasuredParams, Mystery, Point, Report, Series, Table,
    TrackRange, WholeJump, rank_games,
};

fn params(id: &str, values: &[(&str, f64)]) -> Params {
    let mut params = Params::new(Model::find(id).unwrap());
    for &(name, value) in values {
        params.set(name, value).unwrap();
    }
    params
}

/// Every other frame, with normal noise of 0.5% of the apex, and some standing either side.
fn film(params: &Params, rng: &mut Rng) -> Vec<Point> {
    let trace = Runner::new(params, &Course::flat()).jump(Runner::LONGEST_JUMP, Buttons::NONE);
    let mut heights = vec![0.0; rng.usize(1..12)];
    heights.extend(trace.frames.iter().map(|frame| frame.y));
    heights.extend(vec![0.0; rng.usize(0..12)]);
    let mut noise = || 0.005 * trace.apex() * ((0..12).map(|_| rng.f64()).sum::<f64>() - 6.0);
    let pictures = heights.iter().enumerate().step_by(2);
    pictures.map(|(frame, y)| Point { t: frame as f64 / 60.0, y: y + noise() }).collect()
}

/// `cargo test -p jump-measure gravities -- --nocapture` prints the figures that the docs give.
#[test]
fn noisy_tracks_give_back_both_gravities() {
    let rng = &mut Rng::with_seed(1);
    let (mut rises, mut falls) = (Vec::new(), Vec::new());
    for _ in 0..400 {
        let (time, multiplier) = (f64::from(rng.u8(18..=36)) / 60.0, 1.0 + 2.0 * rng.f64());
        let rise = 8.0 / time / time;
        let landing_speed = (8.0 * rise * multiplier).sqrt();
        let terminal = if rng.bool() { landing_speed * (0.55 + 0.3 * rng.f64()) } else { 0.0 };
        let values =
            [("timeToApex", time), ("fallMultiplier", multiplier), ("terminalSpeed", terminal)];
        let jump = WholeJump::fit(&film(&params("designer", &values), rng)).unwrap();
        rises.push(100.0 * (jump.rise_gravity / rise - 1.0).abs());
        falls.push(100.0 * (jump.fall_gravity / (rise * multiplier) - 1.0).abs());
    }
    for (name, mut errors) in [("rise", rises), ("fall", falls)] {
        errors.sort_by(f64::total_cmp);
        let (median, most) = (errors[200], errors[360]);
        println!("{name}: median {median:.1}%, nine in ten within {most:.1}%");
        assert!(median < 1.5 && most < 4.0, "{name}: {median}, {most}");
    }
}

#[test]
fn a_game_with_a_shape_of_its_own_is_ranked_first() {
    for id in ["mario", "ultimate", "celeste"] {
        let game = params(id, &[]);
        let jump = WholeJump::fit(&film(&game, &mut Rng::with_seed(2))).unwrap();
        assert_eq!(rank_games(&jump)[0].title, game.model().title);
    }
}

#[test]
fn a_slope_is_no_jump() {
    let slope: Vec<_> = (0..30).map(f64::from).map(|t| Point { t, y: t }).collect();
    assert!(WholeJump::fit(&slope).is_err_and(|error| error.message().contains("no whole jump")));
}

#[test]
fn a_measured_lane_lies_over_its_track() {
    // In pixels above a floor at 100: up 64 in 30 frames, and down in 15.
    let height = |frame: f64| {
        let share = (frame - 30.0) / if frame < 30.0 { 30.0 } else { 15.0 };
        100.0 + (64.0 - 64.0 * share * share).max(0.0)
    };
    let frames = (-5..50).map(f64::from);
    let track: Vec<_> = frames.map(|n| Point { t: 7.0 + n / 60.0, y: height(n) }).collect();
    let lane = MeasuredLane::new(&WholeJump::fit(&track).unwrap(), None);
    let expected = MeasuredParams {
        height: 4.0,
        time_to_apex: 0.5,
        fall_multiplier: 4.0,
        terminal_speed: 0.0,
        run_speed: None,
    };
    assert_eq!((lane.params, lane.placement.tile), (expected, 16.0));

    let design = params(lane.model, &[("timeToApex", 0.5), ("fallMultiplier", 4.0)]);
    let arc = lane.placement.arc(&design);
    assert!(arc.len() >= 44);
    assert!(arc.iter().all(|point| (point.y - height(60.0 * (point.t - 7.0))).abs() < 0.01));
}

#[test]
fn a_mystery_is_never_repeated_and_can_usually_be_named() {
    let (mut rng, mut last, mut named, mut shaped) = (Rng::with_seed(3), "", 0, 0);
    for _ in 0..20 {
        let mystery = Mystery::film(last, || rng.f64());
        assert_ne!(mystery.game, last);
        last = mystery.game;

        let series = series_of(&mystery);
        let report = |kind| Report::new(&series, kind, TrackRange::default()).unwrap();
        shaped += usize::from(report(FitKind::Parabola).has_shape);
        named += usize::from(report(FitKind::Jump).jump.unwrap().games[0].title == mystery.game);
    }
    assert!(named >= 14, "{named}");
    // Some of the games' flights are parabolas, to within the noise.
    assert!((5..20).contains(&shaped), "{shaped}");
}

fn series_of(mystery: &Mystery) -> Series {
    let table = Table::read(&mystery.table).unwrap();
    Series::new(&table, Guess::new(&table).columns().unwrap()).unwrap()
}

#[test]
fn any_part_of_a_mystery_gives_its_whole_jump() {
    let mut rng = Rng::with_seed(4);
    for _ in 0..12 {
        let mystery = Mystery::film("", || rng.f64());
        let series = series_of(&mystery);
        let end = series.points().last().unwrap().t;
        let height = |from: f64, to: f64| {
            let range = TrackRange { from: Some(from * end), to: Some(to * end) };
            Report::new(&series, FitKind::Jump, range).unwrap().jump.unwrap().lane.params.height
        };
        let whole = height(0.0, 1.0);
        for (from, to) in [(0.15, 0.45), (0.55, 0.85), (0.5, 1.0), (0.25, 0.8), (0.4, 0.6)] {
            let part = height(from, to);
            assert!((part - whole).abs() < 0.1, "{}, {from} to {to}: {part}", mystery.game);
        }
    }
}

#[test]
fn a_lane_that_is_far_from_its_mystery_is_said_to_be() {
    let (mut rng, mut flagged) = (Rng::with_seed(5), 0);
    for _ in 0..30 {
        let mystery = Mystery::film("", || rng.f64());
        let series = series_of(&mystery);
        let report = Report::new(&series, FitKind::Jump, TrackRange::default()).unwrap();
        let MeasuredLane { model, params: found, placement } = report.jump.unwrap().lane;
        let values = [
            ("height", found.height),
            ("timeToApex", found.time_to_apex),
            ("fallMultiplier", found.fall_multiplier),
            ("terminalSpeed", found.terminal_speed),
        ];
        let arc = placement.arc(&params(model, &values));
        let miss = |point: &Point| {
            let pair = arc.windows(2).find(|pair| (pair[0].t..pair[1].t).contains(&point.t))?;
            Some(
                (pair[0].y + 60.0 * (point.t - pair[0].t) * (pair[1].y - pair[0].y) - point.y)
                    .abs(),
            )
        };
        let worst = series.points().iter().filter_map(miss).fold(0.0, f64::max);
        assert!(worst < 0.35 || report.far_out.is_some(), "{}: {worst}", mystery.game);
        assert!(worst > 0.1 || report.far_out.is_none(), "{}: {worst}", mystery.game);
        flagged += usize::from(report.far_out.is_some());
    }
    assert!(flagged > 0);
}
