//! Sonic the Hedgehog: letting go caps the upward speed. 1/256 px, Y down.

use super::prelude::*;

constants! {
    /// Upward speed at take-off.
    launch: i64 = Param::fixed("launch", SPEED, 0x680, [1.0, 12.0]).role(Role::Launch);
    /// A release cuts any faster rise to this.
    release_cap: i64 = Param::fixed("releaseSpeed", SPEED, 0x400, [0.0, 12.0]);
    /// Speed lost each frame.
    gravity: i64 = Param::fixed("gravity", ACCEL, 0x38, [0.0625, 1.0]);
    /// Top sideways speed, on the ground and off it.
    top_speed: i64 = Param::fixed("runSpeed", SPEED, 0x600, [1.0, 12.0]);
    /// Speed gained on the ground.
    accel: i64 = Param::fixed("acceleration", ACCEL, 0x0C, [0.015625, 1.0]);
    /// Speed lost on the ground with no direction held.
    friction: i64 = Param::fixed("friction", ACCEL, 0x0C, [0.015625, 1.0]);
    /// Speed lost in a skid.
    braking: i64 = Param::fixed("braking", ACCEL, 0x80, [0.0625, 1.0]);
    /// Steering in the air.
    air_accel: i64 = Param::fixed("airAcceleration", ACCEL, 0x18, [0.0, 1.0]);
    /// Near the top of a rise, he loses his sideways speed divided by this each frame.
    drag_divisor: i64 = Param::whole("dragDivisor", "", 32, [2, 256]);
}

pub static MODEL: Model = Model {
    id: "sonic",
    title: "Sonic",
    game: "Sonic the Hedgehog (Mega Drive)",
    unit: "px",
    release: "release caps his speed",
    evidence: Evidence::Traced,
    limits: "Rolling and slopes are left out. Falling off a ledge has no trace to check it.",
    code: "on press: speed = launch\n\
           faster than the cap and held: no change\n\
           faster than the cap and released: speed = cap\n\
           slower than the cap: the button is ignored\n\
           falling: speed -= gravity, with no limit",
    params: PARAMS,
    abilities: Abilities::OWN_WALLS,
    body_heights: &[40.0],
    size: Some(Size { tile: 16.0, width: 20.0, height: 39.0 }),
    check: independent,
    start: |values| Box::new(Sonic { k: Constants::read(values), ..Sonic::default() }),
};

const CURLED: &Rule = &Rule::launch("curled", "pressed: curls up", 0).labelled("curls up");
const ABOVE_CAP: &Rule =
    &Rule::air("above-cap", "held: faster than the cap", 1).labelled("faster than the cap");
const CAPPED: &Rule = &Rule::air("capped", "released: speed capped", 2).labelled("speed capped");
const BELOW_CAP: &Rule =
    &Rule::air("below-cap", "rising: button ignored", 3).labelled("button ignored");
const FALLING: &Rule = &Rule::air("falling", "falling", 4);

const DRAG_BELOW: i64 = 0x400;

/// Probes, in pixels from the middle of his feet.
struct Shape {
    /// How far apart the probes of the floor are, each way, and those of the ceiling.
    reach: i64,
    height: i64,
    /// The height at which he looks for walls in the air.
    middle: i64,
}

const UPRIGHT: Shape = Shape { reach: 9, height: 39, middle: 20 };
const BALL: Shape = Shape { reach: 7, height: 29, middle: 15 };
const WALL_REACH: i64 = 10;
/// On the ground, walls are looked for at this one height.
const KNEE: i64 = 12;
const HEADROOM: i64 = 6;
/// A floor that is further than this from his feet does not hold them.
const CLING: i64 = 14;
const TILE: i64 = 16;

#[derive(Clone, Default)]
struct Sonic {
    k: Constants,
    x: i64,
    y: i64,
    vx: i64,
    vy: i64,
    ground_speed: i64,
    airborne: bool,
    curled: bool,
}

impl Body for Sonic {
    fn step(&mut self, input: Input, ground: &Ground) -> Frame {
        let rule = if self.airborne {
            self.fly(input, ground)
        } else if input.jump_pressed() && self.ceiling_gap(ground) >= HEADROOM {
            // Nothing moves on this frame, even at a run.
            (self.vy, self.airborne, self.curled) = (-self.k.launch, true, true);
            CURLED
        } else {
            let rule = self.run(input.held.direction(), ground);
            if input.jump_pressed() && !self.airborne { NO_HEADROOM } else { rule }
        };
        Frame::from_subpixels(rule, [self.x, self.y], [self.vx, self.vy])
            .under_gravity(if rule == CURLED { 0.0 } else { pixels(self.k.gravity) })
    }

    fn tucked_height(&self) -> Option<f64> {
        self.curled.then_some(BALL.height as f64)
    }

    /// Below his lowest wall probe, he sinks into a ledge and is lifted out.
    fn backstop_height(&self) -> Option<i64> {
        Some(BALL.middle)
    }

    fn stop(&mut self, hit: &Hit) {
        if let Some(x) = hit.wall {
            (self.x, self.vx, self.ground_speed) = (subpixels(x), 0, 0);
        }
        if let Some(y) = hit.ceiling {
            (self.y, self.vy) = (subpixels(-y), 0);
        }
        if let Some(y) = hit.floor {
            self.land(subpixels(-y));
        }
    }
}

impl Sonic {
    /// `speed` after a push in `direction`, which can't take it past the top speed that way.
    fn pushed(&self, speed: i64, direction: i64, push: i64) -> i64 {
        if direction == 0 {
            return speed;
        }
        direction * (direction * speed + push).min(self.k.top_speed)
    }

    fn run(&mut self, direction: i64, ground: &Ground) -> &'static Rule {
        let (k, speed) = (self.k, self.ground_speed);
        let skidding = direction * speed < 0;
        self.ground_speed = if skidding {
            let braked = speed + direction * k.braking;
            // Zero counts as rightward, so the two ways are not quite mirror images.
            if (braked >= 0) == (direction > 0) { direction * k.braking } else { braked }
        } else if direction == 0 {
            toward(speed, 0, k.friction)
        } else {
            self.pushed(speed, direction, k.accel)
        };
        self.vx = self.ground_speed;
        let walled = self.vx != 0 && self.brake_for_wall(ground);
        self.x += self.vx;

        if !ground.supports_subpixels(self.x, UPRIGHT.reach, self.y) {
            let [left, right] = self.floor_gaps(ground);
            let gap = left.min(right);
            self.airborne = gap > CLING && !(self.vx == 0 && self.would_slip_through(ground));
            if gap.abs() <= CLING {
                self.y += gap << 8;
            }
        }
        let rule = match (self.airborne, skidding, self.vx.abs() == k.top_speed) {
            (true, _, _) => OFF_LEDGE,
            (_, true, _) => SKIDDING,
            (_, _, true) => RUNNING,
            _ => on_foot(self.vx != 0),
        };
        if walled { at_wall(rule) } else { rule }
    }

    fn fly(&mut self, input: Input, ground: &Ground) -> &'static Rule {
        let k = self.k;
        let rule = if self.vy >= 0 {
            FALLING
        } else if self.vy >= -k.release_cap {
            BELOW_CAP
        } else if input.jump_held() {
            ABOVE_CAP
        } else {
            self.vy = -k.release_cap;
            CAPPED
        };
        self.vx = self.pushed(self.vx, input.held.direction(), k.air_accel);
        if (-DRAG_BELOW..0).contains(&self.vy) {
            self.vx -= self.vx.div_euclid(k.drag_divisor);
        }
        let before = self.y;
        self.x += self.vx;
        self.y += self.vy;
        self.vy += k.gravity;

        let rule = self.collide(rule, ground);
        match ground.under_subpixels(self.x, UPRIGHT.reach, before) {
            Some(floor) if self.vy >= 0 && self.y >= floor + 0x100 => self.land(floor),
            _ => rule,
        }
    }

    fn land(&mut self, floor: i64) -> &'static Rule {
        (self.y, self.vy, self.ground_speed) = (snap(self.y, floor), 0, self.vx);
        (self.airborne, self.curled) = (false, false);
        LANDED
    }
}

/// A way to go or look.
#[derive(Clone, Copy, PartialEq)]
enum Way {
    Left,
    Right,
    Up,
    Down,
}

/// Solid tiles.
impl Sonic {
    /// Shortens a step that would end in a wall. Returns whether the step ends at one.
    fn brake_for_wall(&mut self, ground: &Ground) -> bool {
        let side = self.vx.signum();
        let gap = wall_gap((self.x + self.vx) >> 8, (self.y >> 8) - KNEE, side, ground);
        if gap < 0 {
            self.vx += (side * gap) << 8;
            self.ground_speed = 0;
        }
        gap <= 0
    }

    /// His feet are wider apart than a tile, so the game lets him sink down a pillar that is between
    /// them. It is our rule that he can stand still on one that has no floor at its foot.
    fn would_slip_through(&self, ground: &Ground) -> bool {
        let (x, feet) = (self.x >> 8, self.y >> 8);
        let has_floor =
            |y| [-1, 1].iter().any(|side| ground.solid_inside(x + side * UPRIGHT.reach, y));
        let foot =
            (feet..).step_by(TILE as usize).find(|&y| has_floor(y) || !ground.solid_inside(x, y));
        foot.is_some_and(|y| y > feet && !has_floor(y))
    }

    /// His heading decides which probes are asked. Returns what `rule` becomes.
    fn collide(&mut self, rule: &'static Rule, ground: &Ground) -> &'static Rule {
        let heading = self.heading();
        let left = heading != Way::Right && self.leave_wall(-1, ground);
        let right = heading != Way::Left && self.leave_wall(1, ground);
        let rule = if left || right { at_wall(rule) } else { rule };
        if (left || right) && matches!(heading, Way::Left | Way::Right) {
            return rule;
        }
        let ceiling = self.ceiling_gap(ground);
        if heading != Way::Down && ceiling < 0 {
            self.y -= ceiling << 8;
            self.vy = self.vy.max(0);
            return HEAD_BUMP;
        }
        let [a, b] = self.floor_gaps(ground);
        let too_deep = heading == Way::Down && a.max(b) < -((self.vy >> 8) + 8);
        if self.vy >= 0 && a.min(b) < 0 && !too_deep {
            return self.land(((self.y >> 8) + a.min(b)) << 8);
        }
        rule
    }

    fn heading(&self) -> Way {
        let (across, along) = (self.vx.abs(), self.vy.abs());
        let diagonal = 256 * across.min(along) >= 250 * across.max(along);
        // A diagonal counts as the next heading clockwise.
        let sideways = if diagonal { self.vx * self.vy < 0 } else { across > along };
        match sideways {
            true if self.vx < 0 => Way::Left,
            true => Way::Right,
            false if self.vy < 0 => Way::Up,
            false => Way::Down,
        }
    }

    fn leave_wall(&mut self, side: i64, ground: &Ground) -> bool {
        let gap = wall_gap(self.x >> 8, (self.y >> 8) - self.shape().middle, side, ground);
        if gap < 0 {
            self.x += (side * gap) << 8;
            self.vx = 0;
        }
        gap < 0
    }

    fn shape(&self) -> Shape {
        if self.curled { BALL } else { UPRIGHT }
    }

    fn floor_gaps(&self, ground: &Ground) -> [i64; 2] {
        self.pair_of_gaps(1, Way::Down, ground)
    }

    fn ceiling_gap(&self, ground: &Ground) -> i64 {
        let [left, right] = self.pair_of_gaps(self.shape().height, Way::Up, ground);
        left.min(right)
    }

    fn pair_of_gaps(&self, height: i64, way: Way, ground: &Ground) -> [i64; 2] {
        let (x, y, reach) = (self.x >> 8, (self.y >> 8) - height, self.shape().reach);
        [gap(x - reach, y, way, ground), gap(x + reach, y, way, ground)]
    }
}

fn wall_gap(x: i64, y: i64, side: i64, ground: &Ground) -> i64 {
    gap(x + WALL_REACH * side, y, if side < 0 { Way::Left } else { Way::Right }, ground)
}

/// The clear pixels beyond a probe, or below 0 how deep it is. It sees one more tile either way.
fn gap(x: i64, y: i64, way: Way, ground: &Ground) -> i64 {
    if !ground.is_level() {
        return TILE;
    }
    let (dx, dy, left_in_tile) = match way {
        Way::Left => (-TILE, 0, ground.indent(x)),
        Way::Right => (TILE, 0, TILE - 1 - ground.indent(x)),
        Way::Up => (0, -TILE, ground.depth(y)),
        Way::Down => (0, TILE, TILE - 1 - ground.depth(y)),
    };
    // He is wider than a tile, and must not take the level's side for a floor or a roof.
    let is_solid = |x, y| if dx == 0 { ground.solid_inside(x, y) } else { ground.solid(x, y) };
    let tiles = if is_solid(x, y) {
        if is_solid(x - dx, y - dy) { -2 } else { -1 }
    } else {
        i64::from(!is_solid(x + dx, y + dy))
    };
    left_in_tile + tiles * TILE
}
