/** WebKitGTK, through its WebDriver server. `cargo xtask` names that in WEBKIT_DRIVER. */

import { spawn } from "node:child_process";
import { once } from "node:events";
import { Builder, By } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

/** A screen for a browser that has no headless mode. Xvfb prints the free number that it takes. */
async function virtualDisplay() {
  const options = ["-displayfd", "1", "-screen", "0", "1600x1000x24", "-nolisten", "tcp"];
  const server = spawn("Xvfb", options, { stdio: ["ignore", "pipe", "ignore"] });
  const close = () => server.kill();
  process.once("exit", close);
  const [number] = await once(server.stdout, "data");
  return { name: `:${Number(number)}`, close };
}

/** WebDriver sizes the window, which has a toolbar as well as the page. */
async function setViewport(driver, { width, height }) {
  const toolbar = await driver.executeScript("return outerHeight - innerHeight");
  await driver
    .manage()
    .window()
    .setRect({ width, height: height + toolbar });
}

/** @returns {Promise<import("./engines.js").Engine>} */
export async function launchWebKit(viewport) {
  const display = await virtualDisplay();
  const port = await findFreePort();
  const service = new DriverService(process.env.WEBKIT_DRIVER, {
    loopback: true,
    port,
    args: [`--port=${port}`],
    env: {
      ...process.env,
      DISPLAY: display.name,
      GDK_BACKEND: "x11",
      // With no graphics card, compositing makes frames crawl.
      WEBKIT_DISABLE_COMPOSITING_MODE: "1",
    },
  });
  const driver = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(await service.start())
    .withCapabilities({ browserName: "MiniBrowser", timeouts: { script: 90_000 } })
    .build();
  await setViewport(driver, viewport);
  return {
    async goto(url) {
      await driver.get(url);
      const [frame] = await driver.findElements(By.css("iframe"));
      if (frame) await driver.switchTo().frame(frame);
    },
    evaluate: (run, given) => driver.executeScript(run, given),
    keyDown: (key) => driver.actions().keyDown(key).perform(),
    keyUp: (key) => driver.actions().keyUp(key).perform(),
    async click(xpath, { x, y }) {
      const origin = await driver.findElement(By.xpath(xpath));
      const { width, height } = await origin.getRect();
      const fromCentre = { x: Math.round(x - width / 2), y: Math.round(y - height / 2) };
      await driver
        .actions()
        .move({ origin, ...fromCentre, duration: 0 })
        .click()
        .perform();
    },
    async close() {
      await driver.quit();
      await service.kill();
      display.close();
    },
  };
}
