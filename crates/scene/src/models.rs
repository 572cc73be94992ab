//! The models that this build can play.

use jump_core::{Error, Model};

/// Whether the designed and the measured models are built in. The player that every embed loads goes without.
pub const HAS_DESIGNS: bool = cfg!(feature = "designs");

pub fn models() -> &'static [&'static Model] {
    if HAS_DESIGNS { Model::all() } else { Model::ready_made() }
}

pub fn find_model(name: &str) -> Result<&'static Model, Error> {
    Model::find_among(models(), name)
}
