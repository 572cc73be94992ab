//! Castlevania II: real gravity, with a fall slower than the launch. 1/256 px, Y down.

use super::prelude::*;

constants! {
    /// Upward speed at take-off.
    launch: i64 = Param::fixed("launch", SPEED, 0x400, [1.0, 8.0]).role(Role::Launch);
    /// Speed lost each frame.
    gravity: i64 = Param::fixed("gravity", ACCEL, 0x38, [0.0625, 1.0]);
    /// The fastest fall.
    terminal: i64 = Param::fixed("terminalSpeed", SPEED, 0x300, [1.0, 12.0]);
    /// Sideways speed, on the ground and off it.
    walk_speed: i64 = Param::whole("walkSpeed", SPEED, 1, [0, 4]);
}

pub static MODEL: Model = Model {
    id: "castlevania-2",
    title: "Castlevania II",
    game: "Castlevania II (NES)",
    unit: "px",
    release: "ignores the hold",
    evidence: Evidence::Traced,
    limits: "Traced from a rebuild that could not be matched to a retail checksum. Falling off a \
             ledge has no trace to check it. How far he can overhang one is our guess.",
    code: "on press: speed = launch; lock the direction\n\
           each frame: height += speed; speed -= gravity\n\
           never fall faster than the limit",
    params: PARAMS,
    abilities: Abilities::PLATFORMER,
    body_heights: &[32.0],
    size: None,
    check: independent,
    start: |values| Box::new(Simon { k: Constants::read(values), ..Simon::default() }),
};

const LAUNCHED: &Rule = &Rule::launch("launched", "direction locked", 0);
const GRAVITY: &Rule = &Rule::air("gravity", "plain gravity", 1);
const CAPPED: &Rule = &Rule::air("capped", "fall speed capped", 2);

const REACH: i64 = 4;
const DUCK_DEPTH: i64 = 4 << 8;

#[derive(Clone, Default)]
struct Simon {
    k: Constants,
    x: i64,
    y: i64,
    vx: i64,
    vy: i64,
    airborne: bool,
    ducking: bool,
    /// The floor that the last move left him inside. The game notices a frame later.
    sunk_in: Option<i64>,
}

impl Body for Simon {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let k = self.k;
        let landing = self.sunk_in.take();
        if let Some(floor) = landing {
            (self.y, self.vx, self.vy, self.airborne) = (snap(self.y, floor), 0, 0, false);
        }

        // Movement comes before input, so it trails the buttons by a frame.
        let floor = ground.under_subpixels(self.x, REACH, self.y);
        self.y += self.vy;
        self.sunk_in = floor.filter(|floor| self.y >= floor + 0x100);
        if self.sunk_in.is_none() {
            self.x += self.vx;
        }

        let walk = (k.walk_speed << 8) * input.held.direction_right_wins();
        let rule = if self.airborne {
            self.vy = (self.vy + k.gravity).min(k.terminal);
            if self.vy == k.terminal { CAPPED } else { GRAVITY }
        } else if !ground.supports_subpixels(self.x, REACH, self.y) {
            (self.vx, self.airborne) = (0, true);
            OFF_LEDGE
        } else if self.ducking {
            self.ducking = input.down_held();
            if self.ducking { DUCKING } else { STANDING }
        } else if input.jump_pressed() {
            (self.vy, self.airborne) = (-k.launch, true);
            self.vx = if walk == 0 { self.vx } else { walk };
            LAUNCHED
        } else {
            self.vx = walk;
            self.ducking = walk == 0 && input.down_held();
            match (self.ducking, landing) {
                (true, _) => DUCKING,
                (false, Some(_)) => LANDED,
                (false, None) => on_foot(walk != 0),
            }
        };
        let y = if self.ducking { self.y + DUCK_DEPTH } else { self.y };
        Frame::from_subpixels(rule, [self.x, y], [self.vx, self.vy])
            .under_gravity(if rule == GRAVITY { pixels(k.gravity) } else { 0.0 })
    }

    /// A wall only holds up a jump, whose direction stays locked.
    fn stop(&mut self, hit: &Hit) {
        if let Some(x) = hit.wall {
            self.x = subpixels(x);
        }
        if let Some(y) = hit.ceiling {
            (self.y, self.vy) = (subpixels(-y), 0);
        }
    }
}
