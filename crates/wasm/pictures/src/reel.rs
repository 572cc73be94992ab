//! A scene's input, played to its end away from any clock.

use jump_core::{Buttons, Error};
use jump_play::{Audience, Moment, Session, summary};
use jump_scene::Scene;
use jump_view::{Poster, poster};

/// A GIF cannot run at 60 pictures a second, so it shows every other frame.
const FRAMES_A_PICTURE: usize = 2;
const LONGEST_ANIMATION: usize = 20 * 60;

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

    /// Returns how many pictures it takes to play to the end again.
    pub fn rewind(&mut self) -> Result<usize, Error> {
        let frames = self.session.frames();
        if frames > LONGEST_ANIMATION {
            let problem = "it lasts over 20 seconds, which is too long for a GIF. Shorten it.";
            return Err(Error::new("input", problem));
        }
        self.session = self.session.blank();
        Ok(frames.div_ceil(FRAMES_A_PICTURE))
    }

    pub fn advance(&mut self) {
        for _ in 0..FRAMES_A_PICTURE {
            self.session.step(self.script.get(self.session.frames()).copied().unwrap_or_default());
        }
    }

    pub fn poster(&self, moment: Moment) -> Poster {
        poster(&self.session, moment, self.width)
    }

    pub fn description(&self) -> String {
        summary(&self.session)
    }
}
