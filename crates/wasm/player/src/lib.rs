//! The player that every embed loads, unless its scene has a level.

use jump_web as _;
