//! Working backwards from what a designer asks for, by trying the model.

use jump_core::{Error, Params};
use serde::Serialize;
use tsify::Tsify;

use crate::arc::{ArcPoint, JumpArc};
use crate::settings::Settings;

/// The rise that puts the apex somewhere.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub struct ApexAnswer {
    pub height: f64,
    pub time_to_apex: f64,
}

/// The rise that peaks at `apex` at a full run, or as near to it as the parameters go.
pub fn rise_for_apex(design: &Params, apex: ArcPoint) -> Result<ApexAnswer, Error> {
    Ok(ApexAnswer {
        height: design.nearest_allowed("height", apex.y)?,
        time_to_apex: design.nearest_allowed("timeToApex", apex.x / design.number("runSpeed")?)?,
    })
}

/// A tap can't pass the full jump. If it would at `height`, this is it brought down in proportion.
pub fn tap_for_height(design: &Params, height: f64) -> Result<Option<f64>, Error> {
    let tap = design.number("minHeight")?;
    let lowered = (100.0 * tap * height / design.number("height")?).floor() / 100.0;
    Ok(Some(design.nearest_allowed("minHeight", lowered)?).filter(|_| tap > height))
}

/// The timing that makes a jump so long, or the lengths that it could have.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "outcome", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum LengthAnswer {
    Solved { time_to_apex: f64 },
    OutOfReach { shortest: f64, longest: f64 },
}

/// The time to the apex that makes the jump `length` tiles long, or up to a frame's run longer.
pub fn time_for_length(design: &Params, length: f64) -> Result<LengthAnswer, Error> {
    let Search { value, shortest, longest } = search(design, "timeToApex", length)?;
    Ok(if (shortest..=longest).contains(&length) {
        LengthAnswer::Solved { time_to_apex: value }
    } else {
        LengthAnswer::OutOfReach { shortest, longest }
    })
}

/// The fall multiplier that makes the jump `length` tiles long, or the nearest that is allowed.
pub fn fall_for_length(design: &Params, length: f64) -> Result<f64, Error> {
    Ok(search(design, "fallMultiplier", length)?.value)
}

struct Search {
    value: f64,
    /// The lengths at the ends of the parameter's range.
    shortest: f64,
    longest: f64,
}

/// Bisects the range of the parameter called `name`, and gives its value to three places.
fn search(design: &Params, name: &str, length: f64) -> Result<Search, Error> {
    /// Enough to bring the widest range within a thousandth.
    const HALVINGS: usize = 13;

    let param = design.param(name)?;
    let mut trial = design.clone();
    let mut length_at = |value| {
        trial.set(name, value)?;
        JumpArc::full(&trial).map(|arc| arc.length)
    };
    let (at_min, at_max) = (length_at(param.min)?, length_at(param.max)?);
    let (mut short, mut long) =
        if at_min < at_max { (param.min, param.max) } else { (param.max, param.min) };
    for _ in 0..HALVINGS {
        let middle = (short + long) / 2.0;
        if length_at(middle)? < length - 1e-6 { short = middle } else { long = middle }
    }
    // Length grows in steps, as the apex moves by whole frames, so rounding must not fall short.
    let round = if long > short { f64::ceil } else { f64::floor };
    Ok(Search {
        value: design.nearest_allowed(name, round(long * 1000.0) / 1000.0)?,
        shortest: at_min.min(at_max),
        longest: at_min.max(at_max),
    })
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::settings::design;

    fn length_with(name: &str, value: f64) -> f64 {
        JumpArc::full(&design(&[(name, value)])).unwrap().length
    }

    #[test]
    fn an_apex_is_followed_as_far_as_the_ranges_go() {
        let rise = |x, y| rise_for_apex(&design(&[]), ArcPoint { x, y }).unwrap();
        assert_eq!(rise(4.0, 3.0), ApexAnswer { height: 3.0, time_to_apex: 0.5 });
        assert_eq!(rise(-1.0, 99.0), ApexAnswer { height: 20.0, time_to_apex: 0.05 });
    }

    #[test]
    fn a_tap_comes_down_only_when_it_must_and_keeps_its_share() {
        let tap = |height| tap_for_height(&design(&[("minHeight", 2.0)]), height).unwrap();
        assert_eq!([tap(2.0), tap(1.0), tap(f64::NAN)], [None, Some(0.5), None]);
    }

    #[test]
    fn a_length_is_met_or_passed_by_less_than_a_frames_run() {
        let is_met = |got: f64, wanted: f64| (-1e-6..8.0 / 60.0 + 0.02).contains(&(got - wanted));
        for wanted in (10..300).map(|tenths| f64::from(tenths) / 10.0) {
            let Ok(LengthAnswer::Solved { time_to_apex }) = time_for_length(&design(&[]), wanted)
            else {
                panic!("{wanted} is within reach");
            };
            assert!(is_met(length_with("timeToApex", time_to_apex), wanted), "{wanted}");
        }
        for wanted in [4.5, 6.0, 9.0] {
            let multiplier = fall_for_length(&design(&[]), wanted).unwrap();
            assert!(is_met(length_with("fallMultiplier", multiplier), wanted), "{wanted}");
        }
    }

    #[test]
    fn a_length_out_of_reach_gives_the_reach() {
        for wanted in [0.1, 40.0, f64::NAN] {
            let Ok(LengthAnswer::OutOfReach { shortest, longest }) =
                time_for_length(&design(&[]), wanted)
            else {
                panic!("{wanted} is out of reach");
            };
            assert!((shortest - 0.8).abs() < 1e-6 && (longest - 32.0).abs() < 1e-6);
        }
        assert_eq!(fall_for_length(&design(&[]), 40.0), Ok(0.25));
    }
}
