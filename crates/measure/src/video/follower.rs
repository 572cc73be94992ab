//! Finds one target again in each new picture.

use super::backdrop::Backdrop;
use super::colours::{Belonging, Palette};
use super::patch::{Look, Mismatch, Patch, block, block_size};
use super::picture::{Picture, Square, distance, grid, moved, pixel};

/// How many of the coarse search's best places are looked at closely.
const CANDIDATES: usize = 4;
/// The first pose is always kept, and then the latest.
const MOST_POSES: usize = 5;
/// A match whose colours are this far off is a new pose.
const NEW_POSE: f32 = 0.22;
/// What it costs to be at the edge of the search, so that the nearer of two twins is taken.
const STRAYING: f32 = 0.12;
/// A place with less than this share of it unlike the backdrop is scenery, and one with more
/// than that share plainly is not.
const LEAST_NEW: f32 = 0.3;
const PLAINLY_NEW: f32 = 0.7;
/// The hardest that a hidden target may be pulled off its line, in pictures a second squared.
const SWERVE: f64 = 3.0;

/// How the target once looked, and where its centre was from the middle of that patch.
struct Pose {
    patch: Patch,
    centre: [f64; 2],
}

pub struct Follower {
    pub at: [f64; 2],
    half: i32,
    /// The target's colours. Scenery has none of its own.
    palette: Option<Palette>,
    poses: Vec<Pose>,
    /// Where other things that look like the target last were.
    twins: Vec<[f64; 2]>,
    /// The latest movement that was not a repeated frame's, in pixels a second.
    velocity: Option<[f64; 2]>,
    /// Seconds since the target last moved.
    stillness: f64,
    /// Seconds since the target was last seen.
    pub hidden_for: f64,
    /// How much of it has lately been unlike the backdrop. A small or blurred target is never all so.
    usual_novelty: f32,
}

#[derive(Clone, Copy)]
struct Match {
    pixel: [i32; 2],
    pose: usize,
    mismatch: Mismatch,
    cost: f32,
}

fn is_within(a: [i32; 2], b: [i32; 2], pixels: i32) -> bool {
    (a[0] - b[0]).abs().max((a[1] - b[1]).abs()) <= pixels
}

impl Follower {
    pub fn of_jumper(picture: &Picture, square: Square, palette: Palette) -> Self {
        let mut follower = Self::new(picture, square, Some(palette));
        // Looking for it where it is shows up its twins.
        let belonging = follower.belonging(picture, follower.at);
        let (matches, _) = follower.search(&belonging, follower.at, follower.reach(picture, 0.0));
        follower.twins = follower.twins_among(&matches, follower.at);
        follower
    }

    pub fn of_scenery(picture: &Picture, square: Square) -> Self {
        Self::new(picture, square, None)
    }

    fn new(picture: &Picture, Square { centre, size }: Square, palette: Option<Palette>) -> Self {
        let (half, poses) = ((size / 2.0) as i32, Vec::new());
        let mut follower = Self {
            at: centre,
            half,
            palette,
            poses,
            twins: Vec::new(),
            velocity: None,
            stillness: 0.0,
            hidden_for: 0.0,
            usual_novelty: 1.0,
        };
        follower.remember(picture, None);
        follower
    }

    /// How well its first patch can be told from one that is slightly aside.
    pub fn texture(&self, picture: &Picture) -> f32 {
        let belonging = Belonging::everything(picture);
        let side = block_size(self.half);
        let look = |offset| block(&belonging, moved(pixel(self.at), offset), side);
        Patch::new(&belonging, pixel(self.at), self.half).coarse.texture(side, look)
    }

    pub fn move_as(&mut self, other: &Self) {
        self.velocity = other.velocity;
    }

    fn belonging<'a>(&self, picture: &'a Picture, around: [f64; 2]) -> Belonging<'a> {
        let surroundings = || Palette::around(picture, pixel(around), self.half);
        self.palette.as_ref().map_or_else(
            || Belonging::everything(picture),
            |own| Belonging::new(picture, own, &surroundings()),
        )
    }

    fn remember(&mut self, picture: &Picture, backdrop: Option<&Backdrop>) {
        if self.poses.len() == MOST_POSES {
            self.poses.remove(1);
        }
        let middle = pixel(self.at);
        let patch =
            Patch::new(&self.belonging(picture, self.at).against(backdrop), middle, self.half);
        self.poses.push(Pose {
            patch,
            centre: [0, 1].map(|axis| self.at[axis] - f64::from(middle[axis])),
        });
    }

    /// Moves to where the target is, `seconds` after the last picture. Returns whether it was found.
    pub fn follow(&mut self, picture: &Picture, backdrop: Option<&Backdrop>, seconds: f64) -> bool {
        // After a repeated frame the target has two frames' way to go. After many, it has stopped.
        let repeated = if self.stillness < 3.5 * seconds { self.stillness } else { 0.0 };
        let elapsed = seconds + repeated + self.hidden_for;
        let expected = [0, 1].map(|axis| {
            let stride = self.velocity.unwrap_or_default()[axis] * elapsed;
            (self.at[axis] + stride).clamp(0.0, f64::from(picture.size[axis]))
        });
        let leeway = self.leeway(picture, elapsed);
        // A target that bounces goes as far back as it was expected to go on.
        let rebound = distance(expected, self.at) * if self.hidden_for > 0.0 { 1.0 } else { 2.0 };
        let reach = self.reach(picture, elapsed).max(rebound + f64::from(self.half));
        let belonging = self.belonging(picture, expected).against(backdrop);
        let (matches, usual) = self.search(&belonging, expected, reach);

        let is_ours = |found: &&Match| {
            let from = |point| distance(found.pixel.map(f64::from), point);
            let own = from(expected).min(from(self.at));
            let apart = own.min(f64::from(2 * self.half));
            own <= leeway && self.twins.iter().all(|&twin| from(twin) >= apart)
        };
        let best = matches.iter().filter(is_ours).min_by(|a, b| a.cost.total_cmp(&b.cost));
        let seen = best
            .filter(|best| self.is_convincing(&belonging, best, usual, expected))
            .map(|&best| (best, self.between_pixels(&belonging, best)))
            .filter(|&(_, found)| picture.holds(found, 0.0));
        let Some((best, found)) = seen else {
            // Twins go on moving, and none may be taken for the target when it is next looked for.
            let others: Vec<_> = matches.iter().filter(|it| !is_ours(it)).copied().collect();
            self.twins = self.twins_among(&others, expected);
            self.hidden_for += seconds;
            return false;
        };

        if distance(found, self.at) < 0.5 && self.stillness < 3.5 * seconds {
            self.stillness += seconds;
        } else {
            self.velocity = Some([0, 1].map(|axis| (found[axis] - self.at[axis]) / elapsed));
            self.stillness = 0.0;
        }
        (self.at, self.hidden_for) = (found, 0.0);
        if let Some(novelty) = self.novelty(&belonging, best.pixel) {
            self.usual_novelty += 0.2 * (novelty - self.usual_novelty);
        }
        self.twins = self.twins_among(&matches, found);
        let Mismatch { colour, presence, .. } = best.mismatch;
        if colour > NEW_POSE && presence > 0.6 && picture.holds(found, f64::from(self.half)) {
            if let Some(palette) = &mut self.palette {
                palette.learn(&Palette::within(picture, pixel(found), self.half));
            }
            self.remember(picture, backdrop);
        }
        true
    }

    /// A place that continues the target's path may look less like it than one that does not.
    fn is_convincing(
        &self,
        belonging: &Belonging,
        best: &Match,
        usual: f32,
        expected: [f64; 2],
    ) -> bool {
        let Mismatch { colour, presence, .. } = best.mismatch;
        let stands_out = colour < 0.45 * usual || colour < 0.02;
        let from = |point| distance(best.pixel.map(f64::from), point);
        let is_on_path = from(expected).min(from(self.at)) < f64::from(2 * self.half);
        let novelty = self.novelty(belonging, best.pixel);
        let is_new = novelty.is_some_and(|new| new > PLAINLY_NEW.min(0.8 * self.usual_novelty));
        // What shows of a target that is half hidden pulls the match aside.
        let is_pulled = from(expected) > f64::from(self.half / 8 + 2) && self.velocity.is_some();
        if novelty.is_some() && !is_new && colour > 0.5 * NEW_POSE && is_pulled {
            false
        } else if self.palette.is_none()
            || (stands_out && is_new && (is_on_path || presence > 0.25 || colour < 0.25 * usual))
        {
            stands_out
        } else if self.hidden_for > 0.0 {
            presence > 0.6 && (stands_out || (is_on_path && colour < 0.6 * usual))
        } else {
            let is_alike = colour < 0.65 && (is_on_path || colour < 0.8 * usual);
            (stands_out && presence > 0.35) || (is_alike && presence > 0.5)
        }
    }

    /// How far around the expected place to search.
    fn reach(&self, picture: &Picture, elapsed: f64) -> f64 {
        let side = f64::from(picture.size[0].max(picture.size[1]));
        let share = if self.velocity.is_some() { (2.1 * elapsed).clamp(0.05, 0.16) } else { 0.16 };
        // Twins must be known while they are still too far off to be a target that has just hidden.
        let share = if self.hidden_for > 0.0 { 0.5 } else { share };
        (share * side).max(f64::from(4 * self.half))
    }

    /// How far from its line a target that has been hidden can be.
    fn leeway(&self, picture: &Picture, elapsed: f64) -> f64 {
        if self.hidden_for == 0.0 {
            return f64::INFINITY;
        }
        let side = f64::from(picture.size[0].max(picture.size[1]));
        let Some([across, down]) = self.velocity else { return (0.16 + 2.0 * elapsed) * side };
        f64::from(3 * self.half) + 0.5 * elapsed * (across.hypot(down) + SWERVE * side * elapsed)
    }

    fn novelty(&self, belonging: &Belonging, place: [i32; 2]) -> Option<f32> {
        self.poses[0].patch.fine.novelty(|offset| belonging.novelty(moved(place, offset)))
    }

    fn twins_among(&self, matches: &[Match], own: [f64; 2]) -> Vec<[f64; 2]> {
        // Scenery repeats itself, and all of it moves alike.
        let alike = matches
            .iter()
            .filter(|it| self.palette.is_some() && it.mismatch.colour < 2.0 * NEW_POSE);
        let places = alike.map(|it| it.pixel.map(f64::from));
        places.filter(|&place| distance(place, own) > f64::from(2 * self.half)).collect()
    }

    /// Each pose's best fits around `expected`, and how far off the colours are at a usual place.
    fn search(&self, belonging: &Belonging, expected: [f64; 2], reach: f64) -> (Vec<Match>, f32) {
        let straying = |place: [i32; 2]| {
            let place = place.map(f64::from);
            let far =
                distance(place, expected).min(distance(place, self.at) + f64::from(self.half));
            STRAYING * (far / reach) as f32
        };
        let (mut candidates, usual) = self.scan(belonging, pixel(expected), reach as i32, straying);
        if candidates.iter().all(|&place| !is_within(place, pixel(self.at), self.half / 2)) {
            candidates.push(pixel(self.at));
        }
        let close_look = |start, pose| {
            let found = self.home_in(belonging, self.try_at(belonging, start, pose));
            // An older pose has had less chance to drift.
            Match { cost: found.cost + straying(found.pixel) + 0.015 * pose as f32, ..found }
        };
        // The first pose and the latest find the place, and then every pose is tried there.
        let latest = self.poses.len() - 1;
        let mut matches: Vec<_> =
            candidates.iter().map(|&start| close_look(start, latest)).collect();
        matches.extend(
            candidates.iter().take(2).filter(|_| latest > 0).map(|&start| close_look(start, 0)),
        );
        let is_new =
            |it: &Match| self.novelty(belonging, it.pixel).is_none_or(|new| new >= LEAST_NEW);
        matches.retain(is_new);
        if let Some(&best) = matches.iter().min_by(|a, b| a.cost.total_cmp(&b.cost)) {
            matches.extend((0..latest).map(|pose| close_look(best.pixel, pose)).filter(is_new));
        }
        (matches, usual)
    }

    /// The best few places in blocks, and how far off the colours are at a usual one.
    fn scan(
        &self,
        belonging: &Belonging,
        centre: [i32; 2],
        reach: i32,
        straying: impl Fn([i32; 2]) -> f32,
    ) -> (Vec<[i32; 2]>, f32) {
        let side = block_size(self.half);
        let count = (reach + 2 * self.half) / side;
        let blocks: Vec<Option<Look>> = grid(count * side, side)
            .map(|offset| block(belonging, moved(centre, offset), side))
            .collect();
        let look = |[x, y]: [i32; 2]| {
            blocks[((y / side + count) * (2 * count + 1) + x / side + count) as usize]
        };

        let compare =
            |pose: &Pose, place| pose.patch.coarse.compare(|offset| look(moved(place, offset)));
        let mut colours: Vec<_> = grid(reach, side * (reach / side / 6).max(1))
            .filter(|&place| look(place).is_some())
            .map(|place| compare(&self.poses[0], place).colour)
            .collect();
        // Most places have nothing of the target near their middle, and need no comparing.
        let has_some = |&place: &[i32; 2]| {
            grid(side, side).any(|offset| look(moved(place, offset)).is_some_and(|it| it[3] > 0.12))
        };
        let mut costs: Vec<_> = grid(reach, side)
            .filter(has_some)
            .map(|place| {
                let first = compare(&self.poses[0], place);
                let latest = self.poses[1..].last().map_or(first, |pose| compare(pose, place));
                let place = moved(centre, place);
                (first.total().min(latest.total()) + straying(place), place)
            })
            .collect();
        costs.sort_unstable_by(|a, b| a.0.total_cmp(&b.0));
        colours.sort_unstable_by(f32::total_cmp);

        let mut best: Vec<[i32; 2]> = Vec::new();
        for (_, place) in costs {
            if best.len() < CANDIDATES && !best.iter().any(|&other| is_within(other, place, side)) {
                best.push(place);
            }
        }
        (best, colours.get(colours.len() / 2).copied().unwrap_or(0.0))
    }

    fn try_at(&self, belonging: &Belonging, pixel: [i32; 2], pose: usize) -> Match {
        let look = |offset| belonging.look(moved(pixel, offset));
        let mismatch = self.poses[pose].patch.fine.compare(look);
        Match { pixel, pose, mismatch, cost: mismatch.total() }
    }

    /// Walks downhill from `start`, in ever smaller steps.
    fn home_in(&self, belonging: &Belonging, start: Match) -> Match {
        let (mut best, pose) = (start, start.pose);
        let (mut step, mut moves_left) = ((block_size(self.half) / 2).max(1), 8);
        while step > 0 {
            let around = grid(step, step).filter(|&offset| offset != [0, 0]);
            let tries =
                around.map(|offset| self.try_at(belonging, moved(best.pixel, offset), pose));
            match tries
                .min_by(|a, b| a.cost.total_cmp(&b.cost))
                .filter(|next| next.cost < best.cost && moves_left > 0)
            {
                Some(better) => (best, moves_left) = (better, moves_left - 1),
                None => step /= 2,
            }
        }
        best
    }

    /// The target's centre, from the lowest point of a V through the costs on either side.
    fn between_pixels(&self, belonging: &Belonging, best: Match) -> [f64; 2] {
        let cost =
            |offset| f64::from(self.try_at(belonging, moved(best.pixel, offset), best.pose).cost);
        let here = cost([0, 0]);
        [(0, [1, 0]), (1, [0, 1])].map(|(axis, [x, y])| {
            let (before, after) = (cost([-x, -y]), cost([x, y]));
            let slope = before.max(after) - here;
            // A perfect match is on its pixel, however lopsided its neighbours are.
            let most = (here / slope).min(0.5);
            let shift = if slope > 0.0 {
                ((before - after) / (2.0 * slope)).clamp(-most, most)
            } else {
                0.0
            };
            f64::from(best.pixel[axis]) + self.poses[best.pose].centre[axis] + shift
        })
    }
}
