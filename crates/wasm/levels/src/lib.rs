//! The whole player: with levels, activities and designs, and what the site's own pages ask of it.

mod room;

use jump_web as _;
