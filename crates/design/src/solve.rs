//! Working backwards from what a designer asks for, by trying the model.

use jump_core::{Course, Error, Params};
use serde::Serialize;
use tsify::Tsify;

use crate::arc::{ArcPoint, JumpArc};
use crate::settings::{FRAME_RATE, Settings};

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

/// The run that clears a gap, or why there is none.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Tsify)]
#[serde(tag = "outcome", rename_all = "camelCase", rename_all_fields = "camelCase")]
pub enum GapAnswer {
    /// `bodies` is the gap's width as a course takes it.
    Solved { run_speed: f64, bodies: f64 },
    /// The run-up gives less speed than is needed. `widest` is the whole tiles that it would clear.
    OutOfReach { needed: f64, fastest: f64, widest: f64 },
    /// No course has such a gap.
    OutOfRange { narrowest: f64, widest: f64 },
}

/// The least run speed that clears `gap` tiles, wherever the last step before the edge falls.
pub fn speed_for_gap(design: &Params, gap: f64) -> Result<GapAnswer, Error> {
    /// Top speed must be reached this many tiles before the edge.
    const SPARE: f64 = 0.5;

    let bodies = gap / design.body_height();
    let Ok(course) = Course::find("gap")?.with_gap(bodies) else {
        return Ok(GapAnswer::OutOfRange { narrowest: 0.5, widest: 60.0 });
    };
    let run_up = course.floors()[0].to * design.body_height() - SPARE;
    let allowed = design.param("runSpeed")?;
    let fastest = (2.0 * design.number("acceleration")? * run_up).sqrt().min(allowed.max);
    let seconds = JumpArc::full(design)?.air_frames as f64 / FRAME_RATE;
    let needed = ((100.0 * gap / seconds).ceil() / 100.0).max(allowed.min);
    Ok(if needed <= fastest {
        GapAnswer::Solved { run_speed: needed, bodies }
    } else {
        GapAnswer::OutOfReach { needed, fastest, widest: (fastest * seconds).floor() }
    })
}

#[cfg(test)]
mod tests {
    use jump_core::{Buttons, Model, Runner};

    use super::*;

    fn design(values: &[(&str, f64)]) -> Params {
        let mut design = Params::new(Model::find("designer").unwrap());
        for &(name, value) in values {
            design.set(name, value).unwrap();
        }
        design
    }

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

    /// Whether running right, and jumping on some frame, lands beyond a gap of `bodies`.
    fn can_clear(run_speed: f64, bodies: f64) -> bool {
        let course = Course::find("gap").unwrap().with_gap(bodies).unwrap();
        let far_side = 2.0 * course.floors()[1].from;
        let mut runner = Runner::new(&design(&[("runSpeed", run_speed)]), &course);
        (0..1000).any(|_| {
            runner.step(Buttons::RIGHT);
            let jump = runner.clone().jump(Runner::LONGEST_JUMP, Buttons::RIGHT);
            jump.frames.last().is_some_and(|landing| landing.x >= far_side)
        })
    }

    #[test]
    fn a_gap_is_cleared_at_the_speed_given_and_not_at_much_less() {
        for gap in [0.5, 3.0, 6.0, 11.3, 23.0] {
            let Ok(GapAnswer::Solved { run_speed, bodies }) = speed_for_gap(&design(&[]), gap)
            else {
                panic!("{gap} is within reach");
            };
            assert!(can_clear(run_speed, bodies), "{gap}");
            assert!(!can_clear(0.9 * run_speed, bodies), "{gap}");
        }
    }

    #[test]
    fn a_refused_gap_comes_with_widths_that_are_not() {
        let answer = |gap| speed_for_gap(&design(&[]), gap).unwrap();
        let GapAnswer::OutOfRange { narrowest, widest } = answer(f64::NAN) else { panic!() };
        assert_eq!([answer(narrowest - 0.01), answer(widest + 0.01)], [answer(f64::NAN); 2]);
        assert!(matches!(answer(narrowest), GapAnswer::Solved { .. }));
        let GapAnswer::OutOfReach { widest, .. } = answer(widest) else { panic!() };
        assert!(matches!(answer(widest), GapAnswer::Solved { .. }));
        assert!(matches!(answer(widest + 1.0), GapAnswer::OutOfReach { .. }));
    }
}
