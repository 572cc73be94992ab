use jump_core::{Buttons, Script};

use crate::presses;

/// Long enough for anyone to land between one stretch and the next.
const PAUSE: usize = 90;

/// Collects live play into a script while the reader has Record on. It goes on after a replay or a
/// step back has interrupted the play.
#[derive(Clone, Default)]
pub struct Recorder(Vec<Buttons>);

impl Recorder {
    pub fn add(&mut self, stretch: &[Buttons]) {
        self.0.extend(presses::trimmed(stretch));
        self.0.extend([Buttons::NONE; PAUSE]);
    }

    /// It is `None` if nothing was pressed.
    pub fn into_script(mut self) -> Option<Script> {
        self.0.truncate(Script::MAX_FRAMES);
        Script::from_frames(presses::trimmed(&self.0).to_vec()).ok()
    }
}
