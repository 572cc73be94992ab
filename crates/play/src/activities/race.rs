//! Through a level to its flag, against the clock and any other lanes.

use crate::words::Seconds;
use crate::{Activity, Framing, Jumper, LaneScore, Lineup, Run, Score};

#[derive(Clone)]
pub struct Race {
    /// How many the level has.
    pub coins: usize,
}

impl Activity for Race {
    fn prepare(&self, lineup: &mut Lineup, _: &mut Framing) {
        lineup.originals.clear();
    }

    fn summary(&self, jumpers: &[Jumper]) -> Option<String> {
        let result = |jumper: &Jumper| {
            let (title, frames) = (&jumper.title, jumper.run.finished_in?);
            let time = if frames > Run::LONGEST {
                "over ten minutes".into()
            } else {
                Seconds(frames).to_string()
            };
            let coins = format!(", with {} of {} coins", jumper.now.coins, self.coins);
            Some(format!(
                "{title} reached the flag in {time}{}.",
                if self.coins > 0 { &coins } else { "" }
            ))
        };
        let results: Vec<_> = jumpers.iter().filter_map(result).collect();
        (!results.is_empty()).then(|| results.join(" "))
    }

    fn score(&self, jumpers: &[Jumper]) -> Option<Score> {
        let lane = |Jumper { run, now, .. }: &Jumper| LaneScore {
            finished_in: run.finished_in,
            coins: now.coins,
            falls: run.events.hurt,
        };
        Some(Score {
            lanes: jumpers.iter().map(lane).collect(),
            coins: self.coins,
            is_readers: false,
            events: jumpers[0].run.events,
        })
    }
}
