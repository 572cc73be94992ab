//! A jumper whose rules are someone's code, which may stop, or may never come to rest.

use jump_core::{Buttons, Error, Runner};

use super::Jumper;
use crate::Sample;

impl Jumper {
    /// Why its code has stopped, if it has.
    pub fn fault(&self) -> Option<&Error> {
        self.runner.fault()
    }

    /// What to say of it in place of a rule's name, if its code has stopped by `sample`.
    pub fn stoppage(&self, sample: &Sample) -> Option<String> {
        let line = self.fault().filter(|_| sample.frame.has_stopped())?.place().line?;
        Some(format!("stopped at line {line}"))
    }

    pub(super) fn may_be_winding_up(&self) -> bool {
        self.params.source().is_some() && self.idle < Runner::LONGEST_WIND_UP
    }

    /// Stops code that goes on and on with no button held, so that the lane can start again.
    pub(super) fn watch_code(&mut self, buttons: Buttons) {
        self.idle = if buttons == Buttons::NONE { self.idle.saturating_add(1) } else { 0 };
        if self.idle > Runner::LONGEST_WRITTEN_JUMP && !self.is_still() {
            self.runner.stop_code(if self.is_jumping() {
                "The jumper never comes down. Nothing pulls it to the ground until the code does."
            } else {
                "The jumper never stands still, though no button is held."
            });
        }
    }
}
