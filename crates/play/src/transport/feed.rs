//! Live buttons on their way into a session, each change on the frame that its timestamp gives.
//!
//! Every press and every release lasts at least one frame, so even the shortest tap is seen.
//!
//! The display runs up to two frames ahead of the keys, so that a press shows at once. An event may
//! therefore belong to a frame that is already on show. The feed then asks the session to correct
//! its recording and play it again. A change for a later frame waits here until that frame is run.

use jump_core::Buttons;

use crate::Session;

const BUTTONS: [Buttons; 5] =
    [Buttons::JUMP, Buttons::LEFT, Buttons::RIGHT, Buttons::RUN, Buttons::DOWN];

#[derive(Clone, Default)]
pub struct Feed {
    /// The buttons once every change has been applied.
    latest: Buttons,
    /// The buttons of the last frame stepped.
    current: Buttons,
    /// Changes whose frames have not been stepped yet: the frame, and the button that flips.
    waiting: Vec<(usize, Buttons)>,
    /// The first frame on which each button may change again. Even the shortest tap lasts a frame.
    free_from: [usize; BUTTONS.len()],
    /// How many frames must be on show for the last press of jump to be seen.
    pub urgent: usize,
}

impl Feed {
    /// Takes in the buttons that are down from `frame` on.
    pub fn set(&mut self, buttons: Buttons, frame: usize, session: &mut Session) {
        for (button, free_from) in BUTTONS.into_iter().zip(&mut self.free_from) {
            let down = buttons.has(button);
            if down == self.latest.has(button) {
                continue;
            }
            let mut frame = frame.max(*free_from);
            // The display runs a little ahead of the keys, so the frame may be on show already.
            if frame < session.frames() && session.amend(frame, button, down) {
                self.current = flip(self.current, button);
            } else {
                frame = frame.max(session.frames());
                self.waiting.push((frame, button));
            }
            *free_from = frame + 1;
            if down && button == Buttons::JUMP {
                self.urgent = frame + 1;
            }
        }
        self.latest = buttons;
    }

    /// The buttons for `frame`, which must be the next one to step.
    pub fn next(&mut self, frame: usize) -> Buttons {
        for &(_, button) in self.waiting.iter().filter(|(due, _)| *due <= frame) {
            self.current = flip(self.current, button);
        }
        self.waiting.retain(|(due, _)| *due > frame);
        self.current
    }

    /// Whether nothing is held and no change is waiting.
    pub fn is_quiet(&self) -> bool {
        self.latest == Buttons::NONE && self.waiting.is_empty()
    }
}

fn flip(buttons: Buttons, button: Buttons) -> Buttons {
    if buttons.has(button) { buttons.without(button) } else { buttons | button }
}
