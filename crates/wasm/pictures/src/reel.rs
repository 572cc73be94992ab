//! A scene's input, played to its end away from any clock.

use jump_core::Buttons;
use jump_play::{Audience, Moment, Session, summary};
use jump_scene::Scene;
use jump_view::{Poster, poster};

/// A GIF cannot run at 60 pictures a second, so it shows every other frame.
const FRAMES_A_PICTURE: usize = 2;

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

    /// The same scene before its input, with how many pictures it takes to play to the end.
    pub fn rewound(&self) -> (Self, usize) {
        let (script, session) = (self.script.clone(), self.session.blank());
        (
            Self { script, session, width: self.width },
            self.frames().div_ceil(FRAMES_A_PICTURE).max(1),
        )
    }

    pub fn frames(&self) -> usize {
        self.session.frames()
    }

    pub fn scene(&self) -> &Scene {
        self.session.scene()
    }

    pub fn advance(&mut self) {
        for _ in 0..FRAMES_A_PICTURE {
            self.session.step(self.script.get(self.session.frames()).copied().unwrap_or_default());
        }
    }

    pub fn poster(&self) -> Poster {
        poster(&self.session, Moment::NOW, self.width)
    }

    pub fn description(&self) -> String {
        summary(&self.session)
    }
}
