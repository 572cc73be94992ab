mod support;

use fastrand::Rng;
use jump_core::{Course, Curve, Key, Level, Script, Trace, simulate};
use support::{play_on, tuned};

const RELEASES: [&str; 6] = ["none", "stop", "gravity", "cap", "squat", "boost"];

fn play(spec: &str, input: &str) -> Trace {
    play_on("flat", &format!("designer {spec}"), &format!("{input} 400:-"))
}

#[test]
fn five_tiles_in_half_a_second_is_a_launch_of_20_and_a_gravity_of_40() {
    let trace = play("height=5 timeToApex=0.5", "1:J");
    assert_eq!(trace.air_frames(), 59);
    for (index, frame) in trace.frames[..60].iter().enumerate() {
        let t = (index + 1) as f64 / 60.0;
        assert!((frame.y - (20.0 * t - 20.0 * t * t)).abs() < 1e-9, "frame {index}");
    }
}

#[test]
fn every_design_reaches_the_heights_asked_of_it() {
    let rng = &mut Rng::with_seed(3);
    for _ in 0..3000 {
        let mut pick = |low: f64, high: f64| {
            [low, high, low + rng.f64() * (high - low)][rng.usize(0..5).min(2)]
        };
        let (height, time, air) = (pick(0.25, 20.0), pick(0.05, 2.0), pick(0.05, 20.0));
        let (min, fall, hang) = (pick(0.05, height).min(height), pick(0.25, 8.0), pick(0.0, 0.5));
        let (soft, near) = (pick(0.1, 1.0), pick(0.05, 1.0));
        let release = rng.choice(RELEASES).unwrap();
        let spec = format!(
            "release={release} height={height} timeToApex={time} minHeight={min} fallMultiplier={fall} \
             hangTime={hang} squatFrames={} airJumps=1 airJumpHeight={air} apexGravity={soft} \
             apexSpeed={near}",
            rng.u8(if release == "squat" { 2 } else { 0 }..6),
        );
        let close = |got: f64, asked: f64| {
            assert!((got / asked - 1.0).abs() < 1e-4, "{got} for {asked}: {spec}");
        };

        let full = play(&spec, "200:J");
        close(full.apex(), height);
        let lift_off = full.frames.iter().position(|frame| !frame.grounded).unwrap();
        let top = full.frames.iter().position(|frame| frame.y == full.apex()).unwrap();
        assert_eq!(top + 1 - lift_off, (time * 60.0 - 1e-6).ceil() as usize, "{spec}");

        let tap = play(&spec, "1:J").apex();
        if release == "none" {
            close(tap, height);
        } else if min > full.frames[lift_off].y + height / 50.0 || release == "squat" {
            close(tap, min);
        }
        let double = play(&spec, &format!("{}:J 1:- 1500:J", top + 1));
        if !double.frames[top + 1].grounded {
            let peak = double.frames[top + 1..].iter().map(|f| f.y).fold(0.0, f64::max);
            close(peak - double.frames[top + 1].y, air);
        }
    }
}

#[test]
fn each_release_rule_has_its_own_signature() {
    let after_release = |release: &str| {
        let frames = play(&format!("release={release} squatFrames=2"), "9:J").frames;
        (frames[9].vy / frames[8].vy, frames[9].gravity / frames[8].gravity)
    };
    assert_eq!(after_release("stop").0, 0.0);
    assert!(matches!(after_release("gravity"), (0.5.., 3.0..)));
    assert!(matches!(after_release("cap"), (0.3..0.7, 1.0)));
    assert!(matches!(after_release("squat"), (0.9.., 1.0)));
    assert_eq!(after_release("boost").1, f64::INFINITY);
}

#[test]
fn falling_has_its_multiplier_limit_and_hang() {
    assert_eq!(play("fallMultiplier=4", "1:J").air_frames(), 24 + 12 - 1);
    assert_eq!(play("hangTime=0.1", "1:J").air_frames(), 24 + 6 + 24 - 1);
    let slowest = play("terminalSpeed=6", "1:J").frames.iter().map(|f| f.vy).fold(0.0, f64::min);
    assert!((slowest * 60.0 + 6.0).abs() < 1e-9);
}

#[test]
fn a_soft_apex_lingers_near_the_top_but_not_off_a_ledge() {
    let near_top = |spec| play(spec, "60:J").frames.iter().filter(|f| f.y > 3.8).count();
    // That takes 2√(0.4/g) seconds, where g is 50 without it and 32.8 with it.
    assert_eq!(["apexGravity=1", "apexGravity=0.3"].map(near_top), [11, 13]);
    let soft = play("apexGravity=0.5", "60:J").frames;
    let [outside, rising, falling] = [1, 22, 25].map(|frame| soft[frame].gravity);
    assert_eq!([rising, falling], [outside / 2.0; 2]);
    let ledge = play_on("ledge", "designer apexGravity=0.5", "200:R").frames;
    assert_eq!(ledge.iter().find(|frame| frame.vy < 0.0).unwrap().gravity, outside);
}

#[test]
fn stopping_and_turning_have_their_own_rates() {
    for model in ["designer", "curves"] {
        let change = |spec: &str, then: &str| {
            let frames =
                play_on("flat", &format!("{model} {spec}"), &format!("30:R 1:{then}")).frames;
            ((frames[29].vx - frames[30].vx) * 3600.0).round()
        };
        assert_eq!(["-", "L"].map(|then| change("acceleration=50", then)), [50.0; 2]);
        let spec = "deceleration=20 turnAcceleration=300";
        assert_eq!(["-", "L"].map(|then| change(spec, then)), [20.0, 300.0]);
    }
}

#[test]
fn the_body_decides_what_it_fits_through() {
    let tunnel = Course::in_level(Level::parse(&["...###", "S.....", "######"]).unwrap());
    for model in ["designer", "curves"] {
        let reach = |spec: &str| {
            let params = tuned(&format!("{model} {spec}"));
            assert_eq!(params.tile_size(), 1.0);
            simulate(&params, &tunnel, &Script::parse("90:R").unwrap()).frames[89].x
        };
        assert_eq!(
            ["bodyHeight=2", "bodyWidth=0.5", "bodyHeight=1"].map(reach),
            [2.125, 2.25, 5.125]
        );
    }
}

#[test]
fn a_release_need_not_cut_an_air_jump() {
    let spec = "release=gravity height=3 airJumps=1 airJumpHeight=2 airJumpRelease=";
    let apex = |rule: &str, input| play(&format!("{spec}{rule}"), input).apex();
    assert!(apex("cuts", "24:J 1:- 2:J") < 4.0);
    assert!((apex("ignored", "24:J 1:- 2:J") - 5.0).abs() < 0.01);
    assert!((apex("ignored", "1:J") - 0.75).abs() < 1e-9);
}

#[test]
fn coyote_time_and_the_buffer_end_on_the_right_frame() {
    for model in ["designer", "curves"] {
        let edge = play_on("gap", model, "200:R").frames.iter().position(|f| !f.grounded).unwrap();
        let landing = play_on("flat", model, "1:J 200:-").air_frames();
        for window in [0, 1, 6] {
            let spec = format!("{model} coyoteFrames={window} bufferFrames={window}");
            for by in [window, window + 1] {
                let late = play_on("gap", &spec, &format!("{}:R 5:RJ", edge + by));
                assert_eq!(late.apex() > 0.0, by == window, "{spec}, {by} late");
                let early = play_on("flat", &spec, &format!("1:J {}:- 1:J 30:-", landing - by));
                assert_eq!(early.frames[landing + 1].y > 0.0, by == window, "{spec}, {by} early");
            }
        }
        // A jump spends the coyote time.
        let twice = play_on("flat", &format!("{model} coyoteFrames=20"), "2:J 1:- 1:J").frames;
        assert!(twice[3].vy < twice[2].vy);
    }
}

#[test]
fn contradictions_are_refused() {
    for (spec, field) in [
        ("minHeight=5", "minHeight"),
        ("terminalSpeed=0.1", "terminalSpeed"),
        ("release=squat squatFrames=0", "squatFrames"),
    ] {
        assert!(
            tuned(&format!("designer {spec}")).check().unwrap_err().message().starts_with(field)
        );
    }
    assert_eq!(tuned("designer height=0.25").check(), Ok(()));
}

#[test]
fn level_curves_make_a_parabola_and_weightless_ones_are_overruled() {
    let with_gravity = |gravity: f64, input: &str| {
        let mut params = tuned("curves launch=20 release=value releaseGravity=160");
        for name in ["riseCurve", "fallCurve"] {
            params.set_curve(name, Curve::new(vec![Key::level(0.0, gravity)]).unwrap()).unwrap();
        }
        simulate(&params, &Course::flat(), &Script::parse(input).unwrap())
    };
    let plain = with_gravity(40.0, "100:J");
    assert!(
        (plain.apex() - 5.0).abs() < 1e-9 && plain.air_frames() == 59 && !plain.was_overruled()
    );
    assert!((with_gravity(40.0, "1:J 1:-").frames[1].gravity * 3600.0 - 160.0).abs() < 1e-9);
    let weightless = with_gravity(0.0, "600:J");
    assert!(weightless.was_overruled() && weightless.frames[599].grounded);
}
