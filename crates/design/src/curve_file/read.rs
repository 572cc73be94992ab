//! Tells a Godot file from a Unity one.

use jump_core::Error;

use super::found::Found;
use super::{godot, unity};

/// The curves in a file's text, in order. There is at least one, and no two have the same name.
pub fn curves(text: &str) -> Result<Vec<Found>, Error> {
    let (mut found, advice) = if text.trim_start().starts_with("[gd_") {
        (godot::curves(text), "Choose a Godot .tres or .tscn with a Curve. A Curve2D is a path.")
    } else if text.starts_with("RSRC") || text.starts_with("RSCC") {
        (Vec::new(), "This Godot file is binary: save it as .tres or .tscn.")
    } else {
        let advice = "Choose a Unity .asset, .prefab or .curves with an AnimationCurve, from a \
            project whose Asset Serialization is Force Text, or a Godot .tres with a Curve.";
        (unity::curves(text), advice)
    };
    if found.is_empty() {
        return Err(Error::new("file", format!("it holds no curves. {advice}")));
    }
    for index in (1..found.len()).rev() {
        let earlier = found[..index].iter().filter(|other| other.name == found[index].name).count();
        if earlier > 0 {
            found[index].name += &format!(" ({})", earlier + 1);
        }
    }
    Ok(found)
}
