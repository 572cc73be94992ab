//! Gamepads, by the standard mapping.

use jump_core::Buttons;
use wasm_bindgen::JsCast;
use web_sys::{Gamepad, GamepadButton, GamepadMappingType, Window};

/// The name under which gamepads hold buttons.
pub const HOLDER: &str = "gamepad";

/// The bottom and right face buttons jump, and the other two run. The rest is the d-pad.
const MAPPING: [(u32, Buttons); 8] = [
    (0, Buttons::JUMP),
    (1, Buttons::JUMP),
    (2, Buttons::RUN),
    (3, Buttons::RUN),
    (12, Buttons::JUMP),
    (13, Buttons::DOWN),
    (14, Buttons::LEFT),
    (15, Buttons::RIGHT),
];

/// The left stick: an axis, its sign, and the button that it holds past [`TILT`].
const STICK: [(u32, f64, Buttons); 3] =
    [(0, -1.0, Buttons::LEFT), (0, 1.0, Buttons::RIGHT), (1, 1.0, Buttons::DOWN)];
const TILT: f64 = 0.6;

const START: u32 = 9;

/// What is down, on any gamepad.
#[derive(Clone, Copy, Default)]
pub struct Held {
    pub buttons: Buttons,
    pub start: bool,
}

/// It is `None` if no gamepad is connected.
pub fn held(window: &Window) -> Option<Held> {
    // A cross-origin frame may be forbidden to ask.
    let slots = window.navigator().get_gamepads().unwrap_or_default();
    let pads = slots.iter().filter(|pad| pad.is_object()).map(JsCast::unchecked_into::<Gamepad>);
    // Without the standard mapping it may be a wheel or pedals, with axes that rest anywhere.
    let pads = pads.filter(|pad| pad.mapping() != GamepadMappingType::None);
    pads.map(|pad| Held { buttons: read(&pad), start: is_pressed(&pad, START) })
        .reduce(|a, b| Held { buttons: a.buttons | b.buttons, start: a.start || b.start })
}

fn is_pressed(pad: &Gamepad, index: u32) -> bool {
    let state = pad.buttons().get(index);
    state.is_object() && state.unchecked_ref::<GamepadButton>().pressed()
}

fn read(pad: &Gamepad) -> Buttons {
    let axes = pad.axes();
    let mut held = Buttons::NONE;
    for (index, button) in MAPPING {
        if is_pressed(pad, index) {
            held = held | button;
        }
    }
    for (axis, sign, button) in STICK {
        if axes.get(axis).as_f64().is_some_and(|tilt| tilt * sign > TILT) {
            held = held | button;
        }
    }
    held
}
