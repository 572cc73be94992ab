use jump_play::{Jumper, Moment, Sample, Session};
use jump_scene::{Layout, Pace};

use super::layout::{Cell, Stage, pins_take_off};
use crate::look::inks;
use crate::picture::{Ink, Point, Rect};

/// One lane at one moment.
pub struct Shot<'a> {
    pub session: &'a Session,
    pub stage: &'a Stage,
    pub index: usize,
    pub cell: Cell,
    pub jumper: &'a Jumper,
    pub ink: Ink,
    pub sample: Sample,
    pub moment: Moment,
    /// The x of the course that is over the cell's home, in spans.
    pub pan: f64,
    /// The frames so far of its latest jump.
    pub trail: &'a [Sample],
    /// Where that jump began, or else the start, in spans.
    pub take_off: Point,
}

impl<'a> Shot<'a> {
    pub fn of_each_lane(session: &'a Session, stage: &'a Stage, moment: Moment) -> Vec<Self> {
        let (scene, inks) = (session.scene(), inks(session.jumpers()));
        let shot = |(index, jumper): (usize, &'a Jumper)| {
            let (cell, ink) = (stage.cells[index], inks[index]);
            let mut sample = jumper.sample(moment);
            let trail = &jumper.take[jumper.take.last_jump(moment)];
            let take_off =
                trail.first().map_or([0.0; 2], |first| [first.at[0], first.height_before]);
            // The tape carries the jumper along its arc, and leaves it at the landing.
            let unseen = if sample.jump_frame.is_some() { 1.0 - moment.blend } else { 0.0 };
            sample.at[0] += (trail.len() as f64 - unseen) * stage.tape / stage.scale;
            let pan = if pins_take_off(scene) {
                // One with a run-up would skid on, and drag the camera off its arc.
                let has_run_up = scene.lanes[index].pace != Pace::Stand;
                if let Some(last) =
                    trail.last().filter(|_| has_run_up && sample.jump_frame.is_none())
                {
                    sample.at[0] = last.at[0];
                }
                stage.slack.drag(take_off[0], sample.at[0])
            } else {
                // Overlaid lanes share their floors, so on a course they share the first's camera.
                let shares = scene.layout == Layout::Overlay && !scene.course.is_flat();
                let followed = if shares { &session.jumpers()[0] } else { jumper };
                stage.slack.pan(&followed.route(moment))
            };
            Self { session, stage, index, cell, jumper, ink, sample, moment, pan, trail, take_off }
        };
        session.jumpers().iter().enumerate().map(shot).collect()
    }

    /// Where a point of the course is on the stage.
    pub fn place(&self, point: Point) -> Point {
        self.place_from(self.pan, point)
    }

    /// Where it would be with the camera at `pan`.
    pub fn place_from(&self, pan: f64, [x, y]: Point) -> Point {
        [self.cell.home + (x - pan) * self.stage.scale, self.cell.ground - y * self.stage.scale]
    }

    /// Where the feet are drawn after a `frame` of a jump, which counts from 0.
    pub fn place_in_time(&self, frame: usize, point: Point) -> Point {
        let [x, y] = self.place(point);
        [x + (frame + 1) as f64 * self.stage.tape, y]
    }

    /// The longest hold that falls short of a full jump, or 0 if the hold makes no difference.
    pub fn deadline(&self) -> usize {
        self.session.survey().lanes[self.index].deadline()
    }

    /// The jumper's standing height in pixels.
    pub fn height(&self) -> f64 {
        self.jumper.size * self.stage.scale
    }

    /// Where this lane may draw. On flat ground a long arc may run on behind its neighbours.
    pub fn bounds(&self) -> Rect {
        let world = self.cell.world;
        if self.session.scene().course.is_flat() {
            Rect { left: 0.0, right: self.stage.width, bottom: world.bottom + 12.0, ..world }
        } else {
            Rect { left: world.left + 5.0, right: world.right - 5.0, ..world }
        }
    }
}
