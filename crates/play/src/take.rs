use std::ops::{Deref, Range};

use crate::{Moment, Sample, Turns};

/// One jumper's frames, from a press until every lane has landed.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Take {
    samples: Vec<Sample>,
    /// The turns up to the first of them.
    approach: Turns,
    /// The greatest height in the take, in spans.
    pub peak: f64,
    /// The higher peak that was forgotten last, and how many frames ago.
    pub former_peak: Option<(f64, usize)>,
}

impl Take {
    /// Forgets all but the last `keep` frames. The jumper is `now` at the end of `turns`.
    pub(crate) fn begin(&mut self, keep: usize, turns: &Turns, now: &Sample) {
        for sample in self.samples.drain(..self.samples.len() - keep) {
            self.approach.visit(&sample);
        }
        if keep == 0 {
            self.approach.clone_from(turns);
        }
        let peak = self.samples.iter().map(|sample| sample.at.y).fold(now.at.y, f64::max);
        if peak < self.peak {
            self.former_peak = Some((self.peak, 0));
        }
        self.peak = peak;
    }

    /// Lets a frame pass, and keeps its `sample` if the take is still open.
    pub(crate) fn pass(&mut self, sample: Option<Sample>) {
        if let Some((_, age)) = &mut self.former_peak {
            *age += 1;
        }
        if let Some(sample) = sample {
            self.peak = self.peak.max(sample.at.y);
            self.samples.push(sample);
        }
    }

    /// The turns up to `frame`, which is left out.
    pub(crate) fn turns_before(&self, frame: usize) -> Turns {
        let mut turns = self.approach.clone();
        self.samples[..frame].iter().for_each(|sample| turns.visit(sample));
        turns
    }

    /// The frames so far of the last jump that began by `moment`.
    pub fn last_jump(&self, moment: Moment) -> Range<usize> {
        let shown = &self.samples[..moment.cursor.map_or(self.len(), |frame| frame + 1)];
        let last = shown.iter().enumerate().rev().find_map(|(i, s)| Some((i, s.jump_frame?)));
        last.map_or(0..0, |(end, age)| end.saturating_sub(age)..end + 1)
    }
}

impl Deref for Take {
    type Target = [Sample];

    fn deref(&self) -> &[Sample] {
        &self.samples
    }
}
