//! A canvas that shows one poster after another, and is painted only where they differ.

use jump_paint::{Context, Theme, paint_over};
use jump_view::{FONT, Ink, Point, Poster, Rect, Size, damage};
use wasm_bindgen::Clamped;
use wasm_bindgen::prelude::*;

use crate::animation::Region;

#[wasm_bindgen]
extern "C" {
    #[wasm_bindgen(extends = Context, typescript_type = "OffscreenCanvasRenderingContext2D")]
    pub type Canvas;
    type ImageData;

    #[wasm_bindgen(method, js_name = fillRect)]
    fn fill_rect(this: &Canvas, x: f64, y: f64, width: f64, height: f64);
    #[wasm_bindgen(method, js_name = getImageData)]
    fn image_data(this: &Canvas, x: usize, y: usize, width: usize, height: usize) -> ImageData;
    #[wasm_bindgen(method, getter)]
    fn data(this: &ImageData) -> Clamped<Vec<u8>>;
}

pub struct PosterCanvas {
    canvas: Canvas,
    theme: Theme,
    shown: Option<Poster>,
}

impl PosterCanvas {
    /// `colours` are in the order of [`Ink::NAMES`].
    pub fn new(canvas: Canvas, colours: &[String]) -> Self {
        let colours = std::array::from_fn(|ink| JsValue::from_str(&colours[ink]));
        canvas.set_cap("round");
        canvas.set_join("round");
        Self { canvas, theme: Theme { colours, font: FONT.into() }, shown: None }
    }

    /// Paints `poster`, and returns the regions that may have changed.
    pub fn show(&mut self, poster: Poster) -> Vec<Region> {
        let areas = match &self.shown {
            Some(old) => differences(old, &poster),
            None => vec![Rect::from_size(poster.size)],
        };
        let regions: Vec<_> =
            areas.into_iter().filter_map(|area| whole_pixels(area, poster.size)).collect();
        for region in &regions {
            self.paint(&poster, region);
        }
        self.shown = Some(poster);
        regions
    }

    /// As RGBA.
    pub fn pixels(&self, Region { columns, rows }: &Region) -> Vec<u8> {
        self.canvas.image_data(columns.start, rows.start, columns.len(), rows.len()).data().0
    }

    fn paint(&self, poster: &Poster, Region { columns, rows }: &Region) {
        let area = Rect::new(
            Point::new(columns.start as f64, rows.start as f64),
            Point::new(columns.end as f64, rows.end as f64),
        );
        let canvas = &self.canvas;
        canvas.set_fill(&self.theme.colours[Ink::Paper.index()]);
        canvas.fill_rect(area.min.x, area.min.y, area.width(), area.height());
        for (picture, offset) in &poster.parts {
            canvas.save();
            canvas.translate(offset.x, offset.y);
            paint_over(canvas, &picture.shapes, &self.theme, area.translate(-*offset));
            canvas.restore();
        }
    }
}

/// The posters are of one scene, so their parts are in the same places.
fn differences(old: &Poster, new: &Poster) -> Vec<Rect> {
    let mut areas = Vec::new();
    for ((old, _), (new, offset)) in old.parts.iter().zip(&new.parts) {
        areas.extend(
            damage(&old.shapes, &new.shapes).into_iter().map(|area| area.translate(*offset)),
        );
    }
    areas
}

/// The pixels of a canvas that `area` touches, if any.
fn whole_pixels(area: Rect, size: Size) -> Option<Region> {
    let span = |from: f64, to: f64, most: f64| from as usize..to.min(most).ceil() as usize;
    let (columns, rows) =
        (span(area.min.x, area.max.x, size.width), span(area.min.y, area.max.y, size.height));
    (!columns.is_empty() && !rows.is_empty()).then_some(Region { columns, rows })
}
