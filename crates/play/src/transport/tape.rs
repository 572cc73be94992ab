use jump_core::{Buttons, Script};

use crate::cue;

/// Long enough for anyone to land between one stretch and the next.
const PAUSE: usize = 90;

/// A recording, which goes on after a replay or a step back has interrupted live play.
#[derive(Clone, Default)]
pub struct Tape(Vec<Buttons>);

impl Tape {
    pub fn add(&mut self, stretch: &[Buttons]) {
        self.0.extend(cue::trimmed(stretch));
        self.0.extend([Buttons::NONE; PAUSE]);
    }

    /// It is `None` if nothing was pressed.
    pub fn into_script(mut self) -> Option<Script> {
        self.0.truncate(Script::MAX_FRAMES);
        Script::from_frames(cue::trimmed(&self.0).to_vec()).ok()
    }
}
