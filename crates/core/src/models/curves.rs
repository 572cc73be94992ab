//! A jump read from two curves over time, one for the rise and one for the fall.

use super::drawn::{Apex, Drawn};
use super::platformer::*;
use super::prelude::*;
use crate::frame::OVERRULED;
use crate::{Curve, Key};

/// After this many frames in the air, the curves are overruled and the figure is brought down.
const LONGEST_FLIGHT: i64 = 240;
const RESCUE_GRAVITY: f64 = 60.0;
/// A drawn curve may ask for any speed, but gets no more than this, in tiles/s.
const FASTEST: f64 = 600.0;
/// A clock that is this near the apex has reached it.
const ROUNDING: f64 = 1e-9;

choices! {
    /// What letting go does to the rise curve.
    enum Release { Multiplier = "multiplier", Value = "value" }
}

choices! {
    enum Meaning { Gravity = "gravity", Speed = "speed", Height = "height" }
}

choices! {
    enum FallFrom { TakeOff = "takeOff", Apex = "apex" }
}

constants! {
    #[derive(Clone)]
    /// Upward speed at take-off.
    launch: f64 = Param::real("launch", TILE_SPEED, 18.0, [1.0, 80.0]);
    /// Gravity while rising with the button held, or what curvesAre says.
    rise: Curve = Param::curve("riseCurve", TILE_ACCEL, &[Key::level(0.0, 50.0), Key::level(0.5, 25.0)]);
    /// The same while falling.
    fall: Curve = Param::curve("fallCurve", TILE_ACCEL, &[Key::level(0.4, 30.0), Key::level(0.8, 90.0)]);
    /// Whether a release multiplies the rise curve, or replaces it with one value.
    release: Release = Param::choice("release", Release::NAMES);
    /// That multiplier. It makes the rest of a drawn rise that many times quicker and lower.
    release_multiplier: f64 = Param::real("releaseMultiplier", "", 3.0, [1.0, 10.0]);
    /// That value.
    release_gravity: f64 = Param::real("releaseGravity", TILE_ACCEL, 150.0, [5.0, 600.0]);
    /// Top sideways speed.
    run_speed: f64 = RUN_SPEED;
    /// How quickly that is reached.
    acceleration: f64 = ACCELERATION;
    /// The share of that acceleration in the air.
    air_control: f64 = AIR_CONTROL;
    /// Frames after leaving a ledge on which a press still jumps.
    coyote_frames: i64 = COYOTE;
    /// Frames by which a press may come too early, and still jump on landing.
    buffer_frames: i64 = BUFFER;
    /// In a level, how far a jump that clips a corner is moved aside to miss it. Exported code leaves this out.
    corner_correction: f64 = CORNER;
    /// Width of the box that meets a level's tiles.
    _body_width: f64 = BODY_WIDTH;
    /// Height of that box, and of the figure. A course is measured in these.
    _body_height: f64 = BODY_HEIGHT;
    /// How quickly it stops with no direction held. It follows the acceleration until set.
    deceleration: f64 = DECELERATION;
    /// How quickly it slows with the other direction held. It follows the acceleration until set.
    turn_acceleration: f64 = TURN_ACCELERATION;
    /// What both curves hold: gravity, upward speed in tiles/s, or height in tiles. A speed or a height is played as drawn, and needs no launch.
    curves_are: Meaning = Param::choice("curvesAre", Meaning::NAMES);
    /// Where the fall curve's time starts.
    fall_from: FallFrom = Param::choice("fallFrom", FallFrom::NAMES);
    /// Gravity once a curve of speed or height has ended in mid-air.
    end_gravity: f64 = Param::real("endGravity", TILE_ACCEL, 60.0, [5.0, 600.0]);
}

pub static MODEL: Model = Model {
    id: "curves",
    title: "Curves",
    game: "Your own jump, from gravity curves",
    unit: "tiles",
    release: "release changes gravity",
    evidence: Evidence::Tutorial,
    limits: "Gravity is kept within 1000 tiles/s² either way, and a drawn speed within 600 tiles/s. A figure that is still in the air \
             after 4 seconds is brought down. Weighted and stepped keys follow descriptions of \
             Unity, and were not compared with Unity itself.",
    code: "on press: speed = launch, start a clock\n\
           rising and held: gravity = the rise curve\n\
           rising and released: the release gravity\n\
           falling: gravity = the fall curve",
    params: PARAMS,
    abilities: Abilities::designed_by(Design::Curves),
    body_heights: USUAL_HEIGHT,
    size: None,
    check: independent,
    start: |values| {
        let k = Constants::read(values);
        let body = Platformer::new(Handling {
            run_speed: k.run_speed,
            acceleration: k.acceleration,
            deceleration: k.deceleration,
            turn_acceleration: k.turn_acceleration,
            air_control: k.air_control,
            coyote_frames: k.coyote_frames,
            buffer_frames: k.buffer_frames,
        });
        let apex = match k.curves_are {
            Meaning::Gravity => Apex::default(),
            _ => k.drawn(&k.rise).apex(LONGEST_FLIGHT),
        };
        Box::new(Curves { k, body, apex, flight: Flight::default() })
    },
};

const RISING: &Rule = &Rule::air("rising", "held: rise curve", 1).labelled("rise curve");
const RELEASED: &Rule = &Rule::air("released", "released: heavier", 2).labelled("heavier");
const FALLING: &Rule = &Rule::air("falling", "fall curve", 3);
const WINDING_UP: &Rule = &Rule::at_line("winding-up", "held: not yet rising", Stance::Squat, 1)
    .labelled("not yet rising");
const PAST_THE_END: &Rule =
    &Rule::air("past-the-end", "past the curve: gravity", 3).labelled("gravity");

const DRAWN_CODE: &str = "on press: start a clock\n\
                          rising and held: follow the rise curve\n\
                          rising and released: cut the rise short\n\
                          falling: follow the fall curve";

impl Constants {
    fn drawn<'a>(&self, curve: &'a Curve) -> Drawn<'a> {
        Drawn { curve, is_height: self.curves_are == Meaning::Height }
    }
}

#[derive(Clone)]
struct Curves {
    k: Constants,
    body: Platformer,
    /// Where a drawn rise curve gives way to the fall curve.
    apex: Apex,
    flight: Flight,
}

/// What has happened since the jump began, or since leaving a ledge.
#[derive(Clone, Default)]
struct Flight {
    frames: i64,
    fall_frames: i64,
    released: bool,
    /// The time on a drawn rise curve, for as long as that is followed.
    rise_clock: Option<f64>,
    has_left_floor: bool,
}

/// How far a frame moves, by what rule, and under what gravity.
type Move = (f64, &'static Rule, f64);

impl Curves {
    /// Reading the middle of the frame keeps the arc the same at other tick rates.
    fn by_gravity(&mut self) -> Move {
        let (k, flight) = (&self.k, &mut self.flight);
        let middle = |frames: i64| (frames as f64 + 0.5) * DT;
        let (gravity, rule) = if self.body.vy <= 0.0 {
            let from_apex = k.fall_from == FallFrom::Apex;
            let frames = if from_apex { flight.fall_frames } else { flight.frames };
            flight.fall_frames += 1;
            (k.fall.at(middle(frames)), FALLING)
        } else if !flight.released {
            (k.rise.at(middle(flight.frames)), RISING)
        } else if k.release == Release::Multiplier {
            (k.rise.at(middle(flight.frames)) * k.release_multiplier, RELEASED)
        } else {
            (k.release_gravity, RELEASED)
        };
        self.pull(gravity.clamp(-Curve::MAX_GRAVITY, Curve::MAX_GRAVITY), rule)
    }

    fn drawn_rise(&mut self, clock: f64) -> Move {
        let released = self.flight.released;
        // Quicker and lower by one factor is what heavier gravity does to a parabola.
        let haste = match self.k.release {
            _ if !released => 1.0,
            Release::Multiplier => self.k.release_multiplier,
            Release::Value => (self.k.release_gravity / self.apex.gravity()).max(1.0),
        };
        let next = (clock + DT * haste).min(self.apex.time);
        let distance = self.k.drawn(&self.k.rise).climb(clock, next) / haste;
        self.flight.rise_clock = Some(next).filter(|next| *next < self.apex.time - ROUNDING);
        let rule = if released { RELEASED } else { RISING };
        let is_waiting = distance <= 0.0 && !self.flight.has_left_floor;
        self.follow(distance, if is_waiting { WINDING_UP } else { rule })
    }

    fn drawn_fall(&mut self) -> Move {
        let start = if self.k.fall_from == FallFrom::Apex { 0.0 } else { self.apex.time };
        let (curve, time) =
            (self.k.drawn(&self.k.fall), start + self.flight.fall_frames as f64 * DT);
        self.flight.fall_frames += 1;
        if curve.is_over(time) {
            self.body.vy = self.body.vy.min(0.0);
            return self.pull(self.k.end_gravity, PAST_THE_END);
        }
        self.follow(curve.travel(time, time + DT), FALLING)
    }

    fn pull(&mut self, gravity: f64, rule: &'static Rule) -> Move {
        let body = &mut self.body;
        let distance = if body.vy > 0.0 {
            body.rise(gravity, DT)
        } else {
            body.fall(gravity, f64::INFINITY, DT)
        };
        (distance, rule, gravity)
    }

    /// Moves as a curve says, within reason. The gravity is whatever that comes to.
    fn follow(&mut self, distance: f64, rule: &'static Rule) -> Move {
        let speed = (distance / DT).clamp(-FASTEST, FASTEST);
        let before = std::mem::replace(&mut self.body.vy, speed);
        (speed * DT, rule, if self.flight.frames == 0 { 0.0 } else { (before - speed) / DT })
    }
}

impl Body for Curves {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let is_drawn = self.k.curves_are != Meaning::Gravity;
        self.body.begin_frame(input);
        let is_winding_up = self.flight.rise_clock.is_some() && !self.flight.has_left_floor;
        let take_off = self.body.may_jump().filter(|_| !is_winding_up);
        if take_off.is_some() {
            self.body.launch(if is_drawn { 0.0 } else { self.k.launch });
            self.flight = Flight { rise_clock: is_drawn.then_some(0.0), ..Flight::default() };
        } else if self.body.is_standing() && !is_winding_up {
            self.flight = Flight::default();
            return self.body.end_frame(0.0, None, 0.0, ground);
        }

        self.flight.released |= !input.jump_held() && self.flight.frames > 0;
        let (distance, rule, gravity) = if self.flight.frames >= LONGEST_FLIGHT {
            (self.body.vy, self.flight.rise_clock) = (self.body.vy.min(0.0), None);
            self.pull(RESCUE_GRAVITY, OVERRULED)
        } else if let Some(clock) = self.flight.rise_clock {
            self.drawn_rise(clock)
        } else if is_drawn {
            self.drawn_fall()
        } else {
            self.by_gravity()
        };
        self.flight.frames += 1;
        self.flight.has_left_floor |= distance > 0.0;
        let rule = take_off.filter(|_| rule != WINDING_UP).unwrap_or(rule);
        self.body.end_frame(distance, Some(rule), gravity, ground)
    }

    fn stop(&mut self, hit: &Hit) {
        self.body.stop(hit);
        if hit.ceiling.is_some() {
            self.flight.rise_clock = None;
        }
    }

    fn code(&self) -> Option<&'static str> {
        (self.k.curves_are != Meaning::Gravity).then_some(DRAWN_CODE)
    }

    fn corner_correction(&self) -> f64 {
        self.k.corner_correction
    }

    fn forgiveness(&self) -> Forgiveness {
        self.body.forgiveness()
    }
}
