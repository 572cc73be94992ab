/** What readers stored with release e448fc3 opens whole. It was recorded from that release's own build. */

import { readFileSync } from "node:fs";
import { checkScene } from "../../www/content/kit/engine.ts";
import { digest } from "../release/digest.js";
import { figure } from "./support/essay.js";
import { expect, test } from "./support/fixtures.js";
import { visit } from "./support/pages.js";
import { playground } from "./support/playground.js";

const recorded = (name) => JSON.parse(readFileSync(`tests/fixtures/release-e448fc3/${name}`));
const { storage, drawing, draft, run, preset } = recorded("stored.json");
const PAGES = Object.entries(recorded("pages.json"));

test.use({ hurried: true });
test.beforeEach(({ page }) =>
  page.addInitScript((kept) => localStorage.length || Object.assign(localStorage, kept), storage),
);

test("every figure's scene opens unchanged", () => {
  const scenes = PAGES.flatMap(([, { scenes }]) => scenes);
  const withoutVersion = ({ version, ...scene }) => scene;
  expect(scenes.map((scene) => withoutVersion(checkScene(scene).scene))).toEqual(
    scenes.map(withoutVersion),
  );
});

test("every chapter is still on its page", () => {
  for (const [name, { chapters }] of PAGES) {
    const page = readFileSync(`dist/${name}`, "utf8");
    expect(chapters.filter((id) => !page.includes(` id="${id}"`))).toEqual([]);
  }
});

test("a drawing opens with its name, and its best run as a ghost", async ({ page, site }) => {
  const game = await playground(page, site, drawing.address);
  expect(await game.rows()).toEqual(drawing.rows);
  await expect(page.locator("#level")).toContainText(drawing.title);
  const [, ghost] = (await game.scene()).lanes;
  expect(ghost).toMatchObject({ label: "Your best", input: "86:R" });
});

test("a drawing's unfinished text is still in its box", async ({ page, site }) => {
  await playground(page, site, draft.address);
  await expect(page.getByRole("textbox", { name: "The level as text" })).toHaveValue(draft.text);
});

test("a shared run replays to its time", async ({ page, site }) => {
  const game = await playground(page, site, run.link);
  await game.finished();
  await expect(game.card.locator("dd").first()).toHaveText(run.time);
});

test("a preset is listed, loads and plays", async ({ page, site }) => {
  await page.emulateMedia({ reducedMotion: "reduce" });
  await visit(page, site, "curves.html");
  const curves = await figure(page, "curves");
  await curves.widget.getByLabel("Preset", { exact: true }).selectOption({ label: preset.name });
  await expect(curves.slider("launch")).toHaveValue(String(preset.launch));
  const [{ frames }] = await curves.hold(preset.hold);
  expect(digest(frames)).toBe(preset.digest);
});
