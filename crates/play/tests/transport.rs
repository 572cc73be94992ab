mod support;

use fastrand::Rng;
use jump_core::{Buttons, Course, Params, Script, Trace, simulate};
use jump_play::{Moment, Transport};
use jump_scene::Scene;
use serde_json::json;

const FRAME: f64 = 1000.0 / 60.0;
const BUTTONS: [Buttons; 5] =
    [Buttons::JUMP, Buttons::LEFT, Buttons::RIGHT, Buttons::RUN, Buttons::DOWN];

fn scene(lanes: &str) -> Scene {
    support::scene(json!({ "lanes": lanes }))
}

/// Delivers each event before the first animation frame that follows it, or `delay` later.
fn run(transport: &mut Transport, events: &[(f64, Buttons)], hz: f64, delay: f64) -> Vec<Trace> {
    let mut events = events.iter().peekable();
    let mut now = 0.0;
    while events.peek().is_some() || transport.is_running() {
        now += 1000.0 / hz;
        while let Some(&(time, buttons)) = events.next_if(|(time, _)| time + delay <= now) {
            transport.set_buttons(buttons, time);
        }
        transport.animate(now);
        assert!(now < 120_000.0, "it never came to rest");
    }
    transport.session().latest_jumps().cloned().collect()
}

#[test]
fn a_hold_is_its_length_in_frames() {
    for (length, frames) in
        [(0.0, 1), (3.0, 1), (9.0 * FRAME, 9), (9.4 * FRAME, 9), (9.6 * FRAME, 10)]
    {
        let transport = &mut Transport::new(scene("megaman"), 0);
        let events = [(104.0, Buttons::JUMP), (104.0 + length, Buttons::NONE)];
        let jump = run(transport, &events, 60.0, 0.0).remove(0);
        let script =
            Script::parse(&format!("{frames}:J {}:-", jump.frames.len() - frames)).unwrap();
        let params = Params::new(jump_core::Model::find("megaman").unwrap());
        assert_eq!(jump, simulate(&params, &Course::flat(), &script));
        assert_eq!(transport.status().hold, Some(frames));
    }
}

#[test]
fn any_key_times_give_one_trace_at_every_display_rate() {
    for seed in 0..150 {
        let rng = &mut Rng::with_seed(seed);
        let (mut time, mut events) = (0.0, Vec::new());
        for _ in 0..12 {
            time += rng.f64() * rng.choice([10.0, 200.0, 1800.0]).unwrap();
            let held = [Buttons::JUMP, Buttons::LEFT, Buttons::RIGHT]
                .into_iter()
                .filter(|_| rng.u8(0..3) == 0);
            events.push((time, held.fold(Buttons::NONE, |a, b| a | b)));
        }
        events.push((time + 50.0, Buttons::NONE));
        let play = |hz, delay| {
            run(
                &mut Transport::new(scene("megaman mario sonic melee metal-slug"), 0),
                &events,
                hz,
                delay,
            )
        };
        let expected = play(60.0, 0.0);
        for (hz, delay) in [(30.0, 0.0), (120.0, 0.0), (144.0, 0.0), (60.0, 40.0)] {
            assert!(play(hz, delay) == expected, "seed {seed}, {hz} Hz");
        }
    }
}

#[test]
fn a_press_shows_in_the_next_animation_frame_even_on_the_move() {
    for hz in [60.0, 144.0] {
        for phase in 0..20 {
            let mut transport = Transport::new(scene("mario"), 0);
            transport.set_buttons(Buttons::RIGHT, f64::from(phase));
            let tick = |n: i32| 20.0 + f64::from(n) * 1000.0 / hz;
            (0..30).for_each(|n| transport.animate(tick(n)));
            transport.set_buttons(Buttons::RIGHT | Buttons::JUMP, tick(30) - 0.1);
            transport.animate(tick(30));
            assert!(
                transport.session().is_taking() && transport.moment().blend > 0.0,
                "{hz} Hz, phase {phase}"
            );
        }
    }
}

#[test]
fn a_scene_change_in_mid_air_replays_the_same_press() {
    let mut transport = Transport::new(scene("mario"), 0);
    transport.set_buttons(Buttons::JUMP, 0.0);
    (0..10).for_each(|n| transport.animate(f64::from(n) * FRAME));
    transport.set_scene(scene("mario sonic"));
    transport.set_buttons(Buttons::NONE, 40.0 * FRAME - 300.0);
    transport.review(0);
    let apexes: Vec<_> = transport.session().latest_jumps().map(Trace::apex).collect();
    assert!(apexes[0] > 24.0 && apexes[1] > 39.0, "{apexes:?}");
}

#[test]
fn stepping_goes_both_ways_and_resuming_plays_on_to_rest() {
    let mut transport = Transport::new(scene("mario"), 0);
    let cursors: Vec<_> = [true, true, false, false]
        .map(|forward| {
            transport.nudge(forward);
            transport.moment().cursor
        })
        .into();
    assert_eq!(cursors, [Some(0), Some(1), Some(0), Some(0)]);
    assert!(!transport.is_running());
    transport.set_paused(false, 0.0);
    run(&mut transport, &[], 60.0, 0.0);
    assert_eq!(transport.moment(), Moment::NOW);
}

#[test]
fn the_hold_can_be_asked_for_in_mid_press() {
    let mut transport = Transport::new(scene("mario"), 0);
    transport.play(None, 0.0);
    transport.animate(FRAME);
    assert!(transport.status().hold.is_some());
    assert!(transport.brief_status().hold.is_none());
}

fn has_landed(jump: &Trace) -> bool {
    jump.frames.last().is_none_or(|frame| frame.grounded)
}

#[test]
fn a_played_jump_that_the_reader_cuts_short_is_kept_whole() {
    let mut transport = Transport::new(scene("mario sonic"), 0);
    transport.play(None, 0.0);
    let whole = run(&mut transport, &[], 60.0, 0.0);
    transport.play(None, 0.0);
    (0..10).for_each(|n| transport.animate(f64::from(n) * FRAME));
    let steering = [(170.0, Buttons::RIGHT), (200.0, Buttons::NONE)];
    assert!(run(&mut transport, &steering, 60.0, 0.0) == whole);
}

#[test]
fn whatever_is_done_in_mid_air_every_jump_ends_on_the_ground() {
    let scenes = [
        json!({ "lanes": "mario sonic" }),
        json!({ "lanes": "naive melee", "input": "1:J 17:- 1:J" }),
        json!({ "lanes": "designer kof", "input": "20:R" }),
    ];
    let scenes = scenes.map(support::scene);
    for seed in 0..400 {
        let rng = &mut Rng::with_seed(seed);
        let mut transport = Transport::new(rng.choice(&scenes).unwrap().clone(), 0);
        let mut now = 0.0;
        for _ in 0..8 {
            match rng.u8(0..10) {
                0 | 1 => transport.play(None, now),
                2 => transport.set_paused(rng.bool(), now),
                3 => transport.review(rng.usize(0..40)),
                4 => transport.set_hold(rng.usize(1..40)),
                5 => transport.set_scene(rng.choice(&scenes).unwrap().clone()),
                6 => transport.set_buttons(Buttons::NONE, now),
                _ => transport.set_buttons(rng.choice(BUTTONS).unwrap(), now),
            }
            for _ in 0..rng.u8(0..20) {
                now += FRAME;
                transport.animate(now);
            }
        }
        transport.set_buttons(Buttons::NONE, now);
        transport.set_paused(false, now);
        for _ in 0..1000 {
            now += FRAME;
            transport.animate(now);
        }
        assert!(!transport.is_running(), "seed {seed} never came to rest");
        assert!(transport.session().latest_jumps().all(has_landed), "seed {seed}");
    }
}

#[test]
fn a_recording_survives_whatever_interrupts_it() {
    let interruptions: [fn(&mut Transport); 4] = [
        |_| {},
        |transport| transport.play(None, 2000.0),
        |transport| transport.nudge(false),
        |transport| transport.set_hold(3),
    ];
    for interrupt in interruptions {
        let mut transport = Transport::new(scene("mario"), 0);
        transport.start_recording();
        transport.set_buttons(Buttons::JUMP, 0.0);
        transport.set_buttons(Buttons::NONE, 12.0 * FRAME);
        (0..100).for_each(|n| transport.animate(f64::from(n) * FRAME));
        interrupt(&mut transport);
        assert_eq!(transport.stop_recording().unwrap().to_string(), "12:J");
    }
}

#[test]
fn the_readers_own_input_plays_the_jump_on_show_again() {
    for course in ["flat", "ledge-and-gap"] {
        let scene = support::scene(json!({ "lanes": "megaman", "course": course, "input": "3:J" }));
        let mut transport = Transport::new(scene.clone(), 0);
        transport.play(None, 0.0);
        run(&mut transport, &[], 60.0, 0.0);
        assert_eq!(transport.own_input(), None);

        // A walk, a rest, and a jump that on the course goes over the ledge.
        let events = [(0.0, Buttons::RIGHT), (500.0, Buttons::NONE)];
        let leap = [(3000.0, Buttons::RIGHT | Buttons::JUMP), (3400.0, Buttons::NONE)];
        let played = run(&mut transport, &[events, leap].concat(), 60.0, 0.0);
        let input = transport.own_input();
        let again = Transport::new(Scene { input, ..scene }, 0);
        let (played, again) = (&played[0], again.session().latest_jumps().next().unwrap());
        let end = |jump: &Trace| jump.frames.last().unwrap().y;
        // Waking drops a jumper's fraction of a pixel, which a script carries on.
        let allowed = if course == "flat" { 0.0 } else { 1.0 };
        assert!((again.apex() - played.apex()).abs() <= allowed, "{course}");
        assert_eq!((end(again), end(played) < 0.0), (end(played), course != "flat"));
    }
}

#[test]
fn a_jump_that_is_being_replayed_can_be_had_whole() {
    let mut transport = Transport::new(scene("mario"), 0);
    transport.play(None, 0.0);
    transport.animate(FRAME);
    assert!(!transport.session().latest_jumps().all(has_landed));
    assert_eq!(transport.played_out().latest_jumps().next().unwrap().apex(), 43.0);
}
