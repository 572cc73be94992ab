//! How much timing a gap allows, and the run that leaves enough.

use jump_core::{Buttons, Course, Error, Params, PressWindow, Runner};
use serde::Serialize;
use tsify::Tsify;

use crate::arc::JumpArc;
use crate::settings::{FRAME_RATE, Settings};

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

/// How forgiving a gap is to someone who runs at it from the start.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Tsify)]
pub struct GapTiming {
    /// The width of the window in which a held jump gets across.
    pub frames: usize,
}

/// Tries a press on each frame of the run at a gap of `gap` tiles.
pub fn timing_for_gap(design: &Params, gap: f64) -> Result<GapTiming, Error> {
    /// More than the slowest run takes to reach the edge, or the longest squat to leave the ground.
    const LONGEST_RUN: usize = 4000;
    const LONGEST_SQUAT: usize = 20;

    let body = design.body_height();
    let course = course_with(design, gap)?;
    let edge = course.floors()[0].to * body;
    let stride = design.number("runSpeed")? / FRAME_RATE;
    let reach = stride * (JumpArc::full(design)?.air_frames + LONGEST_SQUAT) as f64;
    let clears = |runner: &Runner| {
        let jump = runner.clone().jump(Runner::LONGEST_JUMP, Buttons::RIGHT);
        jump.frames.last().is_some_and(|end| end.grounded && end.x > edge + gap / 2.0)
    };

    let mut runner = Runner::new(design, &course);
    let (mut frame, mut run_up) = (runner.at_rest(), Vec::new());
    for _ in 0..LONGEST_RUN {
        if frame.x + reach > edge {
            run_up.push(runner.clone());
        }
        frame = runner.step(Buttons::RIGHT);
        if frame.y < -body || frame.x > edge + gap {
            break;
        }
    }
    let window =
        PressWindow::widest(run_up.len(), PressWindow::ANY_WIDTH, |press| clears(&run_up[press]));
    Ok(GapTiming { frames: window.map_or(0, |window| window.width) })
}

/// A run speed that clears `gap` tiles with a window of `window` frames, and little more.
pub fn speed_for_gap(design: &Params, gap: f64, window: usize) -> Result<GapAnswer, Error> {
    /// Top speed must be reached this many tiles before the edge.
    const SPARE: f64 = 0.5;

    let Ok(course) = course_with(design, gap) else {
        return Ok(GapAnswer::OutOfRange { narrowest: 0.5, widest: 60.0 });
    };
    let run_up = course.floors()[0].to * design.body_height() - SPARE;
    let allowed = design.param("runSpeed")?;
    let fastest = (2.0 * design.number("acceleration")? * run_up).sqrt().min(allowed.max);
    let seconds =
        JumpArc::full(design)?.air_frames.saturating_sub(window).max(1) as f64 / FRAME_RATE;
    let hundredths = |speed: f64| (100.0 * speed).ceil() / 100.0;
    let least = |gap: f64| hundredths(gap / seconds).max(allowed.min);

    // The earliest presses may come before top speed, so the model has the last word.
    let solve = |gap: f64| -> Result<Option<f64>, Error> {
        let (mut trial, mut speed) = (design.clone(), least(gap));
        while speed <= fastest {
            trial.set("runSpeed", speed)?;
            if timing_for_gap(&trial, gap)?.frames >= window {
                return Ok(Some(speed));
            }
            speed = hundredths(1.02 * speed);
        }
        Ok(None)
    };
    if let Some(run_speed) = solve(gap)? {
        return Ok(GapAnswer::Solved { run_speed, bodies: course.gap() });
    }
    let mut widest = (fastest * seconds).min(gap).floor();
    while widest > 0.0 && solve(widest)?.is_none() {
        widest -= 1.0;
    }
    Ok(GapAnswer::OutOfReach { needed: least(gap).max(1.02 * fastest), fastest, widest })
}

fn course_with(design: &Params, gap: f64) -> Result<Course, Error> {
    Course::find("gap")?.with_gap(gap / design.body_height())
}

#[cfg(test)]
mod tests {
    use jump_core::{Script, simulate};

    use super::*;
    use crate::settings::design;

    /// Counts the presses that get across, by playing each as a whole script.
    fn presses_that_clear(design: &Params, gap: f64) -> usize {
        let course = course_with(design, gap).unwrap();
        let clears = |wait: &usize| {
            let script = Script::parse(&format!("{wait}:R 120:RJ")).unwrap();
            let frames = simulate(design, &course, &script).frames;
            let flight = frames[*wait..].iter().skip_while(|frame| frame.y <= 0.0);
            flight.clone().find(|frame| frame.grounded).is_some_and(|end| end.x >= 6.0 + gap)
        };
        (1..900).filter(clears).count()
    }

    #[test]
    fn the_speed_given_leaves_the_window_and_a_much_lower_one_does_not() {
        let feels: [&[_]; 3] =
            [&[], &[("fallMultiplier", 2.0), ("squatFrames", 4.0)], &[("airControl", 0.0)]];
        let asks = [(3.0, 5), (6.0, 5), (11.3, 5), (6.0, 12)];
        for (feel, (gap, window)) in feels.iter().flat_map(|feel| asks.map(|ask| (feel, ask))) {
            let Ok(GapAnswer::Solved { run_speed, .. }) = speed_for_gap(&design(feel), gap, window)
            else {
                panic!("{gap} is within reach of {feel:?}");
            };
            let at = |speed| design(&[feel, &[("runSpeed", speed)][..]].concat());
            let presses = presses_that_clear(&at(run_speed), gap);
            assert!(presses >= window, "{gap}, {feel:?}: {presses}");
            assert!(timing_for_gap(&at(run_speed), gap).unwrap().frames >= window);
            assert!(timing_for_gap(&at(0.7 * run_speed), gap).unwrap().frames < window, "{gap}");
        }
    }

    #[test]
    fn a_gap_beyond_the_jump_allows_no_timing() {
        assert_eq!(timing_for_gap(&design(&[]), 12.0), Ok(GapTiming { frames: 0 }));
    }

    #[test]
    fn a_refused_gap_comes_with_widths_that_are_not() {
        let answer = |gap| speed_for_gap(&design(&[]), gap, 5).unwrap();
        let GapAnswer::OutOfRange { narrowest, widest } = answer(f64::NAN) else { panic!() };
        assert_eq!([answer(narrowest - 0.01), answer(widest + 0.01)], [answer(f64::NAN); 2]);
        assert!(matches!(answer(narrowest), GapAnswer::Solved { .. }));
        let GapAnswer::OutOfReach { widest, .. } = answer(widest) else { panic!() };
        assert!(matches!(answer(widest), GapAnswer::Solved { .. }));
        assert!(matches!(answer(widest + 1.0), GapAnswer::OutOfReach { .. }));
    }
}
