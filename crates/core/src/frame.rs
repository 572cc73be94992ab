/// A jumper's state after one frame: the feet, y up, in the model's own unit.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub struct Frame {
    /// Distance to the right of the start.
    pub x: f64,
    /// Height above the start.
    pub y: f64,
    /// Speed to the right, per frame.
    pub vx: f64,
    /// Upward speed, per frame, as the frame leaves it.
    pub vy: f64,
    /// The downward pull in force, per frame squared. It is 0 on the ground.
    pub gravity: f64,
    /// Whether the game counts the jumper as on the ground.
    pub grounded: bool,
    /// The rule that acted.
    pub rule: &'static Rule,
}

impl Frame {
    pub(crate) fn new(rule: &'static Rule, [x, y]: [f64; 2], [vx, vy]: [f64; 2]) -> Self {
        let grounded = rule.stance != Stance::Air;
        let vy = if grounded { 0.0 } else { vy };
        // Adding zero turns the -0 that a negation leaves into 0.
        Self { x: x + 0.0, y: y + 0.0, vx: vx + 0.0, vy: vy + 0.0, gravity: 0.0, grounded, rule }
    }

    /// Whether its head has just bumped a ceiling, or been steered round one.
    pub fn met_a_ceiling(&self) -> bool {
        [HEAD_BUMP, STEERED, CEILING_HOLDS[0]].contains(&self.rule)
    }

    /// Whether a jump or a fall is under way: from the squat, if there is one, until the landing.
    pub fn is_jumping(&self) -> bool {
        matches!(self.rule.stance, Stance::Squat | Stance::Air)
    }

    /// Whether a pit, a hazard or being pushed out of a level has just put it back at the start.
    pub fn came_back(&self) -> bool {
        [FELL, HURT, SQUEEZED].contains(&self.rule)
    }

    /// A frame from a game that counts in 1/256 px with Y down, and draws whole pixels.
    pub(crate) fn from_subpixels(
        rule: &'static Rule,
        [x, y]: [i64; 2],
        [vx, vy]: [i64; 2],
    ) -> Self {
        Self::new(rule, [(x >> 8) as f64, -(y >> 8) as f64], [pixels(vx), -pixels(vy)])
    }

    pub(crate) fn under_gravity(self, gravity: f64) -> Self {
        Self { gravity: if self.grounded { 0.0 } else { gravity }, ..self }
    }
}

/// 1/256 px as pixels.
pub(crate) fn pixels(subpixels: i64) -> f64 {
    subpixels as f64 / 256.0
}

/// Pixels as 1/256 px.
pub(crate) fn subpixels(pixels: f64) -> i64 {
    (pixels * 256.0) as i64
}

/// One of a model's rules.
#[derive(Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Rule {
    /// What happened, in a few words: "held: light gravity".
    pub name: &'static str,
    /// What the jumper is doing meanwhile.
    pub stance: Stance,
    /// The line of the model's pseudo-code that states the rule, counted from 0.
    pub line: Option<usize>,
}

/// What a jumper is doing with its body.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Stance {
    /// Upright on the ground, standing or moving.
    Upright,
    /// Braking against its own speed.
    Skid,
    /// Ducking.
    Duck,
    /// Committed to a jump, but still on the ground.
    Squat,
    /// Off the ground.
    Air,
    /// Touching down, or recovering from it.
    Land,
}

impl Rule {
    /// Standing still, in every model.
    pub const STANDING: &Self = &Self::aside("standing", Stance::Upright);
    /// Walking, in every model. Some take a few frames of it to start moving.
    pub const WALKING: &Self = &Self::aside("walking", Stance::Upright);

    pub(crate) const fn air(name: &'static str, line: usize) -> Self {
        Self { name, stance: Stance::Air, line: Some(line) }
    }

    pub(crate) const fn at_line(name: &'static str, stance: Stance, line: usize) -> Self {
        Self { name, stance, line: Some(line) }
    }

    /// A rule that the pseudo-code leaves out.
    pub(crate) const fn aside(name: &'static str, stance: Stance) -> Self {
        Self { name, stance, line: None }
    }
}

pub(crate) const STANDING: &Rule = Rule::STANDING;
pub(crate) const WALKING: &Rule = Rule::WALKING;
pub(crate) const RUNNING: &Rule = &Rule::aside("running", Stance::Upright);
pub(crate) const SKIDDING: &Rule = &Rule::aside("skidding", Stance::Skid);
pub(crate) const DUCKING: &Rule = &Rule::aside("ducking", Stance::Duck);
pub(crate) const LANDED: &Rule = &Rule::aside("landed", Stance::Land);
pub(crate) const OFF_LEDGE: &Rule = &Rule::aside("off the ledge", Stance::Air);
pub(crate) const OVERRULED: &Rule = &Rule::aside("overruled: brought down", Stance::Air);
pub(crate) const HEAD_BUMP: &Rule = &Rule::aside("head bump", Stance::Air);
pub(crate) const NO_HEADROOM: &Rule = &Rule::aside("no room to jump", Stance::Upright);
pub(crate) const STEERED: &Rule = &Rule::aside("steered round the corner", Stance::Air);
pub(crate) const FELL: &Rule = &Rule::aside("fell: back to the start", Stance::Land);
pub(crate) const HURT: &Rule = &Rule::aside("hurt: back to the start", Stance::Land);
pub(crate) const SQUEEZED: &Rule = &Rule::aside("squeezed out: back to the start", Stance::Land);

/// Where a game's own rules would pass through a tile.
pub(crate) const FLOOR_HOLDS: &Rule = &Rule::aside("our rule: the floor holds", Stance::Land);
/// Each of these is in the air, and then on foot.
pub(crate) const CEILING_HOLDS: [&Rule; 2] = [
    &Rule::aside("our rule: the ceiling holds", Stance::Air),
    &Rule::aside("our rule: the ceiling holds", Stance::Upright),
];
pub(crate) const WALL_HOLDS: [&Rule; 2] = [
    &Rule::aside("our rule: the wall holds", Stance::Air),
    &Rule::aside("our rule: the wall holds", Stance::Upright),
];

/// What `rule` becomes when a wall is in the way. A take-off, a landing or a bump says more, and stays.
pub(crate) fn at_wall(rule: &'static Rule) -> &'static Rule {
    const ON_FOOT: &Rule = &Rule::aside("against the wall", Stance::Upright);
    const IN_THE_AIR: &Rule = &Rule::aside("against the wall", Stance::Air);
    match (rule.stance, rule.line) {
        _ if rule == NO_HEADROOM => rule,
        (Stance::Upright | Stance::Skid, _) => ON_FOOT,
        (Stance::Air, Some(1..)) => IN_THE_AIR,
        _ => rule,
    }
}

/// Walking or standing.
pub(crate) fn on_foot(moving: bool) -> &'static Rule {
    if moving { WALKING } else { STANDING }
}
