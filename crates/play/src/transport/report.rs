//! What a transport tells the page.

use jump_core::{Buttons, Script};

use super::Transport;
use crate::{Readout, Score, Session, Status, summary};

impl Transport {
    /// Whether the take is more than the preview that fills the charts at first.
    pub fn has_played(&self) -> bool {
        self.played
    }

    /// The session as it will be once the jump under way has landed.
    pub fn played_out(&self) -> Session {
        let mut ahead = self.clone();
        ahead.review(0);
        ahead.session
    }

    /// A script for the jump on show, if that is the reader's own and not the scene's.
    pub fn own_input(&self) -> Option<Script> {
        // A scene can't say which of a challenge's heroes played it.
        let can_be_shared = self.is_readers && !self.session.scene().activity.is_challenge();
        can_be_shared.then(|| self.played_out().input_of_take()).flatten()
    }

    /// What the form controls should show.
    pub fn status(&self) -> Status {
        self.report(false)
    }

    /// The status, less what changes on every frame of a jump at full speed. A slider that moved so
    /// often would cost about as much in layout as the drawing does.
    pub fn brief_status(&self) -> Status {
        self.report(self.session.is_taking() && !self.paused && !self.slow)
    }

    fn report(&self, is_brief: bool) -> Status {
        let (session, moment) = (&self.session, self.moment());
        let lit = self.held | session.buttons(moment);
        let longest_hold = session.survey().longest_hold;
        let hold = self.hold.unwrap_or_else(|| session.scripted_hold());
        let frames = session.take().len();
        let frame = session.frame_shown(moment).map_or(frames, |frame| frame + 1);
        let score = session.activities().find_map(|activity| activity.score(session.jumpers()));
        Status {
            hold: (!is_brief || !lit.has(Buttons::JUMP)).then_some(hold),
            longest_hold,
            hold_matters: session.hold_matters(),
            frame: (!is_brief).then_some(frame),
            frames: (!is_brief).then_some(frames),
            is_over: self.is_finished(),
            is_touched: self.is_readers || session.by_hand,
            paused: self.paused,
            slow: self.slow,
            buttons: lit.to_string(),
            readings: Readout::of_lanes(session, moment),
            landings: self.landings,
            summary: (!session.is_taking()).then(|| summary(session)),
            prompt: session.activities().find_map(|activity| activity.prompt()),
            run: score.map(|score| Score { is_readers: session.is_all_by_hand(), ..score }),
        }
    }
}
