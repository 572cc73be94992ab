/** essay.js: what the essay's pages do beyond their widgets. */

import "./figures";
