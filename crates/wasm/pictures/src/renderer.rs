//! Draws a recorded play at one width, as a still or as the pictures of a GIF.

use jump_play::{Film, Moment, summary};
use jump_scene::Scene;
use jump_view::{Poster, Size, card, poster};

/// dev.to refuses a GIF with more pictures than this.
const MOST_PICTURES: usize = 500;

#[derive(Clone)]
pub struct Renderer {
    film: Film,
    /// How many of its frames have been stepped through.
    played: usize,
    width: f64,
}

impl Renderer {
    pub fn new(film: Film, width: f64) -> Self {
        Self { film, played: 0, width }
    }

    /// How many frames pass between a GIF's pictures. None can show 60 a second.
    pub fn frames_per_picture(&self) -> usize {
        self.frames().div_ceil(MOST_PICTURES).max(2)
    }

    pub fn frames(&self) -> usize {
        self.film.frames.len()
    }

    pub fn scene(&self) -> &Scene {
        self.film.end.scene()
    }

    /// A GIF's next picture. If it leads up to the still, its last is the still itself.
    pub fn next_poster(&mut self) -> Poster {
        let until = (self.played + self.frames_per_picture()).min(self.frames());
        for &buttons in &self.film.frames[self.played..until] {
            self.film.start.step(buttons);
        }
        self.played = until;
        if until == self.frames() && self.film.end.frames() > 0 {
            self.poster()
        } else {
            poster(&self.film.start, Moment::NOW, self.width)
        }
    }

    pub fn poster(&self) -> Poster {
        poster(&self.film.end, self.film.moment, self.width)
    }

    pub fn card(&self, size: Size) -> Poster {
        card(&self.film.end, self.film.moment, size)
    }

    pub fn description(&self) -> String {
        let Film { end, moment, .. } = &self.film;
        match end.frame_shown(*moment) {
            Some(frame) if end.is_taking() => {
                let titles: Vec<_> = end.jumpers().iter().map(|it| it.title.as_str()).collect();
                format!("{}, paused on frame {}.", titles.join(", "), frame + 1)
            }
            Some(frame) => format!("Paused on frame {}. {}", frame + 1, summary(end)),
            None => summary(end),
        }
    }
}
