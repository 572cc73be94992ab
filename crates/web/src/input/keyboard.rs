//! Keys are bound by `code`, which is their place on the keyboard and so the same in any layout.

use jump_core::Buttons;
use wasm_bindgen::JsCast;
use web_sys::{Element, Event, KeyboardEvent};

use super::hands::{Holder, held_by};
use crate::app::App;

/// Elements that need every key, Space alone, and the arrows alone.
const TYPING: &str = "textarea,select,:read-write,\
    input:not([type=range],[type=checkbox],[type=radio],[type=button],[type=submit],[type=file])";
const PRESSED_BY_SPACE: &str = "button,summary,video,audio,input:not([type=range])";
const MOVED_BY_ARROWS: &str = "input[type=range],input[type=radio]";

pub fn set_active(app: &mut App, active: bool, arrows: bool) {
    app.hands.takes_arrows = arrows;
    if std::mem::replace(&mut app.active, active) == active {
        return;
    }
    app.key_listeners.clear();
    app.polls_gamepads = active;
    if active {
        let window = &app.window;
        app.key_listeners = vec![
            app.listen(window, "keydown", key_down),
            app.listen(window, "keyup", key_up),
            app.listen(window, "gamepadconnected", |app, _| {
                app.polls_gamepads = true;
                app.request_frame();
            }),
        ];
    } else {
        let before = app.hands.buttons();
        app.hands.release_keys();
        app.feed_if_changed(before, app.now());
    }
}

fn bound_to(code: &str) -> Option<Buttons> {
    Some(match code {
        "Space" | "KeyW" | "ArrowUp" => Buttons::JUMP,
        "KeyA" | "ArrowLeft" => Buttons::LEFT,
        "KeyD" | "ArrowRight" => Buttons::RIGHT,
        "KeyS" | "ArrowDown" => Buttons::DOWN,
        "ShiftLeft" | "ShiftRight" => Buttons::RUN,
        _ => return None,
    })
}

/// The buttons that a key holds, unless the focused element has a better claim to it.
fn claim(code: &str, target: Option<Element>, takes_arrows: bool) -> Option<Buttons> {
    let is = |selector| target.as_ref().is_some_and(|t| t.matches(selector).unwrap_or(false));
    if matches!(code, "Space" | "Enter")
        && let Some(buttons) = target.as_ref().and_then(held_by)
    {
        return Some(buttons);
    }
    let theirs = is(TYPING)
        || code == "Space" && is(PRESSED_BY_SPACE)
        || code.starts_with("Arrow") && (!takes_arrows || is(MOVED_BY_ARROWS));
    bound_to(code).filter(|_| !theirs)
}

fn key_down(app: &mut App, event: &Event) {
    // Autofill sends key events that are not `KeyboardEvent`s.
    let Some(event) = event.dyn_ref::<KeyboardEvent>() else { return };
    if event.ctrl_key() || event.meta_key() || event.alt_key() {
        // Shortcuts are the browser's, and macOS sends no releases during a Cmd chord.
        return app.hands.release_keys();
    }
    let code = event.code();
    let key = Holder::Key(code.clone());
    if app.hands.is_holding(&key) && event.repeat() {
        return event.prevent_default();
    }
    // A key that was already down and scrolling when we came into view goes on scrolling.
    if event.repeat() || event.default_prevented() {
        return;
    }
    let target = event.composed_path().get(0).dyn_into().ok();
    if let Some(buttons) = claim(&code, target, app.hands.takes_arrows) {
        event.prevent_default();
        app.hands.hold(key, buttons);
    }
}

fn key_up(app: &mut App, event: &Event) {
    if let Some(event) = event.dyn_ref::<KeyboardEvent>() {
        app.hands.release(&Holder::Key(event.code()));
    }
}
