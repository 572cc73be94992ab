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
    /// There is a `fall_multiplier` only if the design's own has to change.
    Solved {
        time_to_apex: f64,
        fall_multiplier: Option<f64>,
    },
    OutOfReach {
        shortest: f64,
        longest: f64,
    },
}

/// A length is met if the jump is no longer, and no more than this many tiles shorter. Any longer,
/// and it could land a whole frame later.
const SHORTFALL: f64 = 0.004;
const ROUNDING: f64 = 1e-9;

/// The timing that makes the jump `length` tiles long.
///
/// The apex comes on a whole frame, so times alone leave some lengths out. For those, the nearest
/// time is taken, and a slightly quicker or slower fall makes up the rest.
pub fn time_for_length(design: &Params, length: f64) -> Result<LengthAnswer, Error> {
    let times = Search::new(design, "timeToApex", length)?;
    if let Some(time_to_apex) = times.exact {
        return Ok(LengthAnswer::Solved { time_to_apex, fall_multiplier: None });
    }
    let [shorter, longer] = times.nearest.map(|trial| trial.length);
    if !(shorter..=longer).contains(&length) {
        let [shortest, longest] = times.range;
        return Ok(LengthAnswer::OutOfReach { shortest, longest });
    }
    let mut nearest = times.nearest;
    nearest.sort_by(|a, b| a.miss(length).total_cmp(&b.miss(length)));
    for Trial { value: time_to_apex, .. } in nearest {
        let mut timed = design.clone();
        timed.set("timeToApex", time_to_apex)?;
        let fall_multiplier = Search::new(&timed, "fallMultiplier", length)?.exact;
        if fall_multiplier.is_some() {
            return Ok(LengthAnswer::Solved { time_to_apex, fall_multiplier });
        }
    }
    // A limit on the fall's speed can leave its multiplier nothing to do.
    let problem = format!(
        "the apex comes on a whole frame, so the nearest are {shorter:.2} and {longer:.2} tiles."
    );
    Err(Error::new("length", problem))
}

/// The fall multiplier that makes the jump `length` tiles long, or the nearest that is allowed.
pub fn fall_for_length(design: &Params, length: f64) -> Result<f64, Error> {
    let Search { exact, nearest: [short, long], .. } =
        Search::new(design, "fallMultiplier", length)?;
    Ok(exact.unwrap_or(if short.miss(length) < long.miss(length) { short } else { long }.value))
}

/// A parameter's value, and the length of the jump with it.
#[derive(Clone, Copy)]
struct Trial {
    value: f64,
    length: f64,
}

impl Trial {
    fn miss(self, wanted: f64) -> f64 {
        (self.length - wanted).abs()
    }
}

struct Search {
    /// The value with the fewest decimal places that meets the length, if any does.
    exact: Option<f64>,
    /// The values to three places that come nearest, short and then long.
    nearest: [Trial; 2],
    /// The lengths at the ends of the parameter's range, short and then long.
    range: [f64; 2],
}

impl Search {
    /// Bisects the range of the parameter called `name`.
    fn new(design: &Params, name: &str, length: f64) -> Result<Self, Error> {
        /// Enough to bring the widest range within a millionth.
        const HALVINGS: usize = 24;

        let param = design.param(name)?;
        let mut design = design.clone();
        let mut trial = |value: f64| {
            let value = design.nearest_allowed(name, value)?;
            design.set(name, value)?;
            JumpArc::full(&design).map(|arc| Trial { value, length: arc.length })
        };
        let mut ends = [trial(param.min)?, trial(param.max)?];
        ends.sort_by(|a, b| a.length.total_cmp(&b.length));
        let [mut short, mut long] = ends.map(|end| end.value);
        let way = (long - short).signum();
        for _ in 0..HALVINGS {
            let middle = (short + long) / 2.0;
            if trial(middle)?.length <= length + ROUNDING { short = middle } else { long = middle }
        }
        let mut around = |values: [f64; 2], places: i32| {
            let scale = way * 10_f64.powi(places);
            let [below, above] = [(values[0] * scale).floor(), (values[1] * scale).ceil()];
            Ok::<_, Error>([trial(below / scale)?, trial(above / scale)?])
        };
        let meets = |it: &Trial| (-ROUNDING..SHORTFALL).contains(&(length - it.length));
        let mut exact = None;
        for places in (1..=6).rev() {
            exact =
                around([short; 2], places)?.into_iter().find(meets).map(|it| it.value).or(exact);
        }
        Ok(Self { exact, nearest: around([short, long], 3)?, range: ends.map(|end| end.length) })
    }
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
    fn a_length_is_met_and_the_fall_changes_only_a_little() {
        let feels: [&[_]; 3] =
            [&[], &[("fallMultiplier", 1.6), ("runSpeed", 12.0)], &[("apexGravity", 0.5)]];
        for feel in feels {
            let own = design(feel).number("fallMultiplier").unwrap();
            for wanted in (30..300).step_by(3).map(|tenths| f64::from(tenths) / 10.0) {
                let Ok(LengthAnswer::Solved { time_to_apex, fall_multiplier }) =
                    time_for_length(&design(feel), wanted)
                else {
                    panic!("{wanted} is within reach of {feel:?}");
                };
                let fall = fall_multiplier.unwrap_or(own);
                let solved = [("timeToApex", time_to_apex), ("fallMultiplier", fall)];
                let got = JumpArc::full(&design(&[feel, &solved].concat())).unwrap().length;
                assert!((-1e-9..0.005).contains(&(wanted - got)), "{wanted}: {got}");
                assert!((fall / own - 1.0).abs() < 1.0 / wanted, "{wanted}: {fall}");
            }
        }
        for wanted in [4.5, 6.0, 9.0] {
            let multiplier = fall_for_length(&design(&[]), wanted).unwrap();
            assert!((length_with("fallMultiplier", multiplier) - wanted).abs() < 0.005, "{wanted}");
        }
    }

    #[test]
    fn a_round_time_is_given_where_one_will_do() {
        let solved = LengthAnswer::Solved { time_to_apex: 0.5, fall_multiplier: None };
        assert_eq!(time_for_length(&design(&[]), 8.0), Ok(solved));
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
