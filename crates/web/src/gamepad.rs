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

/// The buttons that are down on any gamepad, or `None` if none is connected.
pub fn held(window: &Window) -> Option<Buttons> {
    // A cross-origin frame may be forbidden to ask.
    let slots = window.navigator().get_gamepads().unwrap_or_default();
    let pads = slots.iter().filter(|pad| pad.is_object()).map(JsCast::unchecked_into::<Gamepad>);
    // Without the standard mapping it may be a wheel or pedals, with axes that rest anywhere.
    let pads = pads.filter(|pad| pad.mapping() != GamepadMappingType::None);
    pads.map(|pad| read(&pad)).reduce(|all, held| all | held)
}

fn read(pad: &Gamepad) -> Buttons {
    let (buttons, axes) = (pad.buttons(), pad.axes());
    let mut held = Buttons::NONE;
    for (index, button) in MAPPING {
        let state = buttons.get(index);
        if state.is_object() && state.unchecked_ref::<GamepadButton>().pressed() {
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
