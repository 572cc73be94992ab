use jump_play::{Jumper, Moment, Sample, Session};

use super::layout::{Cell, Stage};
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
}

impl<'a> Shot<'a> {
    pub fn of_each_lane(session: &'a Session, stage: &'a Stage, moment: Moment) -> Vec<Self> {
        let inks = inks(session.jumpers());
        let shot = |(index, jumper): (usize, &'a Jumper)| {
            let (cell, ink, sample) = (stage.cells[index], inks[index], jumper.sample(moment));
            let pan = stage.slack.pan(&jumper.route(moment));
            Self { session, stage, index, cell, jumper, ink, sample, moment, pan }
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
