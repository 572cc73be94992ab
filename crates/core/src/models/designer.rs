//! A jump given by its height and timing, from which the speeds and gravities are worked out.

use super::platformer::*;
use super::prelude::*;
use super::soft_apex::SoftApex;
use super::{castlevania, celeste, mario, megaman, melee, sonic};
use crate::{Error, ErrorKind};

choices! {
    /// What letting go does.
    enum Release {
        None = "none",
        Stop = "stop",
        Gravity = "gravity",
        Cap = "cap",
        Squat = "squat",
        Boost = "boost",
    }
}

choices! {
    enum AirJumpRelease { Cuts = "cuts", Ignored = "ignored" }
}

constants! {
    /// What letting go does: nothing, stop (Mega Man), heavier gravity (Mario), a speed cap (Sonic), a hop chosen in a squat (Smash), or the end of a boost (Celeste).
    release: Release = Param::choice("release", Release::NAMES);
    /// Height of a jump that is held throughout.
    height: f64 = Param::real("height", "tiles", 4.0, [0.25, 20.0]);
    /// How long that jump rises. The apex comes on the next whole frame.
    time_to_apex: f64 = Param::real("timeToApex", "s", 0.4, [0.05, 2.0]);
    /// Height of the quickest tap, if there is a release rule. It follows the height until set.
    min_height: f64 = Param::real("minHeight", "tiles", 0.25, [0.05, 20.0]).times("height");
    /// How much stronger gravity is on the way down.
    fall_multiplier: f64 = Param::real("fallMultiplier", "", 1.0, [0.25, 8.0]);
    /// The fastest fall, from 1 up; 0 for no limit.
    terminal: f64 = Param::real("terminalSpeed", TILE_SPEED, 0.0, [0.0, 100.0]);
    /// A pause at the apex of a jump that was not cut short, rounded to frames.
    hang_time: f64 = Param::real("hangTime", "s", 0.0, [0.0, 0.5]);
    /// Time on the ground between the press and take-off.
    squat_frames: i64 = Param::each("squatFrames", FRAMES, &[0., 0., 0., 0., 4., 0.], [0.0, 15.0]).counted();
    /// Further jumps allowed before landing.
    air_jumps: i64 = Param::whole("airJumps", "", 0, [0, 5]);
    /// Height gained by each of those. It follows the height until set.
    air_jump_height: f64 = Param::real("airJumpHeight", "tiles", 0.75, [0.05, 20.0]).times("height");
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
    /// What gravity is multiplied by near the top of a jump, for a soft hang. The height and the time to apex stay as they are.
    apex_gravity: f64 = Param::real("apexGravity", "", 1.0, [0.1, 1.0]);
    /// The share of the launch speed below which a jump is near its top, going up or down.
    apex_speed: f64 = Param::real("apexSpeed", "", 0.25, [0.05, 1.0]);
    /// Whether letting go cuts an air jump short as it does any other, or is ignored so that a tap gains the whole height.
    air_jump_release: AirJumpRelease = Param::choice("airJumpRelease", AirJumpRelease::NAMES);
}

pub static MODEL: Model = Model {
    id: "designer",
    title: "Designer",
    game: "Your own jump, from its height and timing",
    unit: "tiles",
    release: "your choice",
    evidence: Evidence::Tutorial,
    limits: "A tap always rises for one whole frame, so a minimum height below that is not reached.",
    code: "on press: speed = the launch for the height\n\
           rising: speed -= gravity\n\
           released while rising: your release rule\n\
           at the apex: hang for a moment\n\
           falling: speed -= gravity × multiplier",
    params: PARAMS,
    abilities: Abilities::designed_by(Design::Heights),
    body_heights: USUAL_HEIGHT,
    size: None,
    check,
    start: |values| Box::new(Designer::new(Constants::read(values))),
};

fn check(values: &Values) -> Result<(), Error> {
    let k = Constants::read(values);
    if k.min_height > k.height {
        let (tap, full) = (k.min_height, k.height);
        let problem = format!("a tap of {tap} tiles can't be higher than the full jump of {full}.");
        Err(Error::new("minHeight", problem).of_kind(ErrorKind::Conflict))
    } else if k.terminal > 0.0 && k.terminal < 1.0 {
        let problem = "that fall would take too long. Use 1 or more, or 0 for no limit.";
        Err(Error::new("terminalSpeed", problem))
    } else if k.release == Release::Squat && k.squat_frames < 2 {
        Err(Error::new("squatFrames", "a release needs time to happen in. Use 2 or more.")
            .of_kind(ErrorKind::Conflict))
    } else {
        Ok(())
    }
}

const SQUATTING: &Rule = &Rule::at_line("squatting", "jump squat", Stance::Squat, 0);
const SHORT_HOP: &Rule = &Rule::air("short-hop", "released: short hop", 2).labelled("short hop");
const AIR_JUMP: &Rule = &Rule::launch("air-jump", "air jump", 0);
const BOOSTING: &Rule = &Rule::launch("boosting", "held: boosting", 0).labelled("boosting");
const RISING: &Rule = &Rule::air("rising", "rising", 1);
const RELEASED: &Rule = &Rule::air("released", "released: cut short", 2).labelled("cut short");
const HANGING: &Rule = &Rule::air("hanging", "hanging", 3);
const FALLING: &Rule = &Rule::air("falling", "falling", 4);

#[derive(Clone, Default)]
struct Designer {
    k: Constants,
    body: Platformer,
    launch_speed: f64,
    gravity: f64,
    fall_gravity: f64,
    apex: SoftApex,
    /// How fast a tap is going after its first frame, and how much further it rises.
    tap_speed: f64,
    tap_coast: f64,
    /// Whether it is in a jump's arc, which has the soft apex, and not merely falling.
    arcing: bool,
    /// Whether this jump is one that letting go does nothing to.
    uncut: bool,
    /// The rule of the take-off that a squat is leading to, and the frames of it that are left.
    squat: Option<(&'static Rule, i64)>,
    released: bool,
    /// How far this jump has risen.
    risen: f64,
    boost_left: f64,
    hang_left: i64,
    air_jumps_left: i64,
}

impl Designer {
    fn new(mut k: Constants) -> Self {
        k.min_height = k.min_height.min(k.height);
        k.terminal = if k.terminal > 0.0 { k.terminal.max(1.0) } else { f64::INFINITY };
        let Constants { height, min_height, time_to_apex: time, .. } = k;
        // The apex's speed is a share of the launch, so the stretch is the same at any launch.
        let share = SoftApex { multiplier: k.apex_gravity, speed: k.apex_speed };
        let (stretch, reach) = (share.stretch(1.0), share.plain_square(1.0));
        let mut launch_speed = 2.0 * height / time * stretch;
        let mut gravity = 2.0 * height / (time * time) * stretch * stretch * reach;
        let fall_gravity = gravity * k.fall_multiplier;
        if k.release == Release::Boost {
            // A boost at constant speed, then a coast: together they take `time` to reach `height`.
            let slowness = 2.0 * stretch - 1.0;
            let first_frame = (height + min_height * slowness) / (time + DT * slowness) * DT;
            let coast = (min_height - first_frame).max(height / 100.0);
            launch_speed = (height + coast * slowness) / time;
            gravity = launch_speed * launch_speed * reach / (2.0 * coast);
        }
        let apex = SoftApex { speed: k.apex_speed * launch_speed, ..share };
        let soft_time = apex.seconds_inside(launch_speed, gravity, DT);
        let spared = gravity * (1.0 - apex.multiplier) * soft_time;
        let tap_speed = launch_speed - gravity * DT + spared;
        let tap_coast = min_height - launch_speed * DT + gravity * DT * DT / 2.0;
        let tap_coast = (tap_coast - spared * soft_time / 2.0).max(1e-6);
        let body = Platformer::new(Handling {
            run_speed: k.run_speed,
            acceleration: k.acceleration,
            deceleration: k.deceleration,
            turn_acceleration: k.turn_acceleration,
            air_control: k.air_control,
            coyote_frames: k.coyote_frames,
            buffer_frames: k.buffer_frames,
        });
        Self {
            k,
            body,
            launch_speed,
            gravity,
            fall_gravity,
            apex,
            tap_speed,
            tap_coast,
            ..Self::default()
        }
    }

    fn launch(&mut self, height: f64) {
        let plain = self.apex.plain_square(self.launch_speed).sqrt();
        let plain = plain * (height / self.k.height).sqrt();
        if self.k.release == Release::Boost {
            self.boost_left = height - plain * plain / (2.0 * self.gravity);
        }
        self.body.launch(self.apex.soften(plain));
        (self.released, self.uncut, self.arcing, self.risen) = (false, false, true, 0.0);
        self.hang_left = (self.k.hang_time / DT).round() as i64;
    }

    /// Starts a squat or a jump if one is due, and returns its rule.
    fn take_off(&mut self, input: Input) -> Option<&'static Rule> {
        let k = self.k;
        if let Some(rule) = self.body.may_jump().filter(|_| self.squat.is_none()) {
            (self.squat, self.released) = (Some((rule, k.squat_frames)), false);
        }
        if let Some((rule, left)) = self.squat.take() {
            if left > 0 {
                self.released |= !input.jump_held();
                self.squat = Some((rule, left - 1));
                return Some(SQUATTING);
            }
            let hop = self.released && k.release == Release::Squat;
            self.launch(if hop { k.min_height } else { k.height });
            Some(if hop { SHORT_HOP } else { rule })
        } else if input.jump_pressed() && self.air_jumps_left > 0 {
            self.air_jumps_left -= 1;
            self.launch(k.air_jump_height);
            self.uncut = k.air_jump_release == AirJumpRelease::Ignored;
            Some(AIR_JUMP)
        } else {
            None
        }
    }

    /// A frame on the way up. Returns the distance, the rule and the gravity.
    fn rise(&mut self, input: Input) -> (f64, &'static Rule, f64) {
        let k = self.k;
        let cuts =
            matches!(k.release, Release::Stop | Release::Gravity | Release::Cap | Release::Boost);
        // The first frame always counts as held.
        self.released |= cuts && !self.uncut && !input.jump_held() && self.risen > 0.0;
        let mut gravity = self.gravity;
        if self.released {
            (self.hang_left, self.boost_left) = (0, 0.0);
            let coast_speed =
                |distance: f64| self.apex.soften((2.0 * self.gravity * distance).sqrt());
            match k.release {
                Release::Stop => {
                    self.body.vy =
                        self.body.vy.min(coast_speed((k.min_height - self.risen).max(0.0)));
                }
                Release::Cap => self.body.vy = self.body.vy.min(coast_speed(self.tap_coast)),
                Release::Gravity => {
                    gravity = self.apex.plain_square(self.tap_speed) / (2.0 * self.tap_coast);
                }
                _ => {}
            }
        }
        let boost = self.boost_left.min(self.body.vy * DT).max(0.0);
        self.boost_left -= boost;
        let coasting = if boost > 0.0 { DT - boost / self.body.vy } else { DT };
        let (coasted, gravity) = self.apex.rise(&mut self.body, gravity, coasting);
        let distance = boost + coasted;
        self.risen += distance;
        match (self.released, coasting > DT / 2.0) {
            (true, _) => (distance, RELEASED, gravity),
            (false, true) => (distance, RISING, gravity),
            (false, false) => (distance, BOOSTING, 0.0),
        }
    }
}

impl Body for Designer {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        self.body.begin_frame(input);
        if self.body.on_floor {
            (self.air_jumps_left, self.hang_left, self.arcing) = (self.k.air_jumps, 0, false);
        }
        let take_off = self.take_off(input);
        if self.body.is_standing() {
            return self.body.end_frame(0.0, take_off, 0.0, ground);
        }
        let (distance, rule, gravity) = if self.body.vy > 0.0 {
            self.rise(input)
        } else if self.hang_left > 0 {
            self.hang_left -= 1;
            (0.0, HANGING, 0.0)
        } else {
            let apex = if self.arcing { self.apex } else { SoftApex::default() };
            let limit = self.k.terminal;
            let (distance, gravity) = apex.fall(&mut self.body, self.fall_gravity, limit, DT);
            (distance, FALLING, if self.body.vy > -limit { gravity } else { 0.0 })
        };
        let rule = take_off.filter(|&rule| rule != SQUATTING).unwrap_or(rule);
        self.body.end_frame(distance, Some(rule), gravity, ground)
    }

    fn stop(&mut self, hit: &Hit) {
        self.body.stop(hit);
        if hit.ceiling.is_some() {
            (self.boost_left, self.hang_left, self.arcing) = (0.0, 0, false);
        }
    }

    fn corner_correction(&self) -> f64 {
        self.k.corner_correction
    }

    fn forgiveness(&self) -> Forgiveness {
        self.body.forgiveness()
    }

    /// It is put in the words of the game that the rule comes from.
    fn release(&self) -> Option<&'static str> {
        let game = match self.k.release {
            Release::None => &castlevania::MODEL,
            Release::Stop => &megaman::MODEL,
            Release::Gravity => &mario::MODEL,
            Release::Cap => &sonic::MODEL,
            Release::Squat => &melee::MODEL,
            Release::Boost => &celeste::MODEL,
        };
        Some(game.release)
    }
}
