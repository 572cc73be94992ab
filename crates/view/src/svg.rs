//! Writes pictures as a standalone SVG.

use std::fmt::Write;

use jump_scene::Rounded;

use crate::geometry::{Point, vec2};
use crate::picture::{Form, HALO, Ink, Path, Shape, ShapeKind, Text};
use crate::poster::Poster;

/// The fonts of every exported picture.
pub const FONT: &str = "-apple-system,BlinkMacSystemFont,Segoe UI,Roboto,Arial,sans-serif";

/// CSS colours in the order of [`Ink::NAMES`]. With `dark`, the image follows its viewer's theme.
pub struct Palette {
    pub light: Vec<String>,
    pub dark: Option<Vec<String>>,
}

/// `title` is the image's alternative text. `link`, if given, is where a click on it leads.
pub fn to_svg(poster: &Poster, palette: &Palette, title: &str, link: Option<&str>) -> String {
    let [width, height] = poster.size.to_array().map(number);
    let mut svg = format!(
        r#"<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" viewBox="0 0 {width} {height}" role="img" fill="none" stroke-linecap="round" stroke-linejoin="round" font-family="{FONT}"><title>{}</title>"#,
        escape(title),
    );
    let mut writer = Writer { svg: &mut svg, palette, clips: 0 };
    writer.dark_styles();
    let paper = writer.paint(Some(Ink::Paper), None);
    writer.push(format_args!(r#"<rect width="100%" height="100%"{paper}/>"#));
    if let Some(link) = link {
        writer.push(format_args!(r#"<a href="{}">"#, escape(link)));
    }
    for (picture, offset) in &poster.parts {
        writer.push(format_args!(r#"<g transform="translate({})">"#, pair(offset.to_point())));
        picture.shapes.iter().for_each(|shape| writer.shape(shape));
        writer.push(format_args!("</g>"));
    }
    svg + if link.is_some() { "</a></svg>\n" } else { "</svg>\n" }
}

struct Writer<'a> {
    svg: &'a mut String,
    palette: &'a Palette,
    clips: usize,
}

impl Writer<'_> {
    fn push(&mut self, text: std::fmt::Arguments<'_>) {
        // Writing to a string cannot fail.
        let _ = self.svg.write_fmt(text);
    }

    /// Light colours are plain attributes, which any editor reads. Classes override them in the dark.
    fn dark_styles(&mut self) {
        let Some(colours) = &self.palette.dark else { return };
        self.push(format_args!("<style>@media (prefers-color-scheme:dark){{"));
        for (index, colour) in colours.iter().map(|colour| escape(colour)).enumerate() {
            self.push(format_args!(".f{index}{{fill:{colour}}}.s{index}{{stroke:{colour}}}"));
        }
        self.push(format_args!("}}</style>"));
    }

    fn paint(&self, fill: Option<Ink>, stroke: Option<(Ink, f64)>) -> String {
        let (mut attributes, mut classes) = (String::new(), Vec::new());
        for (name, ink) in [("fill", fill), ("stroke", stroke.map(|(ink, _)| ink))] {
            let Some(index) = ink.map(Ink::index) else { continue };
            attributes += &format!(r#" {name}="{}""#, escape(&self.palette.light[index]));
            classes.push(format!("{}{index}", &name[..1]));
        }
        if let Some((_, width)) = stroke {
            attributes += &format!(r#" stroke-width="{}""#, Rounded(width, 2));
        }
        if self.palette.dark.is_some() {
            attributes += &format!(r#" class="{}""#, classes.join(" "));
        }
        attributes
    }

    fn shape(&mut self, shape: &Shape) {
        if let Some(clip) = shape.clip() {
            self.clips += 1;
            let (id, [x, y, w, h]) =
                (self.clips, [clip.min.x, clip.min.y, clip.width(), clip.height()].map(number));
            self.push(format_args!(
                r#"<clipPath id="c{id}"><rect x="{x}" y="{y}" width="{w}" height="{h}"/></clipPath><g clip-path="url(#c{id})">"#
            ));
        }
        match &shape.kind {
            ShapeKind::Path(path) if !path.points().is_empty() => self.path(path),
            ShapeKind::Text(text) if !text.text.is_empty() => self.text(text),
            _ => {}
        }
        if shape.clip().is_some() {
            self.push(format_args!("</g>"));
        }
    }

    fn path(&mut self, path: &Path) {
        let mut attributes = self.paint(path.fill, path.stroke);
        if path.dashed {
            attributes += r#" stroke-dasharray="3 4""#;
        }
        if path.opacity < 1.0 {
            attributes += &format!(r#" opacity="{}""#, Rounded(path.opacity, 2));
        }
        self.push(format_args!(r#"<path d="{}"{attributes}/>"#, outline(path)));
    }

    fn text(&mut self, text: &Text) {
        let [x, y] = text.at.to_array().map(number);
        let mut attributes = self.paint(Some(text.ink), text.halo.then_some((Ink::Paper, HALO)));
        let anchor = ["start", "middle", "end"][text.align as usize];
        let optional = [
            (text.halo, r#" paint-order="stroke""#.into()),
            (text.bold, r#" font-weight="600""#.into()),
            (text.sideways, format!(r#" transform="rotate(-90 {x} {y})""#)),
            (
                text.width() > text.max_width,
                format!(
                    r#" textLength="{}" lengthAdjust="spacingAndGlyphs""#,
                    number(text.max_width)
                ),
            ),
        ];
        attributes.extend(optional.into_iter().filter_map(|(wanted, text)| wanted.then_some(text)));
        let (size, words) = (number(text.size), escape(&text.text));
        self.push(format_args!(
            r#"<text x="{x}" y="{y}" font-size="{size}" text-anchor="{anchor}"{attributes}>{words}</text>"#
        ));
    }
}

fn number(value: f64) -> Rounded {
    Rounded(value, 1)
}

fn pair(point: Point) -> String {
    format!("{} {}", number(point.x), number(point.y))
}

fn outline(path: &Path) -> String {
    let step = |(index, &point): (usize, &Point)| match (path.form, index) {
        (Form::Dots(radius), _) => {
            let (r, d) = (Rounded(radius, 2), number(2.0 * radius));
            format!("M{}a{r} {r} 0 1 0 {d} 0a{r} {r} 0 1 0-{d} 0", pair(point - vec2(radius, 0.0)))
        }
        (Form::Pieces(each), _) if index % each == 0 => format!("M{}", pair(point)),
        (Form::Bends, _) if index % 3 == 0 => format!("M{}", pair(point)),
        (Form::Bends, _) if index % 3 == 1 => format!("C{0} {0}", pair(point)),
        (_, 0) => format!("M{}", pair(point)),
        (Form::Curves, 1) => format!("C{}", pair(point)),
        // A further point repeats the last command, and after a move it means a line.
        _ => format!(" {}", pair(point)),
    };
    path.points().iter().enumerate().map(step).collect()
}

/// Makes any text safe in XML. Characters that XML cannot hold at all become spaces.
fn escape(text: &str) -> String {
    let mut escaped = String::new();
    for character in text.chars() {
        match character {
            '&' => escaped += "&amp;",
            '<' => escaped += "&lt;",
            '>' => escaped += "&gt;",
            '"' => escaped += "&quot;",
            '\0'..='\x1F' | '\u{FFFE}' | '\u{FFFF}' => escaped.push(' '),
            _ => escaped.push(character),
        }
    }
    escaped
}
