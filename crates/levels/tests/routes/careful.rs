//! A stand-in for an ordinary person, to measure how forgiving a level is.
//!
//! It goes from ledge to ledge, and comes to a stop on each. In the air it steers for its landing
//! place, but looks only now and then. It counts a jump as made only if that works from every one
//! of a range of frames, because it cannot press on the frame that it means to.

use jump_core::{Buttons, Course, Frame, Level, Params, PressWindow, Runner};

use crate::ledges::{Ledge, flags, ledges};

/// How many frames pass between looks.
const GLANCE: usize = 8;
/// How many frames ahead it judges where it will be.
const FORESIGHT: f64 = 10.0;
/// How many frames it takes to notice a landing.
const REACTION: usize = 4;
const LONGEST_RUN_UP: usize = 400;
const LONGEST_FLIGHT: usize = 400;
/// In tiles.
const FURTHEST_LEAP: f64 = 22.0;

/// Whether it can finish when any press may come `leeway` frames early or late.
pub fn finishes(params: &Params, level: &Level, leeway: usize) -> bool {
    let mut unvisited = [flags(level), ledges(level)].concat();
    let mut reached = vec![Player::new(params, level)];
    let floors = ledges(level);
    while let Some(player) = reached.pop() {
        if player.runner.has_finished() {
            return true;
        }
        let Some(&from) = floors.iter().find(|ledge| ledge.holds(player.feet())) else { continue };
        unvisited.retain(|&to| {
            let arrival = (to != from).then(|| cross(&player, from, to, leeway)).flatten();
            let arrived = arrival.is_some();
            reached.extend(arrival);
            !arrived && to != from
        });
    }
    false
}

/// One way to go about a jump.
#[derive(Clone, Copy)]
struct Style {
    /// The direction of the run-up, and perhaps the run button.
    approach: Buttons,
    /// Stops, and jumps from standing.
    pauses: bool,
    hold: usize,
    /// Jumps off any wall that it meets.
    kicks: bool,
}

fn styles(side: Buttons) -> impl Iterator<Item = Style> {
    const HELD: usize = LONGEST_FLIGHT;
    let jumps = [(false, HELD, false), (false, 8, false), (true, HELD, false), (false, HELD, true)];
    jumps.into_iter().flat_map(move |(pauses, hold, kicks)| {
        [side | Buttons::RUN, side].map(|approach| Style { approach, pauses, hold, kicks })
    })
}

/// The player at rest on `to`, if it has a reliable way there.
fn cross(player: &Player, from: Ledge, to: Ledge, leeway: usize) -> Option<Player> {
    let apart = (to.left - from.right).max(from.left - to.right);
    if apart > FURTHEST_LEAP {
        return None;
    }
    let ways = [(Buttons::RIGHT, from.left), (Buttons::LEFT, from.right)];
    let mut useful = ways.into_iter().filter(|&(side, back)| match side {
        Buttons::RIGHT => to.right > back,
        _ => to.left < back,
    });
    useful.find_map(|(side, back)| {
        let mut backed_up = player.clone();
        backed_up.walk_to(from.spot_near(back));
        [player, &backed_up].into_iter().find_map(|start| {
            let walked = || start.clone().walk_onto(to, side);
            walked().or_else(|| styles(side).find_map(|style| leap(start, style, to, leeway)))
        })
    })
}

/// Looks for a moment in the run-up at which a jump works, with `leeway` frames either side.
fn leap(start: &Player, style: Style, to: Ledge, leeway: usize) -> Option<Player> {
    let mut player = start.clone();
    let mut run_up = Vec::new();
    let mut stalled = 0;
    while !player.fell && run_up.len() < LONGEST_RUN_UP && stalled <= 2 * leeway + GLANCE {
        run_up.push(player.clone());
        let before = player.feet();
        player.step(style.approach);
        let gets_nowhere = player.feet() == before || player.frame.is_jumping();
        stalled = if gets_nowhere { stalled + 1 } else { 0 };
    }
    let lands = |player: &Player| {
        // A kick off a wall may come early or late too.
        let delays = if style.kicks { vec![2, 2 + leeway, 2 + 2 * leeway] } else { vec![0] };
        let tries = delays.into_iter().map(|delay| player.clone().jump_onto(to, style, delay));
        tries.collect::<Option<Vec<_>>>()?.pop()
    };
    let width = 2 * leeway + 1;
    let works = |press: usize| lands(&run_up[press]).is_some();
    lands(&run_up[PressWindow::widest(run_up.len(), width..=width, works)?.middle()])
}

#[derive(Clone)]
struct Player {
    runner: Runner,
    frame: Frame,
    start: [f64; 2],
    tile: f64,
    fell: bool,
}

impl Player {
    fn new(params: &Params, level: &Level) -> Self {
        let runner = Runner::new(params, &Course::in_level(level.clone()));
        let [column, row] = level.start();
        let start = [column as f64 + 0.5, row as f64 + 1.0];
        Self { frame: runner.at_rest(), runner, start, tile: params.tile_size(), fell: false }
    }

    fn step(&mut self, held: Buttons) {
        if !self.is_done() {
            self.frame = self.runner.step(held);
            self.fell = self.frame.came_back();
        }
    }

    fn is_done(&self) -> bool {
        self.fell || self.runner.has_finished()
    }

    fn feet(&self) -> [f64; 2] {
        [self.start[0] + self.frame.x / self.tile, self.start[1] - self.frame.y / self.tile]
    }

    fn speed(&self) -> f64 {
        self.frame.vx / self.tile
    }

    fn toward(&self, x: f64) -> Buttons {
        side_of(x - self.feet()[0] - FORESIGHT * self.speed(), 0.2)
    }

    fn walk_to(&mut self, x: f64) {
        for _ in 0..LONGEST_RUN_UP {
            if (self.feet()[0] - x).abs() > 0.3 {
                self.step(self.toward(x));
            }
        }
        self.stop();
    }

    fn stop(&mut self) {
        for frame in 0..60 {
            let brake = side_of(-self.speed(), 0.04);
            self.step(if (REACTION..40).contains(&frame) { brake } else { Buttons::NONE });
        }
    }

    fn stop_on(mut self, ledge: Ledge) -> Option<Self> {
        self.stop();
        let rests = !self.fell && !self.frame.is_jumping() && ledge.holds(self.feet());
        (rests || self.runner.has_finished()).then_some(self)
    }

    fn walk_onto(mut self, to: Ledge, side: Buttons) -> Option<Self> {
        for _ in 0..3 * LONGEST_RUN_UP {
            if self.is_done() || self.frame.grounded && to.holds(self.feet()) {
                break;
            }
            self.step(side);
        }
        self.stop_on(to)
    }

    fn jump_onto(mut self, to: Ledge, style: Style, kick_delay: usize) -> Option<Self> {
        if style.pauses {
            self.stop();
        }
        let aim = to.spot_near(self.feet()[0]);
        let mut steer = if style.pauses { Buttons::NONE } else { style.approach };
        let (mut flew, mut on_wall) = (false, 0);
        for frame in 0..LONGEST_FLIGHT {
            let [x, y] = self.feet();
            let climbing = style.kicks && y > to.y;
            if frame % GLANCE == GLANCE - 1 && !climbing {
                steer = self.toward(aim);
            }
            if climbing && on_wall > kick_delay {
                (steer, on_wall) = (side_of(-steer.direction() as f64, 0.0), 0);
            }
            let jumps = frame < style.hold && !(climbing && on_wall == kick_delay);
            self.step(if jumps { steer | Buttons::JUMP } else { steer });
            on_wall = if flew && self.feet()[0] == x { on_wall + 1 } else { 0 };
            flew |= !self.frame.grounded;
            if self.is_done() || self.frame.grounded && (flew || frame > GLANCE) {
                break;
            }
        }
        self.stop_on(to)
    }
}

/// The button for the way that `amount` points, unless it is smaller than `least`.
fn side_of(amount: f64, least: f64) -> Buttons {
    match amount {
        _ if amount > least => Buttons::RIGHT,
        _ if amount < -least => Buttons::LEFT,
        _ => Buttons::NONE,
    }
}
