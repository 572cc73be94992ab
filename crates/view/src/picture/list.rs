use super::path::outline;
use super::{Form, Ink, Path, Shape, ShapeKind, Text};
use crate::geometry::{Point, Rect, point2, vec2};

/// Shapes in painting order. Two equal pictures paint the same pixels.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Picture {
    pub shapes: Vec<Shape>,
    /// The box that shapes added from now on are kept inside.
    pub(crate) clip: Option<Rect>,
}

/// A panel in two pictures that change at different times, and so may have a canvas each.
pub struct Layers {
    pub backdrop: Option<Picture>,
    pub front: Picture,
}

impl Picture {
    fn add(&mut self, kind: ShapeKind) -> &mut ShapeKind {
        let index = self.shapes.len();
        self.shapes.push(Shape { kind, clip: self.clip });
        &mut self.shapes[index].kind
    }

    /// It has no fill or stroke until it is styled.
    pub fn path(&mut self, form: Form, points: impl Into<Vec<Point>>) -> &mut Path {
        match self.add(ShapeKind::Path(Path::new(form, points.into()))) {
            ShapeKind::Path(path) => path,
            ShapeKind::Text(_) => unreachable!("a path was added"),
        }
    }

    /// Small, muted and left-aligned, until it is styled.
    pub fn text(&mut self, text: impl ToString, at: Point) -> &mut Text {
        match self.add(ShapeKind::Text(Text::new(text.to_string(), at))) {
            ShapeKind::Text(text) => text,
            ShapeKind::Path(_) => unreachable!("text was added"),
        }
    }

    /// A panel's title, at its top left.
    pub fn heading(&mut self, text: &str) -> &mut Text {
        self.text(text, point2(0.0, 14.0)).size(13.5).bold().ink(Ink::Text)
    }

    pub fn line(&mut self, points: &[Point]) -> &mut Path {
        self.path(Form::Line, points)
    }

    pub fn rect(&mut self, area: Rect) -> &mut Path {
        self.line(&outline(area))
    }

    pub fn circle(&mut self, centre: Point, radius: f64) -> &mut Path {
        self.path(Form::Dots(radius), [centre])
    }

    /// A solid line, one pixel wide and on the pixel grid.
    pub fn hairline(&mut self, ends: [Point; 2], ink: Ink) {
        let crisp = |point: Point| point.floor() + vec2(0.5, 0.5);
        self.line(&ends.map(crisp)).stroke(ink, 1.0);
    }
}
