/** How soon the editor and Fix my jump answer what a reader types or pastes. */

import { readFileSync } from "node:fs";
import { examined, paste } from "../browser/support/fix.js";
import { ours } from "../browser/support/lesson-programs.js";
import { median } from "./stage.js";

/** Each try gives the jump another launch speed, which ends in one of these digits. */
const DIGITS = [..."123456789"];
/** Long enough for whatever the last try set off to come to rest. */
const REST_MS = 3000;

/**
 * Runs in the page. `reply` is then the milliseconds from the next character's key until the end of
 * the first frame in which `element` looks different.
 */
function timeReply(element) {
  const look = () => element.toDataURL?.() ?? element.textContent;
  const before = look();
  const endOfFrame = () =>
    new Promise(requestAnimationFrame).then(() =>
      scheduler.postTask(() => performance.now(), { priority: "user-blocking" }),
    );
  const pressed = new Promise((resolve) => {
    addEventListener("keydown", (event) => event.key.length === 1 && resolve(event), true);
  });
  window.reply = pressed.then(async ({ timeStamp }) => {
    while (performance.now() - timeStamp < 10_000) {
      const shown = await endOfFrame();
      if (look() !== before) return shown - timeStamp;
    }
    throw new Error(`${location} did not answer a key.`);
  });
}

/** The median and the longest wait, for `watched` to answer each of the tries that `act` makes. */
async function waits(page, watched, act) {
  const times = [];
  for (const digit of DIGITS) {
    await page.waitForTimeout(REST_MS);
    await watched.evaluate(timeReply);
    await act(digit);
    times.push(await page.evaluate(() => window.reply));
  }
  await page.close();
  return [median(times), Math.max(...times)];
}

async function open(browser, url) {
  const page = await browser.newPage({ viewport: { width: 1280, height: 720 } });
  await page.goto(url, { waitUntil: "networkidle" });
  return page;
}

/** Types over the last digit of the first line of the lesson's last answer, which is its launch speed. */
export async function keystrokeToArcs(browser, site) {
  const page = await open(browser, `${site.url}write.html`);
  const { keyboard } = page;
  const widget = page.locator("hold-to-jump");
  await widget.getByRole("textbox").focus();
  await widget.locator(".cm-content").focus();
  await keyboard.press("ControlOrMeta+a");
  await keyboard.insertText(ours("buffer").replace("launch = 8;", "launch = 8.0;"));
  for (const key of ["ControlOrMeta+Home", "End", "ArrowLeft"]) await keyboard.press(key);
  return waits(page, widget.locator("canvas[data-panel=lanes]"), async (digit) => {
    await keyboard.press("Shift+ArrowLeft");
    await keyboard.press(digit);
  });
}

/** Pastes a script that uses most of what we can play. */
export async function pasteToFindings(browser, site) {
  const script = readFileSync("fuzz/seeds/gdscript/everything.gd", "utf8");
  const page = await open(browser, `${site.url}fix.html`);
  await examined(page);
  return waits(page, page.locator("#findings"), (digit) =>
    paste(page, script.replace("300.0", `3${digit}0.0`)),
  );
}
