//! Finding and changing the presses in a run of buttons.

use std::ops::Range;

use jump_core::Buttons;

/// The frames for which jump is first held.
pub fn first_hold(frames: &[Buttons]) -> Option<Range<usize>> {
    let start = frames.iter().position(|held| held.has(Buttons::JUMP))?;
    let length = frames[start..].iter().take_while(|held| held.has(Buttons::JUMP)).count();
    Some(start..start + length)
}

/// `frames`, less the stillness at the end.
pub fn trimmed(frames: &[Buttons]) -> &[Buttons] {
    &frames[..frames.iter().rposition(|&held| held != Buttons::NONE).map_or(0, |last| last + 1)]
}

/// The last press of jump, with no more than `margin` frames on either side.
pub fn around_last_press(frames: &[Buttons], margin: usize) -> &[Buttons] {
    let is_down = |frame: usize| frames[frame].has(Buttons::JUMP);
    let press =
        (1..frames.len()).rfind(|&frame| is_down(frame) && !is_down(frame - 1)).unwrap_or(0);
    &frames[press.saturating_sub(margin)..frames.len().min(press + margin)]
}

/// `frames` with the first press lasting `hold` frames. If there is none, one is added at the end.
/// The other buttons keep their timing, and so do later presses that the hold does not reach.
pub fn with_hold(frames: &[Buttons], hold: usize) -> Vec<Buttons> {
    let old = first_hold(frames).unwrap_or(frames.len()..frames.len());
    let mut frames = frames.to_vec();
    let last = frames.last().copied().unwrap_or_default();
    frames.resize(frames.len().max(old.start + hold), last);
    for (index, held) in frames.iter_mut().enumerate().skip(old.start) {
        if index < old.start + hold {
            *held = *held | Buttons::JUMP;
        } else if index < old.end {
            *held = held.without(Buttons::JUMP);
        }
    }
    frames
}

#[cfg(test)]
mod tests {
    use jump_core::Script;

    use super::*;

    #[test]
    fn only_the_first_hold_changes() {
        let cases = [
            ("5:R 4:RJ 9:R 1:J", 2, "5:R 2:RJ 11:R 1:J"),
            ("5:R 4:RJ 9:R 1:J", 6, "5:R 6:RJ 7:R 1:J"),
            ("1:J", 3, "3:J"),
            ("5:R", 3, "5:R 3:RJ"),
        ];
        for (script, hold, expected) in cases {
            let frames = with_hold(Script::parse(script).unwrap().frames(), hold);
            assert_eq!(Script::from_frames(frames).unwrap().to_string(), expected);
        }
    }
}
