//! A design that is part of the way from one to another.

use jump_core::{Error, Params};

use crate::settings::Settings;

/// At a `share` of 0 it jumps as `from` does, and at 1 as `to`. A release rule can't be blended, so
/// it takes the nearer's, and blends the height of a tap.
pub fn blend(from: &Params, to: &Params, share: f64) -> Result<Params, Error> {
    if !(0.0..=1.0).contains(&share) {
        return Err(Error::new("blend", "use a share from 0 to 1."));
    }
    let mix = |read: &dyn Fn(&Params) -> Result<f64, Error>| -> Result<f64, Error> {
        Ok(read(from)? * (1.0 - share) + read(to)? * share)
    };
    let (nearer, further) = if share <= 0.5 { (from, to) } else { (to, from) };
    let is_between = share != 0.0 && share != 1.0;
    let release = match nearer.choice("release")? {
        "none" if is_between => further.choice("release")?,
        own => own,
    };

    let mut values = Vec::new();
    for name in ["height", "timeToApex", "fallMultiplier", "hangTime", "runSpeed"] {
        values.push((name, mix(&|design| design.number(name))?));
    }
    let tap = |design: &Params| {
        design.number(if design.choice("release")? == "none" { "height" } else { "minHeight" })
    };
    if release != "none" {
        values.push(("minHeight", mix(&tap)?));
    }
    let squat = mix(&|design| design.number("squatFrames"))?.round();
    values.push(("squatFrames", if release == "squat" { squat.max(2.0) } else { squat }));
    // No limit is written as 0, and is the limit of ever faster ones.
    let inverse = |speed: f64| if speed > 0.0 { speed.recip() } else { 0.0 };
    values.push((
        "terminalSpeed",
        inverse(mix(&|design| design.number("terminalSpeed").map(inverse))?),
    ));

    let mut design = Params::new(from.model());
    design.choose("release", release)?;
    for (name, value) in values {
        design.set(name, design.nearest_allowed(name, (value * 1000.0).round() / 1000.0)?)?;
    }
    Ok(design)
}

#[cfg(test)]
mod tests {
    use jump_core::{Buttons, Course, Model, Runner};

    use super::*;
    use crate::imitate;

    fn jump(design: &Params, hold: usize) -> jump_core::Trace {
        Runner::new(design, &Course::flat()).jump(hold, Buttons::NONE)
    }

    #[test]
    fn the_ends_are_the_games_and_a_third_is_a_third() {
        let games = ["castlevania", "mario", "melee", "celeste"];
        let designs = games.map(|id| imitate(&Params::new(Model::find(id).unwrap())).design);
        for (from, to) in designs.iter().flat_map(|from| designs.iter().map(move |to| (from, to))) {
            for hold in [1, 9, 300] {
                assert_eq!(jump(&blend(from, to, 0.0).unwrap(), hold), jump(from, hold));
                assert_eq!(jump(&blend(from, to, 1.0).unwrap(), hold), jump(to, hold));
            }
            let third = blend(from, to, 1.0 / 3.0).unwrap();
            assert_eq!(third.check(), Ok(()));
            let [a, b, between] = [from, to, &third].map(|design| jump(design, 300).apex());
            assert!((between - (2.0 * a + b) / 3.0).abs() < 0.002, "{a}, {b}: {between}");
        }
    }
}
