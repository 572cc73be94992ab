use super::rect::BLUR;
use super::{Path, Rect, Text};

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub mark: Mark,
    pub(super) clip: Option<Rect>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Mark {
    Path(Path),
    Text(Text),
}

impl Shape {
    pub fn text(&self) -> Option<&Text> {
        match &self.mark {
            Mark::Path(_) => None,
            Mark::Text(text) => Some(text),
        }
    }

    /// A box that its ink is sure to stay in, but for the blur of its edges.
    pub fn reach(&self) -> Rect {
        match &self.mark {
            Mark::Path(path) => path.reach(),
            Mark::Text(text) => text.reach(),
        }
    }

    /// The box to cut it to, if any of it may lie outside.
    pub fn clip(&self) -> Option<Rect> {
        self.clip.filter(|clip| !clip.contains(self.reach()))
    }

    /// Whether painting it could change a pixel in `area`.
    pub fn touches(&self, area: Rect) -> bool {
        self.reach().grown(BLUR).overlaps(area)
    }

    pub(super) fn growth_since(&self, old: &Self) -> Option<Rect> {
        match (&self.mark, &old.mark) {
            (Mark::Path(new), Mark::Path(short)) if self.clip == old.clip => {
                new.growth_since(short)
            }
            _ => None,
        }
    }
}
