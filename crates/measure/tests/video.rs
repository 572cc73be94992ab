//! Following a sprite along known paths, in pictures that are drawn here.

use jump_measure::video::{Lost, Mark, Picture, Ruler, Scout, Target, Tracker, measure};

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

fn target(centre: [f64; 2]) -> Target {
    Target { centre, size: None }
}

const FRAMES: usize = 38;

fn start(
    picture: &impl Fn(usize) -> Picture,
    jumper: Target,
    anchor: Option<Target>,
) -> Result<Tracker, jump_core::Error> {
    let mut scout = Scout::new(picture(0), jumper)?;
    (1..FRAMES).all(|frame| scout.see(picture(frame), 1.0 / 30.0));
    Tracker::new(scout, anchor)
}

/// The frames in which the jumper was not seen. In every other it must be where `truth` says.
fn unseen(
    name: &str,
    picture: impl Fn(usize) -> Picture,
    size: Option<f64>,
    truth: impl Fn(usize) -> [f64; 2],
) -> Vec<usize> {
    let mut tracker = start(&picture, Target { centre: truth(0), size }, None).unwrap();
    let is_unseen = |&frame: &usize| {
        let Some(seen) = tracker.see(picture(frame), 1.0 / 30.0).unwrap() else { return true };
        let (at, truth) = (seen.at, truth(frame));
        assert!(miss(at, truth) < 2.0, "{name}, {frame}: {at:?} is not {truth:?}");
        false
    };
    (1..FRAMES).filter(is_unseen).collect()
}

/// A picture whose pixels are given by their places.
fn painted(colour: impl Fn([f64; 2]) -> [u8; 3]) -> Picture {
    let places =
        (0..SIZE[1]).flat_map(|y| (0..SIZE[0]).map(move |x| [x as f64 + 0.5, y as f64 + 0.5]));
    Picture::new(SIZE[0], places.map(colour).flat_map(|[r, g, b]| [r, g, b, 255]).collect())
        .unwrap()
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
        assert_eq!(unseen(name, picture, None, path), [0; 0], "{name}");
    }
}

#[test]
fn a_poor_guess_at_the_size_still_follows_the_jumper() {
    let picture = |frame| film(THREE_PLACES, [0.0; 2], &[(path(frame), 0), ([95.0, 255.0], 1)]);
    for size in [4.0, 90.0, 400.0] {
        assert_eq!(unseen("guess", picture, Some(size), path), [0; 0], "{size}");
    }
}

#[test]
fn it_finds_the_size_of_a_jumper_in_front_of_a_bush() {
    for radius in [6.0, 12.0, 24.0] {
        let picture = |frame| {
            painted(|at| match () {
                () if miss(at, path(frame)) < radius => [240, 130, 30],
                () if miss(at, path(0)) < 1.8 * radius => [30, 140, 40],
                () => SKY(at),
            })
        };
        let size = start(&picture, target(path(0)), None).unwrap().size();
        assert!((1.5 * radius..3.0 * radius).contains(&size), "{radius}: {size}");
    }
}

#[test]
fn it_follows_a_small_jumper_over_a_dithered_sky() {
    let picture = |frame| {
        painted(|[x, y]| {
            let [left, top] = path(frame);
            let threshold = [0.125, 0.625, 0.875, 0.375][x as usize % 2 + 2 * (y as usize % 2)];
            let dithered = |level: f64| ((level / 36.0 + threshold).floor() * 36.0) as u8;
            let is_jumper = (x - left).abs() < 6.0 && (y - top).abs() < 9.0;
            let sky = [50.0 + 0.5 * y, 90.0 + 0.45 * y, 190.0 + 0.2 * y];
            if is_jumper { [210, 30, 30] } else { sky.map(dithered) }
        })
    };
    for size in [None, Some(60.0)] {
        assert_eq!(unseen("dither", picture, size, path), [0; 0]);
    }
}

#[test]
fn it_picks_the_jumper_up_beyond_a_pole_of_its_own_colour() {
    for (width, pan) in [(12.0, 0.0), (60.0, 0.0), (40.0, 3.0)] {
        let behind = |x: f64, margin: f64| (220.0 - margin..220.0 + width + margin).contains(&x);
        let picture = |frame: usize| {
            painted(|[x, y]| {
                let at = [x + pan * frame as f64, y];
                let is_pale = behind(at[0], 0.0) || miss(at, path(frame)) < 6.0;
                if is_pale { [230, 230, 190] } else { RUBBLE(at).map(|it| it / 2) }
            })
        };
        let truth = |frame| [path(frame)[0] - pan * frame as f64, path(frame)[1]];
        let unseen = unseen("pole", picture, None, truth);
        assert!(!unseen.is_empty(), "{width}");
        assert!(unseen.iter().all(|&frame| behind(path(frame)[0], 12.0)), "{width}: {unseen:?}");
    }
}

#[test]
fn a_moving_twin_is_not_taken_for_a_jumper_that_is_hidden() {
    let picture = |frame: usize| {
        let twin = [390.0 - 4.0 * frame as f64, 170.0];
        painted(|at| match () {
            () if (200.0..270.0).contains(&at[0]) => [60, 60, 60],
            () if miss(at, path(frame)).min(miss(at, twin)) < 7.0 => [250, 120, 20],
            () => SKY(at),
        })
    };
    let unseen = unseen("twin", picture, None, path);
    assert!(unseen.iter().all(|&frame| (190.0..280.0).contains(&path(frame)[0])), "{unseen:?}");
}

#[test]
fn it_follows_a_fast_bounce_off_a_floor_of_its_own_colour() {
    let bounce = |frame: usize| {
        [40.0 + 9.0 * frame as f64, 230.0 - 26.0 * (7 - (frame % 14) as i32).abs() as f64]
    };
    let picture = |frame| {
        painted(
            |at| if at[1] > 238.0 || miss(at, bounce(frame)) < 8.0 { [235; 3] } else { [20; 3] },
        )
    };
    let unseen = unseen("bounce", picture, None, bounce);
    assert!(unseen.iter().all(|frame| frame % 14 == 7), "{unseen:?}");
}

#[test]
fn a_clear_jumper_is_not_left_on_a_band_of_its_own_colour() {
    let fall = |frame: usize| [400.0 - 7.0 * frame as f64, 40.0 + 5.0 * frame as f64];
    let picture = |frame| {
        painted(|at| {
            let brick = speckle([at[0] / 3.0, at[1]], 5.0) / 8;
            let is_band = (120.0..140.0).contains(&at[1]);
            let wall =
                if is_band { [200, 190, 180] } else { [150 + brick, 75 + brick, 65 + brick] };
            let cover = match miss(at, fall(frame)) {
                ..14.0 => 0.3,
                ..16.0 => 0.7,
                _ => 0.0,
            };
            wall.map(|it| (f64::from(it) + cover * (220.0 - f64::from(it))) as u8)
        })
    };
    let unseen = unseen("cup", picture, None, fall);
    assert!(unseen.iter().all(|&frame| (100.0..160.0).contains(&fall(frame)[1])), "{unseen:?}");
}

#[test]
fn it_gives_no_place_for_a_jumper_that_has_gone_and_then_says_that_it_is_lost() {
    for scenery in [SKY, THREE_PLACES, RUBBLE] {
        for last in [8, 20, 30] {
            let picture = |frame: usize| {
                film(scenery, [0.0; 2], &[(path(frame), 0)][..usize::from(frame <= last)])
            };
            let mut tracker = start(&picture, target(path(0)), None).unwrap();
            for frame in 1..last + 6 {
                let seen = tracker.see(picture(frame), 1.0 / 30.0).unwrap();
                assert_eq!(seen.is_some(), frame <= last, "{frame} of {last}");
            }
            assert_eq!(tracker.see(picture(last + 6), 1.5), Err(Lost::Jumper));
        }
    }
}

#[test]
fn a_mark_on_the_scenery_takes_out_the_camera_even_after_it_scrolls_away() {
    let camera = |frame: usize| {
        [(path(frame)[0] - 100.0).max(0.0).round(), (0.1 * (path(frame)[1] - 230.0)).round()]
    };
    let picture = |frame| film(RUBBLE, camera(frame), &[(path(frame), 0)]);
    let mut tracker = start(&picture, target(path(0)), Some(target([170.0, 150.0]))).unwrap();
    for frame in 1..FRAMES {
        let seen = tracker.see(picture(frame), 1.0 / 30.0).unwrap().unwrap();
        let place = [0, 1].map(|axis| seen.at[axis] - seen.scroll[axis]);
        assert!(miss(place, path(frame)) < 2.0, "{frame}: {place:?}, {:?}", path(frame));
    }
}

#[test]
fn a_place_that_cannot_be_followed_is_refused() {
    let refusal = |jumper, anchor| {
        let picture = film(SKY, [0.0; 2], &[(path(0), 0)]);
        start(&|_| picture.clone(), jumper, anchor).err().unwrap().to_string()
    };
    assert!(refusal(target([500.0, 9.0]), None).contains("outside the picture"));
    assert!(refusal(Target { size: Some(f64::NAN), ..target(path(0)) }, None).starts_with("size"));
    assert!(refusal(target([300.0, 99.0]), None).contains("nothing to follow"));
    assert!(refusal(target(path(0)), Some(target([300.0, 99.0]))).starts_with("anchor"));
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
