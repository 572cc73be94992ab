//! Fits a design to a game's arcs.

use jump_core::{Buttons, Course, Design, Error, Model, Params, Runner};
use jump_measure::minimise;

use crate::settings::{FRAME_RATE, Settings};

/// The holds that are compared, in frames. The last is held throughout.
const HOLDS: [usize; 9] = [1, 2, 4, 6, 9, 12, 16, 24, Runner::LONGEST_JUMP];
/// How many frames of each jump are compared, at most.
const MOST_FRAMES: usize = 600;
/// A feature earns its place only by bringing the error below this share of what it was.
const CLEARLY_BETTER: f64 = 0.9;

/// A design, and how far its heights are from the game's over every frame of every hold.
#[derive(Clone, Debug, PartialEq)]
pub struct Imitation {
    pub design: Params,
    /// The root mean square difference, in tiles.
    pub rms: f64,
    /// The same, as a percentage of the design's height.
    pub rms_percent: f64,
    /// The greatest difference, in tiles.
    pub worst: f64,
}

impl Imitation {
    /// The parameters that an imitation decides. The rest, such as coyote time, are the reader's.
    pub const FITTED: [&str; 9] = [
        "release",
        "height",
        "timeToApex",
        "minHeight",
        "fallMultiplier",
        "terminalSpeed",
        "hangTime",
        "squatFrames",
        "runSpeed",
    ];
}

/// The design that is most like `game`'s standing jump, at the same size in body heights.
pub fn imitate(game: &Params) -> Imitation {
    Imitator::new(game).finish()
}

/// [`imitate`] a step at a time, for a caller that shows progress or may give up.
pub struct Imitator {
    target: Target,
    candidates: Vec<Rules>,
    tried: usize,
    best: Imitation,
}

impl Imitator {
    pub fn new(game: &Params) -> Self {
        let target = Target::measure(game);
        let best = target.fit(Rules { release: "none", has_terminal: false, squat: target.wait });
        Self { candidates: target.candidates(), tried: 0, best, target }
    }

    /// Tries one more set of rules. Returns the share that have been tried.
    pub fn advance(&mut self) -> f64 {
        if let Some(&rules) = self.candidates.get(self.tried) {
            self.tried += 1;
            let next = self.target.fit(rules);
            if next.rms < CLEARLY_BETTER * self.best.rms - 1e-4 {
                self.best = next;
            }
        }
        self.tried as f64 / self.candidates.len() as f64
    }

    /// Tries whatever is left.
    pub fn finish(mut self) -> Imitation {
        while self.advance() < 1.0 {}
        self.best
    }
}

/// The parts of a design that are tried in turn, since a search can't creep between them.
#[derive(Clone, Copy)]
struct Rules {
    release: &'static str,
    has_terminal: bool,
    squat: usize,
}

/// What is measured of the game, in a design's tiles.
struct Target {
    /// A design with nothing set.
    blank: Params,
    /// The heights for each of [`HOLDS`].
    arcs: [Vec<f64>; HOLDS.len()],
    height: f64,
    tap_height: f64,
    /// Frames between the press and the take-off.
    wait: usize,
    rise_time: f64,
    fastest_fall: f64,
    run_speed: f64,
}

impl Target {
    fn measure(game: &Params) -> Self {
        let by_heights = |model: &&Model| model.abilities.design == Some(Design::Heights);
        let model = Model::all().iter().copied().find(by_heights).expect("it is in the registry");
        let blank = Params::new(model);
        let body = blank.body_height();

        let arcs = HOLDS.map(|hold| heights(game, hold, body));
        let [tap, .., full] = &arcs;
        let top = |arc: &[f64]| arc.iter().copied().fold(0.0, f64::max);
        let (apex, tap_height) = (top(full), top(tap));
        let wait = full.iter().position(|&y| y > 0.0).unwrap_or(0);
        let rise_frames =
            full.iter().position(|&y| y >= apex).unwrap_or(0).saturating_sub(wait) + 1;
        let falls = full.windows(2).map(|pair| FRAME_RATE * (pair[0] - pair[1]));
        Self {
            height: blank.nearest_allowed("height", apex).expect("a design has a height"),
            tap_height,
            wait,
            rise_time: rise_frames as f64 / FRAME_RATE,
            fastest_fall: falls.fold(1.0, f64::max),
            run_speed: body * fourth_seconds_run(game) / game.body_height(),
            arcs,
            blank,
        }
    }

    /// Every set of rules worth fitting, the simplest first.
    fn candidates(&self) -> Vec<Rules> {
        let is_variable = self.tap_height < self.height - 0.01;
        let every_release = self.blank.param("release").expect("a design has a release").choices;
        let mut candidates = Vec::new();
        for &release in if is_variable { every_release } else { &["none"] } {
            // Some games still take a release on the frame that they leave the ground.
            let squats = match release {
                "squat" => vec![self.wait.max(2), self.wait.max(1) + 1],
                _ => vec![self.wait],
            };
            for squat in squats {
                candidates.extend([false, true].map(|has_terminal| Rules {
                    release,
                    has_terminal,
                    squat,
                }));
            }
        }
        candidates
    }

    /// Searches for the timing that suits `rules` best.
    fn fit(&self, rules: Rules) -> Imitation {
        let try_timing = |timing: &[f64]| {
            let design = self.design(rules, timing);
            design.and_then(|design| self.compare(design)).expect("these are a design's own names")
        };
        let search = |start: &[f64], way: f64| {
            minimise(start, &[0.04 * way, 0.4, 0.04, 2.0], 50, |timing| try_timing(timing).rms)
        };
        // A hang is whole frames, so the search starts both without and with one.
        let [without, with] = [0.0, 0.1].map(|hang| {
            // Starting again from the result gets a search off the flat steps that frames make.
            let (rough, _) = search(&[self.rise_time, 1.0, hang, self.fastest_fall], -1.0);
            try_timing(&search(&rough, 1.0).0)
        });
        if with.rms < CLEARLY_BETTER * without.rms { with } else { without }
    }

    /// The design at one point of the search, with each value rounded for people and kept in range.
    fn design(&self, rules: Rules, timing: &[f64]) -> Result<Params, Error> {
        let &[time_to_apex, fall_multiplier, hang_time, terminal_speed] = timing else {
            unreachable!("the search starts from four numbers")
        };
        let mut values = vec![
            ("height", self.height),
            ("runSpeed", self.run_speed),
            ("squatFrames", rules.squat as f64),
            ("timeToApex", time_to_apex),
            ("fallMultiplier", fall_multiplier),
            ("hangTime", (hang_time * FRAME_RATE).round() / FRAME_RATE),
            ("terminalSpeed", if rules.has_terminal { terminal_speed.max(1.0) } else { 0.0 }),
        ];
        if rules.release != "none" {
            values.push(("minHeight", self.tap_height.min(self.height)));
        }
        let mut design = self.blank.clone();
        design.choose("release", rules.release)?;
        for (name, value) in values {
            design.set(name, design.nearest_allowed(name, (value * 1000.0).round() / 1000.0)?)?;
        }
        Ok(design)
    }

    fn compare(&self, design: Params) -> Result<Imitation, Error> {
        let mut errors = Vec::new();
        for (hold, theirs) in HOLDS.into_iter().zip(&self.arcs) {
            let ours = heights(&design, hold, design.body_height());
            let at = |arc: &[f64], frame| arc.get(frame).copied().unwrap_or(0.0);
            let frames = 0..ours.len().max(theirs.len());
            errors.extend(frames.map(|frame| (at(&ours, frame) - at(theirs, frame)).abs()));
        }
        let rms = (errors.iter().map(|e| e * e).sum::<f64>() / errors.len() as f64).sqrt();
        let worst = errors.into_iter().fold(0.0, f64::max);
        Ok(Imitation { rms, rms_percent: 100.0 * rms / design.number("height")?, worst, design })
    }
}

/// Heights from the press until the landing, scaled so that the jumper is `body` tall.
fn heights(params: &Params, hold: usize, body: f64) -> Vec<f64> {
    let trace = Runner::new(params, &Course::flat()).jump(hold, Buttons::NONE);
    let own_body = params.body_height();
    trace.frames.iter().take(MOST_FRAMES).map(|frame| body * frame.y.max(0.0) / own_body).collect()
}

/// How far it runs in its fourth second, by when every game is at top speed.
fn fourth_seconds_run(game: &Params) -> f64 {
    let mut runner = Runner::new(game, &Course::flat());
    let mut run_for = |frames| {
        (0..frames).map(|_| runner.step(Buttons::RIGHT | Buttons::RUN).x).last().unwrap_or(0.0)
    };
    let start = run_for(180);
    run_for(60) - start
}

#[cfg(test)]
mod tests {
    use jump_core::{Evidence, Script, simulate};

    use super::*;

    fn game(id: &str) -> Params {
        Params::new(Model::find(id).unwrap())
    }

    #[test]
    fn each_game_is_given_the_release_rule_that_it_taught() {
        let lessons = [
            ("castlevania-2", "none"),
            ("megaman", "stop"),
            ("mario", "gravity"),
            ("sonic", "cap"),
            ("melee", "squat"),
            ("celeste", "boost"),
        ];
        for (id, release) in lessons {
            let fit = imitate(&game(id));
            assert_eq!(fit.design.choice("release"), Ok(release), "{id}");
            assert!(fit.rms_percent < 5.0, "{id}: {}%", fit.rms_percent);
        }
    }

    /// The differences in height, found by playing scripts until both have landed.
    fn replayed_errors(game: &Params, design: &Params) -> Vec<f64> {
        let mut errors = Vec::new();
        for hold in [1, 2, 4, 6, 9, 12, 16, 24, 300] {
            let script = Script::parse(&format!("{hold}:J 300:-")).unwrap();
            let [theirs, ours] =
                [game, design].map(|p| simulate(p, &Course::flat(), &script).frames);
            let pairs: Vec<_> = theirs.iter().zip(&ours).collect();
            let landing = pairs.iter().rposition(|(a, b)| !a.grounded || !b.grounded).unwrap() + 1;
            let tiles = 2.0 / game.body_height();
            errors
                .extend(pairs[..=landing].iter().map(|(a, b)| (tiles * a.y.max(0.0) - b.y).abs()));
        }
        errors
    }

    /// Games that the designer can't come within 10% of.
    const BEYOND_THE_DESIGNER: &[&str] = &[];

    #[test]
    fn every_game_is_imitated_closely_and_the_errors_reported_are_true() {
        for model in Model::all().iter().filter(|model| model.evidence != Evidence::Tutorial) {
            let (game, id) = (Params::new(model), model.id);
            let fit = imitate(&game);
            assert_eq!(fit.design.check(), Ok(()), "{id}");
            assert_eq!(
                fit.rms_percent >= 10.0,
                BEYOND_THE_DESIGNER.contains(&id),
                "{id} is imitated to {}%. If no release rule is like it, list it above.",
                fit.rms_percent
            );

            let errors = replayed_errors(&game, &fit.design);
            let mean_square = errors.iter().map(|e| e * e).sum::<f64>() / errors.len() as f64;
            let worst = errors.into_iter().fold(0.0, f64::max);
            assert!((fit.rms - mean_square.sqrt()).abs() < 1e-9, "{id}: rms of {}", fit.rms);
            assert!((fit.worst - worst).abs() < 1e-9, "{id}: worst of {}", fit.worst);
        }
    }

    #[test]
    fn even_a_teaching_example_gives_a_design_that_is_allowed() {
        for model in Model::all().iter().filter(|model| model.evidence == Evidence::Tutorial) {
            assert_eq!(imitate(&Params::new(model)).design.check(), Ok(()), "{}", model.id);
        }
    }
}
