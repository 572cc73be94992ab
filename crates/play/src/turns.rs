use crate::Sample;

/// Where a jumper has been along the floor, in spans, cut down to the turns that still matter.
///
/// Whatever is dragged along behind the jumper, as a camera is, ends up in the same place by these
/// turns as by every frame, however much slack it is given. So the play can keep them without
/// knowing how wide the stage is.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Turns(Vec<f64>);

impl Turns {
    pub fn places(&self) -> &[f64] {
        &self.0
    }

    pub(crate) fn visit(&mut self, sample: &Sample) {
        if sample.came_back {
            self.0.clear();
        }
        self.go_to(sample.at.x);
    }

    fn go_to(&mut self, x: f64) {
        let is_between = |point: f64, end: f64| end.min(x) <= point && point <= end.max(x);
        while let [.., earlier, last] = self.0[..] {
            if is_between(last, earlier) {
                // It was no turn after all.
                self.0.pop();
            } else if is_between(earlier, last) {
                // Going past a turn undoes whatever that turn did.
                self.0.remove(self.0.len() - 2);
            } else {
                break;
            }
        }
        self.0.push(x);
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_turns_drag_a_follower_to_the_same_place_as_every_frame() {
        let rng = &mut fastrand::Rng::with_seed(3);
        for _ in 0..200 {
            let (mut turns, mut frames) = (Turns::default(), vec![0.0]);
            for _ in 0..500 {
                frames.push(frames[frames.len() - 1] + rng.f64() - 0.5);
            }
            frames.iter().for_each(|&x| turns.go_to(x));
            let (behind, ahead) = (3.0 * rng.f64(), 3.0 * rng.f64());
            let drag =
                |xs: &[f64]| xs.iter().fold(0.0, |at: f64, x| at.clamp(x - behind, x + ahead));
            assert_eq!(drag(turns.places()), drag(&frames));
            assert!(turns.places().len() < 30);
        }
    }
}
