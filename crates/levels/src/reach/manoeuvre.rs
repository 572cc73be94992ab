//! The jumps that are tried from each stride.

use jump_core::{Buttons, Course, Params, Runner};

use super::walker::{Walker, reversed};

/// A fall that lasts longer than this many frames is given up on.
const LONGEST_FLIGHT: usize = 1200;
const THROUGHOUT: usize = usize::MAX;

/// Which way to steer, given the way of the run.
#[derive(Clone, Copy, Debug, PartialEq)]
enum Steer {
    On,
    Not,
    Back,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Manoeuvre {
    /// Frames for which jump is held. With none, it only runs off an edge.
    pub hold: usize,
    /// It steers one way, and from this frame the other.
    steering: (Steer, usize, Steer),
    /// It presses again once it has fallen for this many frames.
    again: Option<usize>,
}

/// What a model can do, measured on flat ground.
pub struct Repertoire {
    /// The plainest come first.
    pub jumps: Vec<Manoeuvre>,
    pub drops: Vec<Manoeuvre>,
    /// To the right and the left, at top speed.
    pub runs: [Buttons; 2],
    /// Frames after an edge on which a press may still count.
    pub grace: usize,
    /// The most that any jump gains, in tiles up and tiles across.
    pub height: f64,
    pub length: f64,
}

impl Repertoire {
    pub fn of(params: &Params) -> Self {
        let flat = Runner::new(params, &Course::flat());
        let [full, tap] =
            [Runner::LONGEST_JUMP, 1].map(|hold| flat.clone().jump(hold, Buttons::NONE));
        let (air, apex) = (full.frames.len(), full.apex());
        let rise = full.frames.iter().position(|frame| frame.y == apex).unwrap_or(0) + 1;

        use Steer::{Back, Not, On};
        let steerings = [
            (On, 0, On),
            (On, air / 2, Not),
            (On, air / 4, Not),
            (Not, rise / 2, On),
            (On, 3 * air / 4, Not),
            (Not, rise, On),
            (On, rise / 2, Back),
            (On, rise, Back),
            (Back, rise / 3, On),
            (Back, 0, Back),
        ];
        let with = |hold, again, count| {
            steerings[..count].iter().map(move |&steering| Manoeuvre { hold, steering, again })
        };
        let mut jumps: Vec<_> = with(THROUGHOUT, None, steerings.len()).collect();
        if tap.apex() < apex {
            jumps.extend([rise.div_ceil(2), 1].into_iter().flat_map(|hold| with(hold, None, 4)));
        }
        let plain = Manoeuvre { hold: THROUGHOUT, steering: steerings[0], again: None };
        let twice =
            [1, air.saturating_sub(rise)].map(|after| Manoeuvre { again: Some(after), ..plain });
        let [once, higher, further] = [plain, twice[0], twice[1]].map(|it| it.measure(params));
        if higher[0] > once[0] + 0.1 {
            jumps.extend(twice.iter().flat_map(|it| with(THROUGHOUT, it.again, 8)));
        }
        let drops = [(On, 0, On), (Not, 0, Not), (On, 4, Back), (On, rise, Not), (On, rise, Back)];
        Self {
            jumps,
            drops: drops.map(|steering| Manoeuvre { hold: 0, steering, again: None }).into(),
            runs: [Buttons::RIGHT, Buttons::LEFT].map(|way| way | Buttons::RUN),
            grace: params.forgiveness().late,
            height: once[0].max(higher[0]),
            length: once[1].max(higher[1]).max(further[1]),
        }
    }
}

impl Manoeuvre {
    /// Plays it from a run with `run` held, showing `see` each frame. Returns the landing, if it lives.
    pub fn fly(self, from: &Walker, run: Buttons, mut see: impl FnMut(&Walker)) -> Option<Walker> {
        let (mut walker, mut fallen) = (from.clone(), 0);
        for frame in 0..LONGEST_FLIGHT {
            fallen = if walker.is_falling() && self.again != Some(fallen) { fallen + 1 } else { 0 };
            walker.step(self.buttons(frame, fallen, run));
            see(&walker);
            if walker.is_lost() {
                return None;
            }
            // Metal Slug can take a frame to see the press.
            if frame >= 2 && walker.is_on_foot() && !walker.is_jumping() {
                // A new press needs the button to have been up.
                walker.step(Buttons::NONE);
                return walker.is_on_foot().then_some(walker);
            }
        }
        None
    }

    fn buttons(self, frame: usize, fallen: usize, run: Buttons) -> Buttons {
        let (first, until, then) = self.steering;
        let steer = match if frame < until { first } else { then } {
            Steer::On => run,
            Steer::Not => Buttons::RUN,
            Steer::Back => reversed(run),
        };
        let is_held = frame < self.hold && self.again != Some(fallen);
        if is_held { steer | Buttons::JUMP } else { steer }
    }

    /// Its height and its length in tiles, after a long run.
    fn measure(self, params: &Params) -> [f64; 2] {
        const RUN_UP: usize = 300;
        let (mut runner, run) =
            (Runner::new(params, &Course::flat()), Buttons::RIGHT | Buttons::RUN);
        let start = (0..RUN_UP).fold(0.0, |_, _| runner.step(run).x);
        let (mut height, mut length, mut fallen) = (0.0_f64, 0.0, 0);
        for index in 0..LONGEST_FLIGHT {
            let frame = runner.step(self.buttons(index, fallen, run));
            let is_falling = !frame.grounded && frame.vy <= 0.0;
            fallen = if is_falling && self.again != Some(fallen) { fallen + 1 } else { 0 };
            (height, length) = (height.max(frame.y), frame.x - start);
            if index >= 2 && !frame.is_jumping() {
                break;
            }
        }
        [height, length].map(|units| units / params.tile_size())
    }

    /// Such as "a full jump, pulled back".
    pub fn describe(self) -> String {
        let jump = match (self.hold, self.again) {
            (0, _) => "running off the edge".into(),
            (_, Some(_)) => "a jump and its air jumps".into(),
            (1, _) => "a tap".into(),
            (THROUGHOUT, _) => "a full jump".into(),
            (frames, _) => format!("a hold of {frames} frames"),
        };
        let steering = match self.steering {
            (Steer::On, _, Steer::On) => "",
            (_, _, Steer::Not) => ", letting go of the direction",
            (_, _, Steer::Back) => ", pulled back",
            (_, _, Steer::On) => ", steered late",
        };
        format!("{jump}{steering}")
    }
}
