/** Firefox, beside Chromium. */

import { testIn } from "./support/engines.js";
import { launchFirefox } from "./support/firefox.js";
import { scenarios } from "./support/scenarios.js";

scenarios(testIn(launchFirefox));
