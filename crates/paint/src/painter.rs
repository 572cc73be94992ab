//! Paints a picture on a 2D canvas, and tells the canvas only what it does not already know.

use std::f64::consts::TAU;

use jump_scene::Rounded;
use jump_view::{Align, Form, HALO, Ink, Path, Point, Rect, Shape, ShapeKind, Text};
use wasm_bindgen::JsValue;

use crate::canvas::Context;

#[derive(Default, PartialEq)]
pub struct Theme {
    /// CSS colours, in the order of [`Ink::NAMES`].
    pub colours: [JsValue; Ink::NAMES.len()],
    pub font: String,
}

/// A font's size, and whether it is bold.
pub type Font = (f64, bool);

/// Clears `area`, and paints the parts of `shapes` that lie in it. `font` is the canvas's own.
pub fn repaint(context: &Context, font: &mut Font, shapes: &[Shape], theme: &Theme, area: Rect) {
    let brush = Brush { font: *font, ..Brush::default() };
    let mut painter = Painter { context, theme, area, brush };
    let shapes = shapes.iter().filter(|shape| shape.touches(area));
    // Setting a font is slow. One that is set before saving is still there on the next frame.
    if let Some(text) = shapes.clone().find_map(Shape::text) {
        painter.choose_font(text);
        *font = painter.brush.font;
    }
    context.save();
    clip(context, area);
    context.clear(area.min.x, area.min.y, area.width(), area.height());
    for shape in shapes {
        painter.shape(shape);
    }
    context.restore();
}

/// Paints the parts of `shapes` that lie in `area`, over what is there.
pub fn paint_over(context: &Context, shapes: &[Shape], theme: &Theme, area: Rect) {
    let mut painter = Painter { context, theme, area, brush: Brush::default() };
    context.save();
    clip(context, area);
    for shape in shapes.iter().filter(|shape| shape.touches(area)) {
        painter.shape(shape);
    }
    context.restore();
}

fn clip(context: &Context, area: Rect) {
    context.begin_path();
    context.rect(area.min.x, area.min.y, area.width(), area.height());
    context.clip();
}

/// What the canvas has been told.
#[derive(Clone, Copy, Default)]
struct Brush {
    fill: Option<Ink>,
    stroke: Option<Ink>,
    width: f64,
    dashed: bool,
    transparency: f64,
    font: Font,
    align: Option<Align>,
}

/// Stores `value`, and says whether it is new.
fn changes<T: PartialEq + Copy>(known: &mut T, value: T) -> bool {
    std::mem::replace(known, value) != value
}

struct Painter<'a> {
    context: &'a Context,
    theme: &'a Theme,
    area: Rect,
    brush: Brush,
}

impl Painter<'_> {
    fn shape(&mut self, shape: &Shape) {
        let unclipped = shape.clip().filter(|clip| !clip.contains_box(&self.area)).map(|area| {
            self.context.save();
            clip(self.context, area);
            self.brush
        });
        match &shape.kind {
            ShapeKind::Path(path) => self.path(path),
            ShapeKind::Text(text) => self.text(text),
        }
        if let Some(brush) = unclipped {
            self.context.restore();
            self.brush = brush;
        }
    }

    fn set_style(
        &mut self,
        fill: Option<Ink>,
        stroke: Option<(Ink, f64)>,
        dashed: bool,
        opacity: f64,
    ) {
        let Self { context, theme, brush, .. } = self;
        let colour = |ink: Ink| &theme.colours[ink.index()];
        if let Some(ink) = fill
            && changes(&mut brush.fill, fill)
        {
            context.set_fill(colour(ink));
        }
        if let Some((ink, width)) = stroke {
            if changes(&mut brush.stroke, Some(ink)) {
                context.set_stroke(colour(ink));
            }
            if changes(&mut brush.width, width) {
                context.set_width(width);
            }
            if changes(&mut brush.dashed, dashed) {
                context.set_dash(if dashed { &[3.0, 4.0] } else { &[] });
            }
        }
        if changes(&mut brush.transparency, 1.0 - opacity) {
            context.set_opacity(opacity);
        }
    }

    fn path(&mut self, path: &Path) {
        self.set_style(path.fill, path.stroke, path.dashed, path.opacity);
        let (context, points) = (self.context, path.points_for(self.area));
        if let Form::Dots(radius) = path.form {
            return self.dots(path, radius);
        }
        context.begin_path();
        for (index, &Point { x, y, .. }) in points.iter().enumerate() {
            match (path.form, points.split_at(index).0) {
                (_, []) => context.move_to(x, y),
                (Form::Pieces(each), _) if index % each == 0 => context.move_to(x, y),
                (Form::Curves, &[.., a, b]) if index % 3 == 0 => {
                    context.curve_to(a.x, a.y, b.x, b.y, x, y);
                }
                (Form::Bends, _) if index % 3 == 0 => context.move_to(x, y),
                (Form::Bends, &[.., bend]) if index % 3 == 2 => {
                    context.curve_to(bend.x, bend.y, bend.x, bend.y, x, y);
                }
                (Form::Curves | Form::Bends, _) => {}
                _ => context.line_to(x, y),
            }
        }
        if path.fill.is_some() {
            context.fill();
        }
        if path.stroke.is_some() {
            context.stroke();
        }
    }

    /// Browsers draw a lone circle far more quickly than a path of many.
    fn dots(&self, path: &Path, radius: f64) {
        let each = |radius: f64, paint: fn(&Context)| {
            for &Point { x, y, .. } in path.points() {
                self.context.begin_path();
                self.context.arc(x, y, radius.abs(), 0.0, TAU);
                paint(self.context);
            }
        };
        match path.stroke {
            Some((ink, width)) if path.fill == Some(ink) => {
                each(radius + width / 2.0, Context::fill);
            }
            stroke => {
                if path.fill.is_some() {
                    each(radius, Context::fill);
                }
                if stroke.is_some() {
                    each(radius, Context::stroke);
                }
            }
        }
    }

    fn choose_font(&mut self, text: &Text) {
        if changes(&mut self.brush.font, (text.size, text.bold)) {
            let weight = if text.bold { "600 " } else { "" };
            let font = format!("{weight}{}px {}", Rounded(text.size, 1), self.theme.font);
            self.context.set_font(&font);
        }
    }

    fn text(&mut self, text: &Text) {
        if text.text.is_empty() {
            return;
        }
        self.set_style(Some(text.ink), text.halo.then_some((Ink::Paper, HALO)), false, 1.0);
        let context = self.context;
        self.choose_font(text);
        if changes(&mut self.brush.align, Some(text.align)) {
            context.set_align(["left", "center", "right"][text.align as usize]);
        }
        let ((mut x, mut y), words) = (text.at.to_tuple(), JsValue::from_str(&text.text));
        if text.sideways {
            context.save();
            context.rotate(-TAU / 4.0);
            (x, y) = (-y, x);
        }
        if text.halo {
            context.stroke_text(&words, x, y, text.widest());
        }
        context.fill_text(&words, x, y, text.widest());
        if text.sideways {
            context.restore();
        }
    }
}
