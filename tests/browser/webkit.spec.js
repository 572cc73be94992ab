/** WebKit, which is Safari's engine, beside Chromium. */

import { testIn } from "./support/engines.js";
import { scenarios } from "./support/scenarios.js";
import { launchWebKit } from "./support/webkit.js";

scenarios(testIn(launchWebKit));
