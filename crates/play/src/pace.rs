use jump_core::{Buttons, Runner};
use jump_scene::Pace;

/// Long enough for Sonic to reach top speed.
const RUN_UP_FRAMES: usize = 150;

/// What brought a jumper up to its pace, off stage.
#[derive(Clone, Copy, Default)]
pub struct RunUp {
    /// The buttons that keep the pace up.
    pub buttons: Buttons,
    /// How far it went, in the model's unit.
    pub distance: f64,
}

/// Brings `runner` up to `pace`.
pub fn run_up(runner: &mut Runner, pace: Pace) -> RunUp {
    let buttons = match pace {
        Pace::Stand => return RunUp::default(),
        Pace::Walk => Buttons::RIGHT,
        Pace::Run => Buttons::RIGHT | Buttons::RUN,
    };
    let mut distance = 0.0;
    for _ in 0..RUN_UP_FRAMES {
        distance = runner.step(buttons).x;
    }
    RunUp { buttons, distance }
}
