/** WebKit, which is Safari's engine, beside Chromium. */

import { testIn } from "./support/engines.js";
import { scenarios } from "./support/scenarios.js";
import { launchWebKit } from "./support/webkit.js";

const test = testIn(launchWebKit);

if (!process.env.WEBKIT_DRIVER) {
  const problem =
    "WEBKIT_DRIVER is not set. `cargo xtask browser` sets it where WebKit can be had.";
  if (process.env.CI) throw new Error(problem);
  test.skip(true, problem);
}

scenarios(test);
