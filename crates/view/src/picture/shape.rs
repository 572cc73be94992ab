use super::{BLUR, Path, Text};
use crate::geometry::Rect;

#[derive(Clone, Debug, PartialEq)]
pub struct Shape {
    pub kind: ShapeKind,
    pub(super) clip: Option<Rect>,
}

#[derive(Clone, Debug, PartialEq)]
pub enum ShapeKind {
    Path(Path),
    Text(Text),
}

impl Shape {
    pub fn text(&self) -> Option<&Text> {
        match &self.kind {
            ShapeKind::Path(_) => None,
            ShapeKind::Text(text) => Some(text),
        }
    }

    /// A box that its ink is sure to stay in, but for the blur of its edges.
    pub fn painted_area(&self) -> Rect {
        match &self.kind {
            ShapeKind::Path(path) => path.painted_area(),
            ShapeKind::Text(text) => text.painted_area(),
        }
    }

    /// The box to cut it to, if any of it may lie outside.
    pub fn clip(&self) -> Option<Rect> {
        self.clip.filter(|clip| !clip.contains_box(&self.painted_area()))
    }

    /// Whether painting it could change a pixel in `area`.
    pub fn touches(&self, area: Rect) -> bool {
        self.painted_area().inflate(BLUR, BLUR).intersects(&area)
    }

    pub(super) fn growth_since(&self, old: &Self) -> Option<Rect> {
        match (&self.kind, &old.kind) {
            (ShapeKind::Path(new), ShapeKind::Path(short)) if self.clip == old.clip => {
                new.growth_since(short)
            }
            _ => None,
        }
    }
}
