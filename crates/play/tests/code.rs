//! A reader's code in a session.

use jump_core::Buttons;
use jump_play::{Purpose, Session};
use jump_scene::{Caveat, Scene, Value};

fn session(body: &str) -> Session {
    let code = format!("let n = 0; function frame(me, keys) {{ {body} }}");
    let lane = vec![("model".into(), "javascript".into()), ("code".into(), Value::Text(code))];
    let scene = Value::Object(vec![("lanes".into(), Value::List(vec![Value::Object(lane)]))]);
    Session::new(Scene::read(&scene).unwrap(), Purpose::Play { seed: 0 })
}

fn tap(session: &mut Session) -> f64 {
    session.wake(false);
    session.step(Buttons::JUMP);
    session.finish();
    assert!(session.is_at_rest());
    session.jumpers()[0].jump.apex()
}

#[test]
fn a_jumper_that_never_comes_down_is_flagged_and_starts_again_from_the_ground() {
    let mut session = session("if (keys.jumpPressed) me.y += 20");
    assert_eq!(session.jumpers()[0].caveat, Some(Caveat::NeverLands));
    for _ in 0..2 {
        tap(&mut session);
        let jumper = &session.jumpers()[0];
        assert_eq!(jumper.now.frame.y, 20.0);
        assert_eq!(jumper.stoppage(&jumper.now).as_deref(), Some("stopped at line 1"));
    }
}

#[test]
fn variables_last_from_one_take_to_the_next() {
    let mut session = session("me.y = keys.jumpPressed ? 10 * ++n : 0");
    assert_eq!([tap(&mut session), tap(&mut session)], [10.0, 20.0]);
}

#[test]
fn a_long_wind_up_is_waited_for() {
    let mut session = session("n = keys.jumpPressed ? 25 : n - 1; me.y = n === 1 ? 10 : 0");
    assert_eq!(tap(&mut session), 10.0);
}

/// With no limit on their sum, these frames would be tens of billions of steps.
#[test]
fn slow_code_ends_a_survey_and_a_long_script() {
    let mut session = session("for (let i = 0; i < 7000; i++); n += keys.jump; me.y = n && 1 + n");
    session.play_through(&[Buttons::JUMP; 36_000]);
    assert!(session.jumpers()[0].fault().is_some_and(|fault| fault.problem().contains("slow")));
}
