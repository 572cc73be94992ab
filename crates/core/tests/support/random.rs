//! Any allowed parameters, and any input.

use fastrand::Rng;
use jump_core::{Buttons, Curve, Key, Model, Params, Script};

pub fn any_params(model: &'static Model, rng: &mut Rng) -> Params {
    let mut params = Params::new(model);
    for param in model.params {
        if let Some(choice) = rng.choice(param.choices) {
            params.choose(param.name, choice).unwrap();
            continue;
        }
        if param.is_curve() {
            params.set_curve(param.name, any_curve(rng)).unwrap();
            continue;
        }
        let between = param.min + rng.f64() * (param.max - param.min);
        let between = if param.step == 1.0 { between.round() } else { between };
        if let Some(&value) = [param.min, param.max, between].get(rng.usize(0..4)) {
            params.set(param.name, value).unwrap();
        }
    }
    params
}

/// Wild curves too: negative, steep, stepped and weighted.
fn any_curve(rng: &mut Rng) -> Curve {
    let scale = rng.choice([0.0, 100.0, 1e6]).unwrap();
    let keys = (0..rng.u8(1..6)).map(|index| {
        let mut number = || (rng.f64() - 0.3) * scale;
        let (value, slopes) = (number(), [number(), number()]);
        let slopes = if rng.u8(0..6) == 0 { [f64::INFINITY; 2] } else { slopes };
        let weights = [0, 1].map(|_| rng.bool().then(|| rng.f64()));
        Key { time: 0.2 * f64::from(index), value, slopes, weights }
    });
    Curve::new(keys.collect()).unwrap()
}

pub fn any_buttons(rng: &mut Rng) -> Buttons {
    let all = [Buttons::JUMP, Buttons::LEFT, Buttons::RIGHT, Buttons::RUN, Buttons::DOWN];
    all.into_iter().filter(|_| rng.u8(0..5) < 2).fold(Buttons::NONE, |held, button| held | button)
}

pub fn any_script(rng: &mut Rng) -> Script {
    let mut frames = Vec::new();
    for _ in 0..rng.usize(1..60) {
        let longest = if rng.bool() { 3 } else { 40 };
        frames.extend(vec![any_buttons(rng); rng.usize(1..=longest)]);
    }
    Script::from_frames(frames).unwrap()
}
