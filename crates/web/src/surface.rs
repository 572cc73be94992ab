//! A canvas, painted only where its picture changes.

use jump_paint::{Context, Font, Theme, repaint};
use jump_view::{Picture, Point, Rect, damage};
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
    pub size: jump_view::Size,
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
        let size = jump_view::Size::new(size.width(), size.height());
        if size.is_empty() {
            return None;
        }
        let ratio = [device.width() / size.width, device.height() / size.height];
        canvas.set_width(device.width() as u32);
        canvas.set_height(device.height() as u32);
        let context: Context = canvas.get_context("2d").ok()??.unchecked_into();
        context.scale(ratio[0], ratio[1]);
        context.set_cap("round");
        context.set_join("round");
        Some(Self { size, ratio, context, font: Font::default(), painted: None })
    }

    pub fn show(&mut self, picture: Picture, theme: &Theme) {
        let whole = Rect::from_size(self.size);
        let areas = match &self.painted {
            Some(old) => damage(&old.shapes, &picture.shapes),
            None => vec![whole],
        };
        let [across, down] = self.ratio;
        for area in areas {
            // An edge inside a device pixel would leave a seam.
            let Rect { min, max } = area.scale(across, down).round_out();
            let min = Point::new(min.x / across, min.y / down).max(Point::zero());
            let max = Point::new(max.x / across, max.y / down).min(whole.max);
            let whole_pixels = Rect::new(min, max);
            repaint(&self.context, &mut self.font, &picture.shapes, theme, whole_pixels);
        }
        self.painted = Some(picture);
    }

    pub fn invalidate(&mut self) {
        (self.font, self.painted) = Default::default();
    }
}
