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
        // An overlay that has the real game in it needs no second copy.
        let is_on_stage = |real: Lane| {
            scene.layout == Layout::Overlay && scene.lanes.iter().any(|l| l.params == real.params)
        };
        let lanes = scene.lanes.iter().enumerate();
        let tuned = lanes.filter(|(_, lane)| lane.is_tuned() && !is_on_stage(lane.untuned()));
        Self {
            jumpers: scene.lanes.iter().map(|lane| Jumper::new(scene, lane)).collect(),
            originals: tuned.map(|(i, lane)| (i, Jumper::new(scene, &lane.untuned()))).collect(),
        }
    }

    pub fn everyone(&mut self) -> impl Iterator<Item = &mut Jumper> {
        self.jumpers.iter_mut().chain(self.originals.iter_mut().map(|(_, original)| original))
    }
}
