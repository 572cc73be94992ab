//! How late or early a press was, and whether a lane forgives that much.

use std::fmt;

use jump_core::{Buttons, Forgiveness};

use crate::jumper::NEAR;
use crate::words::Frames;
use crate::{Jumper, Session};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Timing {
    /// Its frame of the take.
    pub press: usize,
    /// Frames after the last chance to jump, or if negative, before the first.
    pub offset: isize,
    /// How many frames the lane forgives on that side.
    pub window: usize,
    /// For a press on the ground, how many frames before the last chance it came, if that was near.
    pub to_spare: Option<usize>,
}

impl Timing {
    /// The timing of the take's last press.
    pub fn of(session: &Session, jumper: &Jumper) -> Option<Self> {
        let held = |index: usize| session.take().get(index).is_some_and(|b| b.has(Buttons::JUMP));
        let press = (0..session.take().len()).rfind(|&i| held(i) && !held(i.wrapping_sub(1)))?;
        let (before, after) = jumper.take.split_at(press);
        let airborne = before.iter().rev().take_while(|sample| !sample.frame.grounded).count();
        let Forgiveness { late: coyote, early: buffer, .. } = jumper.forgiveness;
        if airborne == 0 {
            return Some(Self { press, offset: 0, window: coyote, to_spare: jumper.to_spare });
        }
        let fell = before[press - airborne..].iter().all(|sample| sample.frame.vy <= 0.0);
        let off = |offset, window| Self { press, offset, window, to_spare: None };
        let late = (fell && airborne <= NEAR).then_some(off(airborne as isize, coyote));
        // Coming back from a pit ends a jump without a landing.
        let landing =
            after.iter().take(NEAR).position(|s| s.frame.grounded && s.jump_frame.is_some());
        let early = landing.map(|frames| off(-1 - frames as isize, buffer));
        match (late, early) {
            (Some(late), Some(early)) if late.missed_by() > 0 && -early.offset < late.offset => {
                Some(early)
            }
            _ => late.or(early),
        }
    }

    /// The same, if that press missed an edge or a landing of the course.
    pub fn of_near_miss(session: &Session, jumper: &Jumper) -> Option<Self> {
        let is_on_a_course = !session.scene().course.is_flat();
        is_on_a_course.then(|| Self::of(session, jumper)).flatten().filter(|it| it.offset != 0)
    }

    /// Where the press came, in frames from the last chance or the first. Far from both, nowhere.
    pub fn place(self) -> Option<isize> {
        if self.offset == 0 { Some(-(self.to_spare? as isize)) } else { Some(self.offset) }
    }

    pub fn missed_by(self) -> usize {
        self.offset.unsigned_abs().saturating_sub(self.window)
    }
}

impl fmt::Display for Timing {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let off = Frames(self.offset.unsigned_abs());
        let side = if self.offset > 0 { "late" } else { "early" };
        match (self.offset, self.missed_by()) {
            (0, _) => match self.to_spare {
                Some(frames) => write!(f, "on time, with {} to spare", Frames(frames)),
                None => write!(f, "on time"),
            },
            (_, 0) => write!(f, "{off} {side}, forgiven"),
            (_, frames) => write!(f, "{off} {side}, missed by {frames}"),
        }
    }
}
