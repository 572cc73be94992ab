//! Playing a session's recording again.
//!
//! A press from rest *wakes* the session: every jumper starts afresh, and the buttons of each frame
//! are recorded from then on. The session is a pure function of that recording. So one press always
//! gives one jump, and a late key event or a change of scene in mid-air is handled by a replay.
//!
//! A correction replays from a checkpoint, so it costs no more after long play than after short.
//!
//! Outside a level, a recording holds ten minutes. After that long with no rest, a late event can't
//! be corrected, and takes the next frame instead. In a level the whole run is kept.

use jump_core::{Buttons, Script};
use jump_scene::Layout;

use super::Session;
use crate::{AfterChoice, Jumper};

/// How far before a corrected frame a checkpoint is kept. Events are seldom later than this.
const CHECKPOINT_LEAD: usize = 20;

impl Session {
    /// The same scene, with nothing played.
    pub fn blank(&self) -> Self {
        let mut session = Self::with_activities(self.given.clone(), self.activities.clone());
        session.wake(true);
        session
    }

    /// Answers the prompt of whichever activity has one. Returns whether the take is still on show.
    pub fn choose(&mut self, choice: usize) -> bool {
        let asker = self.activities.iter_mut().find(|activity| activity.prompt().is_some());
        let Some(after) = asker.map(|activity| activity.choose(choice)) else { return true };
        let keeps_take = after == AfterChoice::KeepTake;
        *self = if keeps_take { self.replayed_by(self.blank()) } else { self.blank() };
        keeps_take
    }

    pub(super) fn replayed_by(&self, mut session: Self) -> Self {
        session.by_hand = self.by_hand;
        if !self.recorded_a_take && !self.earlier_take.is_empty() {
            session.play_through(&self.earlier_take);
        }
        if !self.lead_in.is_empty() {
            session.play_through(&self.lead_in);
        }
        session.wake(false);
        session.recording.clone_from(&self.recording);
        session.replay();
        session.frames = self.frames;
        if self.is_at_rest() {
            session.finish();
        }
        session
    }

    /// Plays `frames` from home, all at once.
    pub fn play_through(&mut self, frames: &[Buttons]) {
        self.wake(true);
        frames.iter().for_each(|&buttons| self.step(buttons));
        self.finish();
    }

    /// Starts a new recording. Every jumper starts afresh, so one press always gives one jump.
    /// They stay where they stand unless `from_home`.
    pub fn wake(&mut self, from_home: bool) {
        // A jump under way stays on show until the next, so it must not be left half done.
        self.finish();
        self.lead_in.append(&mut self.recording);
        if self.recorded_a_take {
            self.earlier_take.clone_from(&self.lead_in);
        }
        if from_home || self.scene.course.is_flat() || self.lead_in.len() > Script::MAX_FRAMES {
            self.lead_in.clear();
        }
        self.has_changed_hero = false;
        self.activities.iter_mut().for_each(|activity| activity.wake());
        // Overlaid arcs can only be compared if they start from one place.
        let from_home =
            from_home || self.scene.layout == Layout::Overlay && self.scene.course.is_flat();
        self.lineup.everyone().for_each(|jumper| jumper.mark_start(from_home));
        self.replay();
    }

    /// Goes back to the moment of waking. Returns the recording, which is now to be played.
    fn rewind(&mut self) -> Vec<Buttons> {
        self.lineup.everyone().for_each(Jumper::restart);
        self.activities.iter_mut().for_each(|activity| activity.rewind());
        (self.frames, self.held, self.tail) = (0, Buttons::NONE, 0);
        (self.recorded_a_take, self.still_frames, self.checkpoint) = (false, usize::MAX, None);
        std::mem::take(&mut self.recording)
    }

    fn replay(&mut self) {
        for buttons in self.rewind() {
            self.step(buttons);
        }
    }

    /// Corrects the past: `button` has been `down` since `frame`. Returns whether that was possible.
    pub fn amend(&mut self, frame: usize, button: Buttons, down: bool) -> bool {
        if self.frames != self.recording.len() {
            return false;
        }
        // Without a checkpoint, each key would cost more the longer that play had gone on.
        let recording = match self.checkpoint.take().filter(|earlier| earlier.frames <= frame) {
            Some(earlier) => std::mem::replace(self, *earlier).recording,
            None => self.rewind(),
        };
        let keep_at = frame.saturating_sub(CHECKPOINT_LEAD).max(self.frames);
        for (index, &held) in recording.iter().enumerate().skip(self.frames) {
            if index == keep_at {
                self.checkpoint = Some(Box::new(self.clone()));
            }
            let corrected = if down { held | button } else { held.without(button) };
            self.step(if index < frame { held } else { corrected });
        }
        true
    }
}
