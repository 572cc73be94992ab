use jump_core::Buttons;
use jump_scene::Panel;

use crate::words::{Frames, Outcome};
use crate::{Jumper, Session, Timing, presses};

/// The take, as a sentence for each lane.
pub fn summary(session: &Session) -> String {
    if let Some(summary) =
        session.activities().find_map(|activity| activity.summary(session.jumpers()))
    {
        return summary;
    }
    let mut sentences = Vec::from_iter(hold(session));
    for jumper in session.jumpers() {
        if let Some(fault) = jumper.fault() {
            sentences.push(format!("{} stopped at {fault}", jumper.title));
            continue;
        }
        if session.scene().shows(Panel::Forgiveness)
            && let Some(timing) = Timing::of(session, jumper)
        {
            sentences.push(format!("{}: {timing}.", jumper.title));
        }
        sentences.push(format!("{}: {}.", jumper.title, latest_jump(session, jumper)));
    }
    sentences.join(" ")
}

/// A press that is still going on has no length yet.
fn hold(session: &Session) -> Option<String> {
    let frames = session.hold()?;
    let outlasts = presses::first_hold(session.take())?.end == session.take().len();
    let is_down = session.recording().last().is_some_and(|held| held.has(Buttons::JUMP));
    Some(if outlasts && is_down {
        "Held throughout.".into()
    } else {
        format!("Held {}.", Frames(frames))
    })
}

fn latest_jump(session: &Session, jumper: &Jumper) -> String {
    let outcome = Outcome::of(jumper, session.scene());
    let Some(Outcome { height, air_time }) = outcome else { return "no jump".into() };
    match session.verdict(jumper) {
        Some(verdict) => format!("{height}, {air_time} in the air, {verdict}"),
        None => format!("{height}, {air_time} in the air"),
    }
}
