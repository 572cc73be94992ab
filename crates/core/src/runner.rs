use crate::body::Body;
use crate::buttons::Input;
use crate::ground::Ground;
use crate::{Buttons, Course, Frame, Params, Rule, Script, Stance, Trace};

/// How far a jumper falls past the lowest floor before it comes back, in body heights.
const PIT_DEPTH: f64 = 2.0;

const CAME_BACK: &Rule = &Rule::aside("fell: back to the start", Stance::Land);

/// One jumper on a course, stepped a frame at a time. Clone it to try out a future.
#[derive(Clone)]
pub struct Runner {
    params: Params,
    course: Course,
    /// Where on the course the body's own (0, 0) lies.
    origin: [f64; 2],
    ground: Ground,
    body: Box<dyn Body>,
    held: Buttons,
}

impl Runner {
    /// The most frames that [`Self::jump`] runs for. As a hold, it lasts throughout any jump.
    pub const LONGEST_JUMP: usize = 3600;

    /// A jumper at rest at the start of `course`, facing right.
    pub fn new(params: &Params, course: &Course) -> Self {
        Self::placed(params, course, [0.0; 2], false)
    }

    /// A jumper at rest at `origin`, which is in the model's unit.
    pub fn placed(params: &Params, course: &Course, origin: [f64; 2], facing_left: bool) -> Self {
        let mut body = params.start();
        if facing_left {
            body.face_left();
        }
        let ground = Ground::new(course, params.body_height(), origin);
        let (params, course) = (params.clone(), course.clone());
        Self { params, course, origin, ground, body, held: Buttons::NONE }
    }

    /// The state before the first frame.
    pub fn at_rest(&self) -> Frame {
        Frame::new(Rule::STANDING, self.origin, [0.0; 2])
    }

    /// Runs one frame with `buttons` held. A jumper that falls off the course returns to its start.
    pub fn step(&mut self, buttons: Buttons) -> Frame {
        let mut frame = self.body.step(Input::new(self.held, buttons), &self.ground);
        if frame.y < self.ground.lowest() - PIT_DEPTH * self.params.body_height() {
            *self = Self::new(&self.params, &self.course);
            frame = Frame::new(CAME_BACK, [0.0; 2], [0.0; 2]);
        }
        self.held = buttons;
        Frame { x: frame.x + self.origin[0], y: frame.y + self.origin[1], ..frame }
    }

    /// Holds jump for `hold` frames, and `steer` throughout, until the landing.
    ///
    /// The trace runs from the frame of the press to the frame of the landing, both included.
    pub fn jump(&mut self, hold: usize, steer: Buttons) -> Trace {
        // Metal Slug can take a frame to see the press.
        const SHORTEST: usize = 3;
        let mut frames = Vec::new();
        while frames.len() < Self::LONGEST_JUMP {
            let frame = self.step(if frames.len() < hold { steer | Buttons::JUMP } else { steer });
            frames.push(frame);
            if frames.len() >= SHORTEST && !frame.is_jumping() {
                break;
            }
        }
        Trace { frames }
    }
}

/// Plays `script` with a jumper that starts at rest, facing right.
pub fn simulate(params: &Params, course: &Course, script: &Script) -> Trace {
    let mut runner = Runner::new(params, course);
    Trace { frames: script.frames().iter().map(|&buttons| runner.step(buttons)).collect() }
}
