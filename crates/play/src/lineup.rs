use jump_scene::{Lane, Layout, Scene};

use crate::Jumper;

/// Everyone who gets the buttons.
#[derive(Clone)]
pub struct Lineup {
    /// One for each lane.
    pub jumpers: Vec<Jumper>,
    /// For each tuned lane, its index and the game as it really is.
    pub originals: Vec<(usize, Jumper)>,
}

impl Lineup {
    pub fn new(scene: &Scene) -> Self {
        // An overlay or a course that has the real game in it needs no second copy.
        let compares = scene.layout == Layout::Overlay || scene.course.floors().len() > 1;
        let is_on_stage =
            |real: Lane| compares && scene.lanes.iter().any(|lane| lane.params == real.params);
        // A diagram keeps the arc that its sliders began with, or its rescaling would hide the change.
        let is_diagram = scene.lanes.len() == 1 && !scene.ghosts.is_empty();
        let is_slid = |lane: &Lane| {
            let changes = lane.params.changes().map(|(param, _)| param);
            let mut numbers = changes.filter(|param| param.is_number()).peekable();
            let has_changed = numbers.peek().is_some();
            is_diagram && has_changed && numbers.all(|param| lane.sliders.contains(&param))
        };
        let lanes = scene.lanes.iter().enumerate();
        let tuned = lanes
            .filter(|(_, lane)| (lane.is_tuned() || is_slid(lane)) && !is_on_stage(lane.untuned()));
        Self {
            jumpers: scene.lanes.iter().map(|lane| Jumper::new(scene, lane)).collect(),
            originals: tuned.map(|(i, lane)| (i, Jumper::new(scene, &lane.untuned()))).collect(),
        }
    }

    pub fn everyone(&mut self) -> impl Iterator<Item = &mut Jumper> {
        self.jumpers.iter_mut().chain(self.originals.iter_mut().map(|(_, original)| original))
    }
}
