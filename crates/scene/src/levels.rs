//! The built-in levels. Their names are public, and so a level never changes once it is released.

/// Each one's name, and its rows.
pub const BUILT_IN_LEVELS: &[(&str, &str)] = &[("tour", include_str!("../levels/tour.txt"))];
