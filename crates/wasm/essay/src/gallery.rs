//! The models as a chooser shows them: in groups, each with a small picture of its jump.

use jump_bridge::to_js;
use jump_core::{Buttons, Course, Evidence, Model, Params, Runner, Trace};
use jump_scene::{Lane, Rounded};
use serde::Serialize;
use tsify::{Ts, Tsify};
use wasm_bindgen::prelude::*;

/// The pictures' size. All have one scale, of frames across and body heights up.
const SIZE: [f64; 2] = [40.0, 26.0];
const LONGEST: f64 = 96.0;
const HIGHEST: f64 = 4.5;

const OWN: &str = "Your own";
const GROUPS: [&str; 5] =
    ["Hold for height", "One fixed arc", "Fighting games", OWN, "Teaching examples"];

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct Group {
    title: &'static str,
    /// Whether its models are blanks, which the reader fills with a design or with code.
    is_own: bool,
    models: Vec<Entry>,
}

#[derive(Serialize, Tsify)]
pub struct Entry {
    id: &'static str,
    title: &'static str,
    game: &'static str,
    /// SVG paths of height against time, in a box of 40 by 26.
    tap: String,
    hold: String,
}

#[wasm_bindgen]
pub fn gallery() -> Vec<Ts<Group>> {
    let group = |title: &'static str| {
        let members =
            Model::all().iter().chain(Model::written()).filter(|model| group_of(model) == title);
        let models = members.map(|model| entry(model)).collect();
        to_js(&Group { title, is_own: title == OWN, models })
    };
    GROUPS.map(group).into()
}

fn group_of(model: &'static Model) -> &'static str {
    let [varies, fixed, fighting, own, teaching] = GROUPS;
    match model.abilities {
        abilities if abilities.design.is_some() || model.is_written() => own,
        _ if model.evidence == Evidence::Tutorial => teaching,
        abilities if !abilities.platformer => fighting,
        _ if jump(model, 1).apex() == jump(model, Runner::LONGEST_JUMP).apex() => fixed,
        _ => varies,
    }
}

fn entry(model: &'static Model) -> Entry {
    let [tap, hold] = [1, Runner::LONGEST_JUMP].map(|hold| path(model, hold));
    Entry { id: model.id, title: model.title, game: model.game, tap, hold }
}

fn jump(model: &'static Model, hold: usize) -> Trace {
    // A lane gives a model that needs code its example.
    let lane = Lane::read(&model.id.into()).expect("every model makes a lane");
    Runner::new(&lane.params, &Course::flat()).jump(hold, Buttons::NONE)
}

fn path(model: &'static Model, hold: usize) -> String {
    let (frames, body) = (jump(model, hold).frames, Params::new(model).body_height());
    let [width, height] = SIZE;
    let kept =
        frames.iter().zip(1..).filter(|(_, number)| number % 3 == 0 || *number == frames.len());
    let points = kept.map(|(frame, number)| {
        let [x, y] = [number as f64 / LONGEST, frame.y.max(0.0) / body / HIGHEST];
        format!(" {} {}", Rounded(x * width, 1), Rounded((1.0 - y) * height, 1))
    });
    format!("M0 {height}{}", points.collect::<String>())
}
