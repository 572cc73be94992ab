//! What becomes of the play when its scene changes.
//!
//! Usually the new scene replays the same buttons. In a level, another hero would get nowhere by
//! them, so it takes over on the spot and begins a new recording. Such a run can't be shared.

use jump_scene::Scene;

use super::Session;
use crate::{Jumper, Progress, Purpose, Run};

impl Session {
    /// The same buttons, played by another scene.
    pub fn with_scene(&self, scene: Scene, purpose: Purpose) -> Self {
        let mut session = Self::new(scene, purpose);
        if let Some(progress) = self.progress() {
            session.resume(&progress);
        }
        if self.scene.level().or(session.scene.level()).is_some() {
            self.carried_on_by(session)
        } else {
            self.replayed_by(session)
        }
    }

    /// How far the reader has got in a quiz.
    pub fn progress(&self) -> Option<Progress> {
        self.activities().find_map(|activity| activity.progress())
    }

    /// Carries on from `progress`, with nothing played. Returns whether it is this scene's.
    pub fn resume(&mut self, progress: &Progress) -> bool {
        let fits = self.activities.iter_mut().any(|activity| activity.resume(progress));
        if fits {
            *self = self.blank();
        }
        fits
    }

    /// Whether the next press carries on with a run that the reader has begun.
    pub(crate) fn is_mid_run(&self) -> bool {
        let hero = &self.jumpers()[0];
        let is_under_way = hero.now.clock > 0 && hero.run.finished_in.is_none();
        self.scene.level().is_some() && self.by_hand && is_under_way
    }

    /// Whether the reader's run is against the clock, which goes on while the hero stands still.
    pub(crate) fn is_being_timed(&self) -> bool {
        let is_in_time = self.jumpers()[0].now.clock <= Run::LONGEST;
        self.is_mid_run() && is_in_time && !self.scene.activity.is_challenge()
    }

    /// Another hero would get nowhere by the old one's buttons, so it takes over on the spot.
    fn carried_on_by(&self, mut session: Self) -> Self {
        let counterpart = |jumper: &Jumper| {
            let mut lanes = self.jumpers().iter().enumerate();
            let same = lanes.find(|(lane, old)| {
                old.params.model() == jumper.params.model() && (*lane == 0 || old.script.is_none())
            });
            same.map(|(_, old)| old)
        };
        // Two designs are of one model, and are told apart by their labels.
        let is_flipped = session.scene.lanes[0].label != self.scene.lanes[0].label;
        let counterpart = |jumper: &Jumper| counterpart(jumper).filter(|_| !is_flipped);
        let is_new_hero = counterpart(&session.jumpers()[0]).is_none();
        if session.scene.course != self.scene.course {
            return session;
        }
        if !is_new_hero && !self.has_changed_hero {
            return self.replayed_by(session);
        }
        let old_hero = &self.jumpers()[0];
        if is_new_hero && !self.is_mid_run() {
            return session;
        }
        for (lane, jumper) in session.lineup.jumpers.iter_mut().enumerate() {
            if lane > 0 && jumper.script.is_some() {
                jumper.catch_up(old_hero.now.clock);
            } else {
                jumper.take_over(counterpart(jumper).unwrap_or(old_hero));
            }
        }
        (session.by_hand, session.has_changed_hero, session.still_frames) = (true, true, 0);
        session
    }
}
