//! The flight is found among standing, walking, noise and other jumps.

use fastrand::Rng;
use jump_measure::{FitKind, Guess, Report, Series, Table, TrackFit, TrackRange, fit_track};

const GRAVITY: f64 = 9.8;

/// A jump at 4.9 a second from a floor at 0, which takes off at time 0 and lands at `landing`.
fn jump(t: f64, landing: f64) -> f64 {
    let y = 4.9 * t - GRAVITY / 2.0 * t * t;
    if t < 0.5 { y.max(0.0) } else { y.max(landing) }
}

fn table(head: &str, rate: f64, seconds: f64, mut row: impl FnMut(f64) -> String) -> String {
    let times = (0..=(rate * seconds) as u32).map(|frame| f64::from(frame) / rate);
    times.fold(head.into(), |text, t| format!("{text}\n{t:.6},{}", row(t)))
}

fn track(rate: f64, seconds: f64, mut height: impl FnMut(f64) -> f64) -> String {
    table("t,y", rate, seconds, |t| format!("{:.6}", height(t)))
}

fn fit(text: &str) -> TrackFit {
    fit_track(text, TrackRange::default()).unwrap_or_else(|error| panic!("{error}\n{text}"))
}

fn report(text: &str, kind: FitKind, range: TrackRange) -> Report {
    let table = Table::read(text).unwrap();
    let series = Series::new(&table, Guess::new(&table).columns().unwrap()).unwrap();
    Report::new(&series, kind, range).unwrap()
}

fn normal(rng: &mut Rng) -> f64 {
    (0..12).map(|_| rng.f64()).sum::<f64>() - 6.0
}

/// A person dips, pushes off at 2.45 a second, and gives way on landing.
fn crouching_jump(t: f64) -> f64 {
    let from_apex = (t - 1.5).abs();
    match from_apex - 0.25 {
        ..0.0 => 0.306_25 - GRAVITY / 2.0 * from_apex * from_apex,
        push @ ..0.25 => -2.45 * push + 4.9 * push * push,
        dip @ ..0.75 => -0.153_125 * (1.0 + (std::f64::consts::TAU * (dip - 0.25)).cos()),
        _ => 0.0,
    }
}

type Heights = fn(f64) -> f64;

/// Each lasts five seconds.
const TRACKS: [(&str, Heights); 12] = [
    ("standing", |t| jump(t - 2.01, 0.0)),
    ("standing after", |t| jump(t, 0.0)),
    ("standing before", |t| jump(t - 4.2, 0.0)),
    ("walking", |t| jump(t - 2.0, 0.0).max(0.04 * (6.0 * t).sin().abs())),
    ("uphill", |t| jump(t - 2.0, -9.0).max(0.1 * (t - 2.0)) + 0.1 * (t - 2.0).min(0.0)),
    ("onto a ledge", |t| jump(t - 1.0, 0.8)),
    ("just onto a ledge", |t| jump(t - 1.0, 1.2)),
    ("into a pit", |t| jump(t - 1.0, -4.0)),
    ("three jumps", |t| jump(t - 0.3, 0.0) + jump(t - 1.7, 0.0) + jump(t - 3.5, 0.0)),
    ("bouncing", |t| jump(t % 1.0, 0.0)),
    ("up steps", |t| jump(t - 0.5, 0.7) + jump(t - 2.0, 0.7) + jump(t - 3.5, 0.7)),
    ("a drop", |t| (2.0 - GRAVITY / 2.0 * (t - 2.0).max(0.0).powi(2)).max(0.0)),
];

#[test]
fn gravity_is_found_whatever_else_the_track_holds_and_whichever_way_is_up() {
    let (rng, mut wrong) = (&mut Rng::with_seed(1), Vec::new());
    for (name, height) in TRACKS {
        for rate in [15.0, 30.0, 60.0, 240.0] {
            for (noise, within) in [(0.0, 0.005), (0.002, 0.03), (0.01, 0.1)] {
                for up in [1.0, -1.0] {
                    let text = track(rate, 5.0, |t| 7.0 + up * height(t) + noise * normal(rng));
                    let fit = fit_track(&text, TrackRange::default());
                    if !fit.as_ref().is_ok_and(|fit| {
                        (fit.acceleration / (-up * GRAVITY) - 1.0).abs() < within
                            && fit.notes[0].starts_with("Only the flight")
                    }) {
                        let found = fit.map(|fit| (fit.rows, fit.acceleration));
                        wrong.push(format!("{name}, {rate}, {noise}, {up}: {found:?}"));
                    }
                }
            }
        }
    }
    assert!(wrong.is_empty(), "{}", wrong.join("\n"));
}

#[test]
fn a_crouch_is_no_part_of_the_flight() {
    for rate in [30.0, 60.0, 240.0] {
        let found = fit(&track(rate, 3.0, crouching_jump)).acceleration;
        assert!((found + GRAVITY).abs() < 0.1, "{rate}: {found}");
    }
}

#[test]
fn a_noisy_throw_keeps_every_row() {
    let rng = &mut Rng::with_seed(2);
    let trimmed = (0..400).filter(|_| {
        let (start, frames) = (0.6 * rng.f64(), rng.usize(10..40));
        let height = |t: f64| jump(start + t, -99.0) + 0.005 * normal(rng);
        fit(&track(25.0, (frames as f64 + 0.5) / 25.0, height)).rows != frames + 1
    });
    let trimmed = trimmed.count();
    assert!(trimmed <= 4, "{trimmed}");
}

#[test]
fn the_note_says_which_flight_and_a_range_picks_another() {
    let text = track(30.0, 4.0, |t| 0.5 * jump(t - 0.5, 0.0) + jump(t - 2.5, 0.0));
    let note = "Only the flight from time 2.5 to 3.5 was fitted, which is 31 of the 121 rows. \
                It is number 2 of 2 flights: choose another by its times.";
    assert_eq!(fit(&text).notes, [note]);
    let first = TrackRange { from: None, to: Some(2.0) };
    assert!((fit_track(&text, first).unwrap().acceleration + 4.9).abs() < 1e-3);
    assert!((report(&text, FitKind::Jump, first).size.unwrap().height - 0.6125).abs() < 1e-3);
    let exact = fit_track(&text, TrackRange { from: Some(0.0), ..first }).unwrap();
    assert!(exact.rows == 61 && exact.notes[0].contains("not one parabola"));
}

#[test]
fn a_track_with_no_flight_is_refused() {
    let rng = &mut Rng::with_seed(3);
    for text in [track(30.0, 3.0, |_| normal(rng)), track(30.0, 3.0, |t| f64::from(t > 1.0))] {
        let error = fit_track(&text, TrackRange::default()).unwrap_err();
        assert!(error.message().contains("no flight was found"), "{error}");
    }
}

#[test]
fn a_parabola_that_lands_higher_or_lower_is_a_good_fit() {
    for landing in [0.9, 0.5, 0.0, -1.0, -6.0] {
        let air_time = 0.5 + (2.0 * (1.225 - landing) / GRAVITY).sqrt();
        for (wait, seconds) in [(0.5, 3.0), (0.0, air_time)] {
            let text = track(60.0, seconds, |t| jump(t - wait, landing));
            let report = report(&text, FitKind::Jump, TrackRange::default());
            let (size, jump) = (report.size.unwrap(), report.jump.unwrap());
            assert!(report.far_out.is_none() && !report.has_shape, "{landing}, {wait}");
            assert!(jump.games[0].percent_off < 1.0, "{landing}: {:?}", jump.games[0]);
            let found = [jump.rise_gravity, jump.fall_gravity, size.height, size.rise_time];
            let is_right =
                found.iter().zip([9.8, 9.8, 1.225, 0.5]).all(|(a, b)| (a - b).abs() < 0.01);
            assert!(is_right && (size.air_time - air_time).abs() < 0.02, "{landing}: {size:?}");
            assert!((size.ends_above.unwrap_or(0.0) - landing).abs() < 0.2, "{landing}: {size:?}");
        }
    }
}

#[test]
fn up_may_be_y_or_z() {
    let run = |t: f64| if t < 1.0 { 3.0 * t * t } else { 6.0 * t - 3.0 };
    for head in ["t,x,y,z", "t,x,z,y", "t,pos.x,pos.y,pos.z", ""] {
        let text = table(head, 30.0, 4.0, |t| format!("0,{:.5},{:.5}", run(t), jump(t - 2.0, 0.0)));
        assert!((fit(&text).acceleration + GRAVITY).abs() < 0.01, "{head}");
    }
    let both =
        table("t,y,z", 30.0, 1.0, |t| format!("{:.5},{:.5}", jump(t, 0.0), 3.0 * jump(t, 0.0)));
    assert!(
        fit_track(&both, TrackRange::default()).unwrap_err().message().contains("both y and z")
    );
}

#[test]
fn a_runner_gives_its_lane_its_speed() {
    let speed = |head, row: fn(f64, f64) -> String| {
        let text = table(head, 30.0, 3.0, |t| row(t, jump(t - 1.0, 0.0)));
        let lane = report(&text, FitKind::Jump, TrackRange::default()).jump.unwrap().lane;
        lane.params.run_speed.map(|speed| (speed * lane.placement.tile).round())
    };
    assert_eq!(speed("t (s),x (m),y (m)", |t, y| format!("{:.4},{y:.4}", -6.0 * t)), Some(6.0));
    assert_eq!(speed("t,x,height", |t, y| format!("{:.4},{:.4}", 90.0 * t, 16.0 * y)), Some(90.0));
    assert_eq!(speed("t,x,y,z", |t, y| format!("{:.4},{:.4},{y:.4}", 3.0 * t, 4.0 * t)), Some(5.0));
    assert_eq!(speed("t,x,y", |_, y| format!("2,{y:.4}")), None);
    assert_eq!(speed("t,x (px),y (m)", |t, y| format!("{:.4},{y:.4}", 6.0 * t)), None);
}
