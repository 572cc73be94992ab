//! A canvas, painted only where its picture changes.

use jump_paint::{Context, Font, Theme, repaint};
use jump_view::{Picture, Rect, damage};
use wasm_bindgen::prelude::*;
use web_sys::HtmlCanvasElement;

#[wasm_bindgen]
extern "C" {
    /// A canvas's size, in CSS pixels or in the device's.
    #[wasm_bindgen(typescript_type = "{ width: number; height: number }")]
    pub type Size;

    #[wasm_bindgen(method, getter)]
    fn width(this: &Size) -> f64;
    #[wasm_bindgen(method, getter)]
    fn height(this: &Size) -> f64;
}

pub struct Surface {
    /// In CSS pixels.
    pub size: [f64; 2],
    /// Device pixels to a CSS pixel, across and down.
    ratio: [f64; 2],
    context: Context,
    font: Font,
    /// What the canvas shows, unless it must be painted afresh.
    painted: Option<Picture>,
}

impl Surface {
    /// Sizes the canvas to the device's pixels. Returns `None` if it can't be painted on.
    pub fn new(canvas: &HtmlCanvasElement, size: &Size, device: &Size) -> Option<Self> {
        let [size, device] = [size, device].map(|size| [size.width(), size.height()]);
        let ratio = [device[0] / size[0], device[1] / size[1]];
        if size.contains(&0.0) {
            return None;
        }
        canvas.set_width(device[0] as u32);
        canvas.set_height(device[1] as u32);
        let context: Context = canvas.get_context("2d").ok()??.unchecked_into();
        context.scale(ratio[0], ratio[1]);
        context.set_cap("round");
        context.set_join("round");
        Some(Self { size, ratio, context, font: Font::default(), painted: None })
    }

    pub fn show(&mut self, picture: Picture, theme: &Theme) {
        let areas = match &self.painted {
            Some(old) => damage(&old.shapes, &picture.shapes),
            None => vec![Rect::around(&[[0.0; 2], self.size])],
        };
        let [across, down] = self.ratio;
        for area in areas {
            // An edge inside a device pixel would leave a seam.
            let whole_pixels = Rect {
                left: (area.left * across).floor().max(0.0) / across,
                top: (area.top * down).floor().max(0.0) / down,
                right: ((area.right * across).ceil() / across).min(self.size[0]),
                bottom: ((area.bottom * down).ceil() / down).min(self.size[1]),
            };
            repaint(&self.context, &mut self.font, &picture.shapes, theme, whole_pixels);
        }
        self.painted = Some(picture);
    }

    pub fn invalidate(&mut self) {
        (self.font, self.painted) = Default::default();
    }
}
