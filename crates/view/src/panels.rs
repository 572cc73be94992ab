//! Which code draws each panel, and what pointing at it means.

use jump_play::{Moment, Session};
use jump_scene::{Form, Panel, Scene, Size as PanelSize};

use crate::geometry::Size;
use crate::picture::{Layers, Picture};
use crate::stage::BackdropKey;
use crate::{chart, level, stage};

/// Draws one panel. Panels made of form controls have no picture.
pub fn draw(panel: Panel, session: &Session, moment: Moment, size: Size) -> Picture {
    let layers = draw_layers(panel, session, moment, size, &mut BackdropKey::default());
    let mut picture = layers.backdrop.unwrap_or_default();
    picture.shapes.extend(layers.front.shapes);
    picture
}

/// The same in layers, less a backdrop that would be just as it was when `key` was last set.
pub fn draw_layers(
    panel: Panel,
    session: &Session,
    moment: Moment,
    size: Size,
    key: &mut BackdropKey,
) -> Layers {
    let mut front = Picture::default();
    match panel {
        Panel::Lanes => {
            return match session.scene().level() {
                Some(level) => level::draw(level, session, moment, size),
                None => stage::draw(session, moment, size, key),
            };
        }
        Panel::Height | Panel::Speed | Panel::Gravity => {
            chart::over_time(&mut front, panel, session, moment, size);
        }
        Panel::Timeline => chart::timeline(&mut front, session, moment, size),
        Panel::Forgiveness => chart::forgiveness(&mut front, session, size),
        Panel::Apex => chart::apex_by_hold(&mut front, session, size),
        _ => debug_assert_eq!(panel.spec().form, Form::Written, "nothing draws {panel:?}"),
    }
    Layers { backdrop: None, front }
}

/// A good height for a drawn panel that is `width` wide, or `None` if the panel is not drawn.
pub fn natural_height(panel: Panel, scene: &Scene, width: f64) -> Option<f64> {
    let spec = panel.spec();
    match (spec.form, spec.size) {
        (Form::Written, _) => None,
        (Form::Drawn { .. }, PanelSize::Placed) => Some(stage_height(scene, width)),
        (Form::Drawn { .. }, size) => size.height(scene.lanes.len(), width),
    }
}

pub(crate) fn stage_height(scene: &Scene, width: f64) -> f64 {
    match scene.level() {
        Some(_) => level::natural_height(scene, width),
        None => stage::natural_height(scene, width),
    }
}

/// What pointing at a chart asks for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pick {
    /// Show this frame of the take.
    Frame(usize),
    /// Show a hold of this many frames.
    Hold(usize),
}

/// What a pointer `x` pixels into a panel is pointing at.
pub fn pick(panel: Panel, session: &Session, size: Size, x: f64) -> Option<Pick> {
    match panel {
        Panel::Height | Panel::Speed | Panel::Gravity => {
            Some(Pick::Frame(chart::frame_at(session, size, x)))
        }
        Panel::Timeline => Some(Pick::Hold(chart::release_at(session, size, x))),
        Panel::Apex => Some(Pick::Hold(chart::hold_at(session, size, x))),
        _ => None,
    }
}
