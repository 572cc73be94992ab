//! The triangle of hop, standing punch and crouching kick.
//!
//! The hop is the lane's own model. The boxes and timings are ours, and nothing here knows which
//! move should win: a round ends on the first frame that a hit box meets the other's hurt box.

use euclid::{Box2D, Point2D, point2, vec2};
use jump_core::Buttons;
use jump_scene::Move;

use crate::{
    Activity, Framing, Input, Jumper, Lineup, Mark, Moment, Sample, StepResult, WorldRect,
};

/// A fighter's own space: body heights from its feet, with x forwards and y up.
enum Body {}
type BodyRect = Box2D<f64, Body>;

/// How far apart the fighters start, in body heights.
const DISTANCE: f64 = 0.95;
/// A round in which nothing connects ends here.
const LAST_FRAME: usize = 45;
const MOVES: [(Buttons, Move); 3] =
    [(Buttons::JUMP, Move::Hop), (Buttons::RIGHT, Move::Punch), (Buttons::DOWN, Move::Kick)];

#[derive(Clone)]
pub struct Duel {
    rival: Move,
    /// Rounds begun before this recording, and in all. The count picks a surprise.
    earlier_rounds: u32,
    rounds: u32,
    /// What each fighter does next, while a round is on.
    next: Option<[Action; 2]>,
    /// Each frame of the latest round.
    fought: Vec<[Action; 2]>,
}

impl Duel {
    pub fn new(rival: Move) -> Self {
        Self { rival, earlier_rounds: 0, rounds: 0, next: None, fought: Vec::new() }
    }

    fn begin_round(&mut self, own: Move, fighters: &mut [Jumper]) {
        self.rounds += 1;
        let (_, surprise) = MOVES[scramble(self.rounds) as usize % MOVES.len()];
        let rival = if self.rival == Move::Surprise { surprise } else { self.rival };
        let first = |kind| Action { kind, frame: 0, hits: false, is_hit: false };
        self.next = Some([first(own), first(rival)]);
        self.fought.clear();
        fighters.iter_mut().for_each(Jumper::restart);
    }

    fn fight(&mut self, mut actions: [Action; 2], fighters: &mut [Jumper]) {
        fighters[0].step(actions[0].buttons(Buttons::RIGHT));
        fighters[1].step(actions[1].buttons(Buttons::LEFT));
        let on_course = |side: usize, area| placed(area, &fighters[side].now, fighters[side].size);
        let hits = [0, 1].map(|side| {
            let target = on_course(1 - side, actions[1 - side].hurt_box());
            actions[side].hit_box().is_some_and(|area| on_course(side, area).intersects(&target))
        });
        for (side, action) in actions.iter_mut().enumerate() {
            (action.hits, action.is_hit) = (hits[side], hits[1 - side]);
        }
        self.fought.push(actions);
        let goes_on = hits == [false; 2] && actions[0].frame < LAST_FRAME;
        self.next = goes_on.then(|| actions.map(|now| Action { frame: now.frame + 1, ..now }));
    }

    /// The deciding frame stays on show until the next round, or until the fighters go home.
    fn action(&self, side: usize, moment: Moment) -> Option<Action> {
        let actions = match moment.cursor {
            Some(frame) => self.fought.get(frame).or(self.fought.last()),
            None => self.fought.last().filter(|_| self.rounds > self.earlier_rounds),
        };
        actions.map(|actions| actions[side])
    }
}

impl Activity for Duel {
    fn prepare(&self, lineup: &mut Lineup, framing: &mut Framing) {
        lineup.originals.clear();
        lineup.jumpers[1].stand_opposite(DISTANCE);
        framing.taps_only = true;
        framing.arena = Some(DISTANCE);
        framing.legend = Some("An illustration: a real hop, with boxes and timings of our own");
    }

    fn step(
        &mut self,
        Input { pressed, .. }: Input,
        fighters: &mut [Jumper],
    ) -> Option<StepResult> {
        let chosen = MOVES.iter().find(|(button, _)| pressed.has(*button) && self.next.is_none());
        if let Some(&(_, own)) = chosen {
            self.begin_round(own, fighters);
        }
        if let Some(actions) = self.next {
            self.fight(actions, fighters);
        }
        let is_on = self.next.is_some();
        if !is_on {
            fighters.iter_mut().for_each(Jumper::stay);
        }
        Some(StepResult { began: chosen.is_some(), is_under_way: is_on, is_still: !is_on })
    }

    fn wake(&mut self) {
        self.earlier_rounds = self.rounds;
    }

    fn rewind(&mut self) {
        (self.rounds, self.next) = (self.earlier_rounds, None);
    }

    fn saved_state(&self) -> u32 {
        self.earlier_rounds
    }

    fn restore_state(&mut self, rounds: u32) {
        self.rounds = rounds;
    }

    fn marks(&self, lane: usize, fighter: &Jumper, moment: Moment) -> Vec<Mark> {
        let Some(action) = self.action(lane, moment) else { return Vec::new() };
        let on_course = |area| placed(area, &fighter.sample(moment), fighter.size);
        let strike = |area| Mark::Strike(on_course(area));
        let mut marks =
            vec![Mark::Outline { area: on_course(action.hurt_box()), is_hit: action.is_hit }];
        marks.extend(action.hit_box().map(strike));
        marks
    }

    fn caption(&self, lane: usize, moment: Moment) -> Option<[&'static str; 2]> {
        Some(self.action(lane, moment).map_or([""; 2], |action| [action.name(), action.outcome()]))
    }

    fn summary(&self, fighters: &[Jumper]) -> Option<String> {
        let on_show = self.fought.last().filter(|_| !fighters[0].take.is_empty());
        let Some([own, rival]) = on_show else { return Some(String::new()) };
        let verb = match (own.hits, own.is_hit) {
            (true, true) => "ties with",
            (true, false) => "beats",
            (false, true) => "loses to",
            (false, false) => "misses, and so does",
        };
        let frame = own.frame + 1;
        Some(format!("Your {} {verb} the rival's {}, on frame {frame}.", own.name(), rival.name()))
    }
}

/// A fighter's move, and how far it has got.
#[derive(Clone, Copy)]
struct Action {
    kind: Move,
    frame: usize,
    hits: bool,
    is_hit: bool,
}

/// Its boxes are in body heights, for a fighter at (0, 0) facing right.
impl Action {
    /// Moves on the ground begin a moment late, as a reaction to the other's pre-jump would.
    fn buttons(self, forward: Buttons) -> Buttons {
        match (self.kind, self.frame) {
            (Move::Hop, 0) => Buttons::JUMP | forward,
            (Move::Hop, ..10) => forward,
            (Move::Kick, 5..34) => Buttons::DOWN,
            _ => Buttons::NONE,
        }
    }

    /// The box that does damage, while the move is out.
    fn hit_box(self) -> Option<BodyRect> {
        match (self.kind, self.frame) {
            (Move::Hop, 16..32) => Some(BodyRect::new(point2(0.1, 0.05), point2(0.55, 0.3))),
            (Move::Punch, 12..26) => Some(BodyRect::new(point2(0.25, 0.6), point2(0.78, 0.8))),
            (Move::Kick, 12..28) => Some(BodyRect::new(point2(0.2, 0.0), point2(0.85, 0.18))),
            _ => None,
        }
    }

    /// The box that takes damage.
    fn hurt_box(self) -> BodyRect {
        let crouching = self.buttons(Buttons::NONE) == Buttons::DOWN;
        BodyRect::new(point2(-0.25, 0.0), point2(0.25, if crouching { 0.53 } else { 1.0 }))
    }

    fn name(self) -> &'static str {
        match self.kind {
            Move::Punch => "standing punch",
            Move::Kick => "crouching kick",
            Move::Hop | Move::Surprise => "hop",
        }
    }

    fn outcome(self) -> &'static str {
        match (self.hits, self.is_hit) {
            (true, true) => "A tie",
            (true, false) => "Wins!",
            (false, true) => "Loses",
            (false, false) => "",
        }
    }
}

/// One of a fighter's boxes on the course, in spans.
fn placed(area: BodyRect, sample: &Sample, size: f64) -> WorldRect {
    let place = |at: Point2D<f64, Body>| sample.at + vec2(at.x * sample.facing, at.y) * size;
    WorldRect::from_points([area.min, area.max].map(place))
}

/// A replay must meet the same surprises, so they follow from the round's number alone.
fn scramble(round: u32) -> u32 {
    let mixed = round.wrapping_mul(0x9E37_79B9);
    (mixed ^ (mixed >> 15)).wrapping_mul(0x85EB_CA6B) >> 16
}
