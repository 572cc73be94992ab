//! The charts under the lanes.

mod apex;
mod forgiveness;
mod plot;
mod time;
mod timeline;

pub use apex::{apex_by_hold, hold_at};
pub use forgiveness::forgiveness;
pub use plot::HeightAxis;
pub use time::{frame_at, over_time};
pub use timeline::{release_at, timeline};
