mod support;

use fastrand::Rng;
use jump_core::Buttons;
use jump_play::{Purpose, Session};
use serde_json::json;

#[test]
fn buttons_told_late_give_the_same_jumps_as_buttons_told_on_time() {
    let scenes = [
        json!({ "lanes": ["mario", "melee", { "model": "sonic", "params": { "gravity": 0.5 } }] }),
        json!({ "lanes": "celeste designer", "course": "ledge-and-gap" }),
        json!({ "lanes": "kof kof", "layout": "overlay", "activity": "duel", "rival": "surprise" }),
    ];
    for seed in 0..30 {
        let rng = &mut Rng::with_seed(seed);
        let scene = support::scene(scenes[seed as usize % scenes.len()].clone());
        let mut prompt = Session::new(scene, Purpose::Picture);
        prompt.wake(true);
        let (mut late, mut held) = (prompt.clone(), Buttons::NONE);
        for _ in 0..40 {
            let button = rng.choice([Buttons::JUMP, Buttons::RIGHT, Buttons::DOWN]).unwrap();
            let (before, frame) = (held, prompt.frames());
            held = if held.has(button) { held.without(button) } else { held | button };
            // Some corrections reach back past the checkpoint that the one before left.
            for _ in 0..rng.usize(1..40) {
                prompt.step(held);
                late.step(before);
            }
            assert!(late.amend(frame, button, held.has(button)));
            if rng.bool() {
                assert!(late.amend(frame / 2, Buttons::RUN, false));
            }
            assert!(late.latest_jumps().eq(prompt.latest_jumps()), "seed {seed}");
        }
        for session in [&mut prompt, &mut late] {
            session.step(Buttons::NONE);
            session.step(Buttons::JUMP);
            session.finish();
        }
        assert_eq!(late.take(), prompt.take(), "seed {seed}");
        for (late, prompt) in late.jumpers().iter().zip(prompt.jumpers()) {
            assert_eq!(late.take[..], prompt.take[..], "seed {seed}");
        }
    }
}
