//! Who plays a challenge or a duel, if its scene names nobody.

use jump_core::Error;

use crate::{ActivityKind, Lane};

pub fn fighters() -> Result<Vec<Lane>, Error> {
    let fighter = Lane::read(&"kof".into())?;
    Ok(["You", "Rival"].map(|label| Lane { label: Some(label.into()), ..fighter.clone() }).into())
}

/// The one that the challenge suits is first.
pub fn heroes(challenge: ActivityKind) -> Result<Vec<Lane>, Error> {
    let models: &[&str] = match challenge {
        ActivityKind::Barrels => &["donkey-kong", "castlevania", "mario"],
        ActivityKind::Targets => &["megaman", "sonic"],
        ActivityKind::Stomp => &["mario", "sonic"],
        ActivityKind::Gaps => &["sonic", "mario"],
        ActivityKind::Hurdles => &["melee", "mario"],
        _ => &["celeste", "celeste"],
    };
    let mut lanes = Vec::new();
    for &model in models {
        lanes.push(Lane::read(&model.into())?);
    }
    if challenge == ActivityKind::Hurdles {
        // His squat is the longest, and the only one that an ordinary tap fits into.
        lanes[0].params.choose("character", "bowser")?;
    } else if challenge == ActivityKind::Ledge {
        lanes[1].params.set("coyoteTime", 0.0)?;
        lanes[1].params.set("bufferTime", 0.0)?;
        lanes[1].label = Some("Strict Celeste".into());
    }
    Ok(lanes)
}
