//! Which game is this? Each lane takes a turn behind a mask, in a shuffled order.

use fastrand::Rng;
use jump_scene::{Lane, Scene};

use crate::{Activity, AfterChoice, Framing, Lineup, Progress, Prompt, Purpose};

#[derive(Clone)]
pub struct Quiz {
    lanes: Vec<Lane>,
    /// The lanes' turns. A picture has none, and shows them all at once.
    order: Vec<usize>,
    rng: Rng,
    round: usize,
    /// The lane that the reader has named in each round so far.
    guesses: Vec<usize>,
}

impl Quiz {
    pub fn new(scene: &Scene, purpose: Purpose) -> Self {
        let (mut order, mut rng) = match purpose {
            Purpose::Play { seed } => ((0..scene.lanes.len()).collect(), Rng::with_seed(seed)),
            Purpose::Picture => (Vec::new(), Rng::with_seed(0)),
        };
        rng.shuffle(&mut order);
        Self { lanes: scene.lanes.clone(), order, rng, round: 0, guesses: Vec::new() }
    }

    fn guess(&self) -> Option<usize> {
        self.guesses.get(self.round).copied()
    }

    fn right_answers(&self) -> usize {
        self.guesses.iter().zip(&self.order).filter(|(guess, truth)| guess == truth).count()
    }

    fn titles(&self) -> Vec<String> {
        self.lanes.iter().map(Lane::title).collect()
    }

    fn is_last_round(&self) -> bool {
        self.round + 1 == self.order.len()
    }
}

impl Activity for Quiz {
    fn narrow_scene(&self, scene: &mut Scene) {
        if let Some(&turn) = self.order.get(self.round) {
            scene.lanes = vec![self.lanes[turn].clone()];
        }
    }

    fn prepare(&self, lineup: &mut Lineup, _: &mut Framing) {
        if self.guess().is_none() {
            lineup.originals.clear();
            for jumper in &mut lineup.jumpers {
                (jumper.masked, jumper.title, jumper.caveat) = (true, "Mystery".into(), None);
            }
        }
    }

    fn prompt(&self) -> Option<Prompt> {
        let (truth, number) = (*self.order.get(self.round)?, self.round + 1);
        let question = "Which game is this?";
        let Some(guess) = self.guess() else {
            let total = self.order.len();
            let words = format!("Jumper {number} of {total}. Tap it, hold it, then name its game.");
            let choices = self.titles();
            return Some(Prompt { words, question, choices, ..Prompt::default() });
        };
        let answer = if guess == truth { "Yes" } else { "No" };
        let (title, release) = (self.lanes[truth].title(), self.lanes[truth].params.release());
        let (tally, next) = if self.is_last_round() {
            ("Final score", "Start again")
        } else {
            ("So far", "Next jumper")
        };
        let words = format!(
            "{answer}, it's {title}: {release}. {tally}: {} of {number}.",
            self.right_answers()
        );
        Some(Prompt { words, question, choices: vec![next.into()], ..Prompt::default() })
    }

    fn choose(&mut self, choice: usize) -> AfterChoice {
        if self.guess().is_none() {
            self.guesses.push(choice);
            return AfterChoice::KeepTake;
        }
        if self.is_last_round() {
            self.rng.shuffle(&mut self.order);
            (self.round, self.guesses) = (0, Vec::new());
        } else {
            self.round += 1;
        }
        AfterChoice::ClearStage
    }

    fn progress(&self) -> Option<Progress> {
        let (order, guesses) = (self.order.clone(), self.guesses.clone());
        Some(Progress { titles: self.titles(), order, guesses, round: self.round })
    }

    fn resume(&mut self, Progress { titles, order, guesses, round }: &Progress) -> bool {
        let fits = *titles == self.titles()
            && order.len() == self.order.len()
            && self.order.iter().all(|lane| order.contains(lane))
            && *round < order.len()
            && (*round..=round + 1).contains(&guesses.len());
        if fits {
            (self.order, self.guesses, self.round) = (order.clone(), guesses.clone(), *round);
        }
        fits
    }
}
