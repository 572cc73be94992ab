//! The player again, with levels, which add a sixth to its size.

use jump_web as _;
