//! One drawn panel, on its canvases.

use jump_paint::Theme;
use jump_play::Transport;
use jump_scene::Panel;
use jump_view::{BackdropKey, Size, draw_layers};

use crate::surface::Surface;

pub struct Display {
    pub panel: Panel,
    front: Surface,
    /// Only the lanes have one.
    backdrop: Option<Surface>,
    /// What the backdrop was last drawn for.
    key: BackdropKey,
}

impl Display {
    pub fn new(panel: Panel, front: Surface, backdrop: Option<Surface>) -> Self {
        Self { panel, front, backdrop, key: BackdropKey::default() }
    }

    pub fn size(&self) -> Size {
        self.front.size
    }

    pub fn show(&mut self, transport: &Transport, theme: &Theme) {
        let (session, moment) = (transport.session(), transport.moment());
        let layers = draw_layers(self.panel, session, moment, self.size(), &mut self.key);
        if let (Some(surface), Some(picture)) = (&mut self.backdrop, layers.backdrop) {
            surface.show(picture, theme);
        }
        self.front.show(layers.front, theme);
    }

    pub fn invalidate(&mut self) {
        self.key = BackdropKey::default();
        self.front.invalidate();
        self.backdrop.iter_mut().for_each(Surface::invalidate);
    }
}
