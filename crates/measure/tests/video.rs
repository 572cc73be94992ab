//! Following a sprite along known paths, in pictures that are drawn here.

use jump_measure::video::{Lost, Mark, Picture, Ruler, Square, Tracker, measure};

const SIZE: [usize; 2] = [480, 270];
type Scenery = fn([f64; 2]) -> [u8; 3];

/// A number from 0 to 255 that is the same for each cell, and unlike its neighbours'.
fn speckle([x, y]: [f64; 2], cell: f64) -> u8 {
    let seed = ((x / cell).floor() as i64 * 7919 + (y / cell).floor() as i64 * 104_729) as u64;
    fastrand::Rng::with_seed(seed).u8(..)
}

const SKY: Scenery = |_| [110, 160, 250];
/// Sky, then a dark cave, and then a wall of the jumper's own red.
const THREE_PLACES: Scenery = |[x, y]| match x {
    ..170.0 => [110, 160, 250],
    ..300.0 => [20 + speckle([x, y], 8.0) / 8, 20, 40],
    _ => [170 + speckle([x, y], 12.0) / 6, 70, 40],
};
const RUBBLE: Scenery =
    |at| [60 + speckle(at, 9.0) / 2, 90 + speckle(at, 14.0) / 2, 80 + speckle(at, 5.0) / 3];

/// A 24-pixel figure: standing, striding, or with its arms up and its knees tucked.
fn sprite([x, y]: [f64; 2], pose: usize) -> Option<[u8; 3]> {
    let has = |left: f64, top: f64, right: f64, bottom: f64| {
        (left..right).contains(&x) && (top..bottom).contains(&y)
    };
    let limbs = match pose {
        0 => has(-6.0, 5.0, -1.0, 12.0) || has(1.0, 5.0, 6.0, 12.0),
        1 => has(-12.0, 5.0, -4.0, 10.0) || has(4.0, 5.0, 12.0, 12.0),
        _ => has(-12.0, -12.0, -7.0, 0.0) || has(7.0, -12.0, 12.0, 0.0) || has(-8.0, 5.0, 8.0, 8.0),
    };
    let eye = if pose == 2 { -3.0 } else { 1.0 };
    let parts = [
        (has(eye, -10.0, eye + 3.0, -7.0), [10, 10, 10]),
        (has(-5.0, -12.0, 5.0, -4.0), [250, 200, 150]),
        (has(-7.0, -4.0, 7.0, 5.0), [200, 40, 30]),
        (limbs, [40, 50, 170]),
    ];
    parts.into_iter().find(|part| part.0).map(|part| part.1)
}

/// A picture with a little noise, of the scenery from `camera` and of sprites in poses.
fn film(scenery: Scenery, camera: [f64; 2], sprites: &[([f64; 2], usize)]) -> Picture {
    let (mut rgba, mut rng) =
        (Vec::new(), fastrand::Rng::with_seed(sprites.len() as u64 + camera[0] as u64));
    rng.seed(sprites.first().map_or(1, |it| it.0[0].to_bits()));
    for (x, y) in (0..SIZE[1]).flat_map(|y| (0..SIZE[0]).map(move |x| (x as f64, y as f64))) {
        let at = [x + 0.5 + camera[0], y + 0.5 + camera[1]];
        let drawn = sprites.iter().find_map(|&([x, y], pose)| sprite([at[0] - x, at[1] - y], pose));
        rgba.extend(
            drawn.unwrap_or_else(|| scenery(at)).map(|it| it.saturating_add_signed(rng.i8(-5..=5))),
        );
        rgba.push(255);
    }
    Picture::new(SIZE[0], rgba).unwrap()
}

/// It stands, jumps to the right, and lands.
fn path(frame: usize) -> [f64; 2] {
    let t = (frame as f64 - 4.0).clamp(0.0, 30.0);
    [60.0 + 11.3 * t, 230.0 - 24.0 * t + 0.8 * t * t]
}

fn square(centre: [f64; 2]) -> Square {
    Square { centre, size: 28.0 }
}

fn miss(a: [f64; 2], b: [f64; 2]) -> f64 {
    (a[0] - b[0]).hypot(a[1] - b[1])
}

#[test]
fn it_stays_within_two_pixels_through_changes_of_pose_and_background() {
    for (name, scenery) in [("sky", SKY), ("three places", THREE_PLACES), ("rubble", RUBBLE)] {
        // A twin stands in the way.
        let picture = |frame: usize| {
            film(scenery, [0.0; 2], &[(path(frame), frame / 5 % 3), ([120.0, 228.0], 0)])
        };
        let mut tracker = Tracker::new(picture(0), square(path(0)), None).unwrap();
        for frame in 1..38 {
            let seen = tracker
                .see(picture(frame), 1.0 / 30.0)
                .unwrap_or_else(|_| panic!("{name}, {frame}"));
            assert!(
                miss(seen.at, path(frame)) < 2.0,
                "{name}, {frame}: {:?}, {:?}",
                seen.at,
                path(frame)
            );
        }
    }
}

#[test]
fn a_square_that_is_far_too_large_still_follows_the_jumper() {
    let picture = |frame| film(THREE_PLACES, [0.0; 2], &[(path(frame), 0), ([95.0, 255.0], 1)]);
    let mut tracker =
        Tracker::new(picture(0), Square { size: 90.0, centre: path(0) }, None).unwrap();
    for frame in 1..38 {
        assert!(
            miss(tracker.see(picture(frame), 1.0 / 30.0).unwrap().at, path(frame)) < 2.0,
            "{frame}"
        );
    }
}

#[test]
fn it_says_when_the_jumper_has_gone() {
    for scenery in [SKY, THREE_PLACES, RUBBLE] {
        for last in [8, 20, 30] {
            let picture = |frame: usize| {
                film(scenery, [0.0; 2], &[(path(frame), 0)][..usize::from(frame <= last)])
            };
            let mut tracker = Tracker::new(picture(0), square(path(0)), None).unwrap();
            let lost =
                (1..38).find(|&frame| tracker.see(picture(frame), 1.0 / 30.0) == Err(Lost::Jumper));
            assert_eq!(lost, Some(last + 1));
        }
    }
}

#[test]
fn a_mark_on_the_scenery_takes_out_the_camera_even_after_it_scrolls_away() {
    let camera = |frame: usize| {
        [(path(frame)[0] - 100.0).max(0.0).round(), (0.1 * (path(frame)[1] - 230.0)).round()]
    };
    let picture = |frame| film(RUBBLE, camera(frame), &[(path(frame), 0)]);
    let mut tracker =
        Tracker::new(picture(0), square(path(0)), Some(square([170.0, 150.0]))).unwrap();
    for frame in 1..38 {
        let seen = tracker.see(picture(frame), 1.0 / 30.0).unwrap();
        let place = [0, 1].map(|axis| seen.at[axis] - seen.scroll[axis]);
        assert!(miss(place, path(frame)) < 2.0, "{frame}: {place:?}, {:?}", path(frame));
    }
}

#[test]
fn a_square_that_cannot_be_followed_is_refused() {
    let refusal = |jumper, anchor| {
        let picture = film(SKY, [0.0; 2], &[(path(0), 0)]);
        Tracker::new(picture, jumper, anchor).err().unwrap().to_string()
    };
    assert!(refusal(square([500.0, 9.0]), None).contains("outside the picture"));
    assert!(refusal(Square { size: f64::NAN, ..square(path(0)) }, None).starts_with("size"));
    assert!(refusal(square([300.0, 99.0]), None).contains("nothing to follow"));
    assert!(refusal(square(path(0)), Some(square([300.0, 99.0]))).starts_with("anchor"));
}

#[test]
fn repeated_frames_are_left_out_and_slow_motion_is_undone() {
    let marks = |repeat: usize| -> Vec<_> {
        let mark = |frame| Mark {
            frame,
            t: frame as f64 / 60.0,
            at: path(4 + frame / repeat),
            scroll: [0.0; 2],
        };
        (0..30 * repeat).map(mark).collect()
    };
    let ruler = Ruler { ends: [[0.0, 0.0], [30.0, 40.0]], length: 5.0, slowness: 4.0 };
    assert_eq!(measure(&marks(1), ruler).unwrap().repeats, 0);
    let measured = measure(&marks(2), ruler).unwrap();
    let apex = measured.rows.iter().find(|row| row.mark.frame == 30).unwrap();
    assert_eq!((measured.repeats, apex.t, apex.y), (28, 0.125, 18.0));
}
