//! A scene's input, played to its end away from any clock.

use jump_core::Buttons;
use jump_play::{Audience, Moment, Session, summary};
use jump_scene::Scene;
use jump_view::{Poster, card, poster};

/// dev.to refuses a GIF with more pictures than this.
const MOST_PICTURES: usize = 500;

pub struct Reel {
    script: Vec<Buttons>,
    session: Session,
    width: f64,
}

impl Reel {
    pub fn new(scene: Scene, width: f64) -> Self {
        let mut session = Session::new(scene, Audience::Viewer);
        let script = session.script(None);
        session.play_through(&script);
        Self { script, session, width }
    }

    /// The same scene before its input.
    pub fn rewound(&self) -> Self {
        Self { script: self.script.clone(), session: self.session.blank(), width: self.width }
    }

    /// How many frames pass between a GIF's pictures. None can show 60 a second.
    pub fn stride(&self) -> usize {
        self.frames().div_ceil(MOST_PICTURES).max(2)
    }

    pub fn frames(&self) -> usize {
        self.session.frames()
    }

    pub fn scene(&self) -> &Scene {
        self.session.scene()
    }

    pub fn advance(&mut self, frames: usize) {
        for _ in 0..frames {
            self.session.step(self.script.get(self.session.frames()).copied().unwrap_or_default());
        }
    }

    pub fn poster(&self) -> Poster {
        poster(&self.session, Moment::NOW, self.width)
    }

    pub fn card(&self, size: [f64; 2]) -> Poster {
        card(&self.session, size)
    }

    pub fn description(&self) -> String {
        summary(&self.session)
    }
}
