//! Fingers and the mouse: hold buttons, any number at once, and dragging along the charts.

use jump_view::Pick;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, PointerEvent};

use super::hands::{Holder, held_by};
use crate::app::App;

pub fn install(app: &mut App, root: &Element) {
    let window = &app.window;
    app.listeners = vec![
        app.listen(root, "pointerdown", down),
        app.listen(root, "pointermove", drag),
        app.listen(root, "pointerup", up),
        // Capture ends unannounced if the button is taken away while it is held.
        app.listen(window, "pointerup", cancel),
        app.listen(window, "pointercancel", cancel),
        app.listen(root, "lostpointercapture", up),
        app.listen(root, "contextmenu", long_press),
        // No release is reported for whatever is down when the window goes away.
        app.listen(window, "blur", |app, _| app.hands.release_all()),
        app.listen(window, "pagehide", |app, _| app.hands.release_all()),
    ];
    if let Some(document) = window.document() {
        let hidden = app.listen(&document, "visibilitychange", |app, _| app.hands.release_all());
        app.listeners.push(hidden);
    }
}

fn target(event: &Event) -> Option<Element> {
    event.target()?.dyn_into::<Element>().ok()?.closest("[data-hold],canvas").ok()?
}

fn down(app: &mut App, event: &Event) {
    let event: &PointerEvent = event.unchecked_ref();
    let Some(target) = target(event).filter(|_| event.button() == 0) else { return };
    // Capture makes the release come here wherever it happens. It fails if the pointer has gone.
    let _ = target.set_pointer_capture(event.pointer_id());
    if let Some(buttons) = held_by(&target) {
        app.hands.hold(Holder::Pointer(event.pointer_id()), buttons);
    } else {
        app.hands.dragging = Some(event.pointer_id());
        // A finger may be starting to scroll, so it picks only once it moves or lifts.
        if event.pointer_type() != "touch" {
            drag(app, event);
        }
    }
}

fn drag(app: &mut App, event: &Event) {
    let event: &PointerEvent = event.unchecked_ref();
    if app.hands.dragging != Some(event.pointer_id()) {
        return;
    }
    let target = target(event);
    let surface = app.surfaces.iter().find(|s| target.as_ref() == Some(&s.canvas));
    let x = f64::from(event.offset_x());
    match surface.and_then(|s| jump_view::pick(s.panel, app.transport.session(), s.size, x)) {
        Some(Pick::Frame(frame)) => app.transport.review(frame),
        Some(Pick::Hold(frames)) => app.transport.set_hold(frames),
        None => return,
    }
    app.request_frame();
}

fn up(app: &mut App, event: &Event) {
    drag(app, event);
    cancel(app, event);
}

fn cancel(app: &mut App, event: &Event) {
    let id = event.unchecked_ref::<PointerEvent>().pointer_id();
    app.hands.dragging.take_if(|dragging| *dragging == id);
    app.hands.release(&Holder::Pointer(id));
}

/// A long press on a hold button is a high jump, not a request for a menu.
fn long_press(app: &mut App, event: &Event) {
    if app.hands.buttons() != jump_core::Buttons::NONE {
        event.prevent_default();
    }
}
