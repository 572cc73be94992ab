use super::{Form, Ink, Mark, Path, Point, Rect, Shape, Text};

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
    fn add(&mut self, mark: Mark) -> &mut Mark {
        let index = self.shapes.len();
        self.shapes.push(Shape { mark, clip: self.clip });
        &mut self.shapes[index].mark
    }

    /// It has no fill or stroke until it is styled.
    pub fn path(&mut self, form: Form, points: impl Into<Vec<Point>>) -> &mut Path {
        match self.add(Mark::Path(Path::new(form, points.into()))) {
            Mark::Path(path) => path,
            Mark::Text(_) => unreachable!("a path was added"),
        }
    }

    /// Small, muted and left-aligned, until it is styled.
    pub fn text(&mut self, text: impl ToString, at: Point) -> &mut Text {
        match self.add(Mark::Text(Text::new(text.to_string(), at))) {
            Mark::Text(text) => text,
            Mark::Path(_) => unreachable!("text was added"),
        }
    }

    /// A panel's title, at its top left.
    pub fn heading(&mut self, text: &str) -> &mut Text {
        self.text(text, [0.0, 14.0]).size(13.5).bold().ink(Ink::Text)
    }

    pub fn line(&mut self, points: &[Point]) -> &mut Path {
        self.path(Form::Line, points)
    }

    pub fn rect(&mut self, area: Rect) -> &mut Path {
        self.line(&area.corners())
    }

    pub fn circle(&mut self, centre: Point, radius: f64) -> &mut Path {
        self.path(Form::Dots(radius), [centre])
    }

    /// A solid line, one pixel wide and on the pixel grid.
    pub fn hairline(&mut self, from: Point, to: Point, ink: Ink) {
        let crisp = |[x, y]: Point| [x.floor() + 0.5, y.floor() + 0.5];
        self.line(&[crisp(from), crisp(to)]).stroke(ink, 1.0);
    }
}
