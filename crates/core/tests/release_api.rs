//! A program written against every documented item of release 821e9c6. Never edit it to fit the
//! crate. `cargo xtask test` runs it both with the `prose` feature and without.

use std::fmt::{Debug, Display};
use std::panic::{RefUnwindSafe, UnwindSafe};

use jump_core::{
    Buttons, Course, Curve, Error, Evidence, Floor, Frame, Key, Model, Param, Params, Rule, Runner,
    Script, Stance, Trace, simulate,
};

type Text = &'static str;
type Outcome<T = ()> = Result<T, Error>;

fn params(id: &str) -> Outcome<Params> {
    Model::find(id).map(Params::new)
}

/// It compiles if every type still has the traits that it had.
const _: () = {
    const fn plain<T: Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + RefUnwindSafe>() {}
    const fn owned<T: Clone + Debug + PartialEq + Send + Sync + Unpin + UnwindSafe + 'static>() {}
    const fn copied<T: Copy + Debug + PartialEq + Send + Sync + 'static>() {}
    const fn shared<T: Clone + Send + Sync + 'static>() {}
    const fn equal<T: Eq>() {}
    const fn shown<T: Display>() {}
    const fn error<T: std::error::Error>() {}
    const fn default<T: Default>() {}

    plain::<(Model, Rule)>();
    owned::<(Course, Curve, Error, Params, Script, Trace)>();
    copied::<(Buttons, Evidence, Floor, Frame, Key, Param, Stance)>();
    shared::<Runner>();
    equal::<(Buttons, Error, Evidence, Rule, Script, Stance)>();
    shown::<Script>();
    error::<Error>();
    default::<(Buttons, Curve, Trace)>();
};

#[test]
fn buttons_and_scripts() -> Outcome {
    const ALL: [Buttons; 6] =
        [Buttons::NONE, Buttons::JUMP, Buttons::LEFT, Buttons::RIGHT, Buttons::RUN, Buttons::DOWN];
    let both: Buttons = Buttons::JUMP | Buttons::RIGHT;
    assert!(both.has(Buttons::JUMP | Buttons::LEFT) && !both.has(Buttons::LEFT));
    assert_eq!(both.without(Buttons::JUMP), Buttons::RIGHT);
    assert_eq!(Buttons::default(), Buttons::NONE);

    let script: Script = Script::from_frames(ALL.to_vec())?;
    assert_eq!(script.to_string(), "1:- 1:J 1:L 1:R 1:B 1:D");
    assert_eq!(Script::parse("1:-, 1:j 1:L 1:R 1:B 1:D")?, script);
    let frames: &[Buttons] = script.frames();
    assert_eq!(frames, ALL);
    assert_eq!(Script::MAX_FRAMES, 36_000_usize);

    let error: Error = Script::parse("").unwrap_err();
    let message: &str = error.message();
    assert!(message.starts_with("input: ") && message == error.to_string());
    Ok(())
}

#[test]
fn courses() -> Outcome {
    assert_eq!((Course::flat().gap(), Course::USUAL_GAP), (1.5_f64, 1.5_f64));
    let course: Course = Course::find("ledge-and-gap")?.with_gap(2.0)?;
    let name: Text = course.name();
    assert_eq!((name, course.gap()), ("ledge-and-gap", 2.0));
    let floors: &[Floor] = course.floors();
    let floors: Vec<[f64; 3]> = floors.iter().map(|f| [f.from, f.to, f.height]).collect();
    let far = f64::INFINITY;
    assert_eq!(floors, [[-far, 2.0, 0.0], [2.0, 6.0, -0.75], [8.0, far, -0.75]]);
    assert!(course.with_gap(0.2).is_err() && Course::find("hill").is_err());
    Ok(())
}

#[test]
fn curves() -> Outcome {
    const FIRST: Key = Key::level(0.0, 10.0);
    let last = Key { time: 1.0, value: 30.0, slopes: [0.0; 2], weights: [None, Some(0.5)] };
    let curve: Curve = Curve::new(vec![FIRST, last])?;
    let keys: &[Key] = curve.keys();
    assert_eq!(keys, [FIRST, last]);
    assert_eq!((curve.at(0.5), Curve::MAX_KEYS), (20.0_f64, 64_usize));

    let mut params = params("curves")?;
    let index = params.index("riseCurve")?;
    assert!(params.model().params[index].is_curve());
    params.set_curve("riseCurve", curve.clone())?;
    assert_eq!(params.curve(index), curve);
    Ok(())
}

#[test]
fn models_and_their_parameters() -> Outcome {
    let all: &'static [&'static Model] = Model::all();
    let sonic: &'static Model = Model::find(" Sonic")?;
    assert!(all.contains(&sonic));
    let &Model { id, title, game, unit, release, evidence, code, params, .. } = sonic;
    let names: [Text; 3] = [id, title, unit];
    assert_eq!(names, ["sonic", "Sonic", "px"]);
    let words: [Text; 3] = [game, release, code];
    assert!(words.iter().all(|text| !text.is_empty()));
    assert_eq!(evidence, Evidence::Traced);
    let kinds = [Evidence::Traced, Evidence::Sourced, Evidence::Illustrative, Evidence::Tutorial];
    let kinds: [Text; 4] = kinds.map(Evidence::name);
    assert_eq!(kinds, ["traced", "sourced", "illustrative", "tutorial"]);

    let params: &'static [Param] = params;
    let gravity: Param = params[Params::new(sonic).index("gravity")?];
    let Param { name, unit, min, max, step, choices, ours, .. } = gravity;
    let facts: (Text, Text, [f64; 3], &'static [Text], bool) =
        (name, unit, [min, max, step], choices, ours);
    assert_eq!(facts, ("gravity", "px/frame²", [0.0625, 1.0, 1.0 / 256.0], &[][..], false));
    assert!(gravity.is_number() && !gravity.is_curve());
    Ok(())
}

#[test]
fn tuning() -> Outcome {
    let mut sonic = params("sonic")?;
    let index: usize = sonic.index("gravity")?;
    sonic.set("gravity", 0.5)?;
    assert_eq!([sonic.value(index), sonic.default(index)], [0.5, 0.21875_f64]);
    let model: &'static Model = sonic.model();
    assert_eq!((model.id, params("mario")?.body_height()), ("sonic", 32.0_f64));
    sonic.check()?;

    let mut fox = params("melee")?;
    fox.choose("character", "fox")?;
    assert_eq!(fox.model().params[0].choices[fox.value(0) as usize], "fox");

    let mut design = params("designer")?;
    design.set("minHeight", 20.0)?;
    assert!(design.check().is_err());
    Ok(())
}

#[test]
fn playing() -> Outcome {
    let (mario, course) = (params("mario")?, Course::flat());
    let trace: Trace = simulate(&mario, &course, &Script::parse("60:J")?);
    let summary: (f64, usize, bool) = (trace.apex(), trace.air_frames(), trace.was_overruled());
    assert_eq!(summary, (66.0, 52, false));
    let frames: Vec<Frame> = trace.frames;

    let first: Frame = Runner::new(&mario, &course).step(Buttons::JUMP);
    assert_eq!(first, frames[0]);
    let Frame { x, y, vx, vy, gravity, grounded, rule, .. } = first;
    assert_eq!(([x, y, vx, vy, gravity], grounded), ([0.0_f64, 4.0, 0.0, 3.875, 0.125], false));
    let rule: &'static Rule = rule;
    let (name, stance, line): (Text, Stance, Option<usize>) = (rule.name, rule.stance, rule.line);
    assert!(!name.is_empty() && line.is_some());
    let grounded = [Stance::Upright, Stance::Skid, Stance::Duck, Stance::Squat, Stance::Land];
    assert!(stance == Stance::Air && !grounded.contains(&stance));
    Ok(())
}

#[test]
fn limits_and_help_are_there_only_with_the_prose_feature() {
    for model in Model::all() {
        let texts: Vec<Text> = model.params.iter().map(|p| p.help).chain([model.limits]).collect();
        for text in texts {
            assert_eq!(!text.is_empty(), cfg!(feature = "prose"), "{}: {text:?}", model.id);
        }
    }
    let defaults = include_str!("../Cargo.toml").lines().find(|line| line.starts_with("default ="));
    assert!(defaults.is_some_and(|line| line.contains("\"prose\"")), "prose is on by default");
}
