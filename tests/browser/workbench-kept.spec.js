/** What a reader has typed or chosen is there when they come back, and no exit drops it. */

import { built } from "./support/built.js";
import { hold, inOrder, manualDisplay } from "./support/display.js";
import { expect, FRAME, PHONE, test } from "./support/fixtures.js";
import { pack, unpack } from "./support/pack.js";
import { benchWith, workbench } from "./support/workbench.js";

const ROWS = ["......", ".S..G.", "######"];
const sceneIn = (text) => unpack(text.match(/scene="?([\w-]+)/)[1]);
const scriptBox = (page) => page.locator("#editor").getByLabel("Script", { exact: true });

const REFUSED = {
  rows: [
    (page) => page.getByLabel("The level’s rows"),
    "..x...\n.S..G.\n######",
    /row 1, column 3/i,
  ],
  script: [scriptBox, "4:R 3X", /"3X"/],
  name: [(page) => page.locator(".card").getByLabel("Name"), "Luigi ".repeat(20), /too long/],
};

for (const [kind, [boxIn, text, problem]] of Object.entries(REFUSED)) {
  const refuse = async (page, site) => {
    const bench = await benchWith(page, site, { version: 2, lanes: ["mario"], level: ROWS });
    await bench.card(0);
    await boxIn(page).fill(text);
    return bench;
  };

  test(`a refused ${kind} outlasts a reload, Back, a second tab and a file`, async ({
    page,
    site,
    context,
  }) => {
    const bench = await refuse(page, site);
    await page.reload();
    await expect(boxIn(page)).toHaveValue(text);
    await expect(page.locator("#editor")).toContainText(problem);
    await page.goto(`${site.url}embedding.html`);
    await page.goBack();
    await expect(boxIn(page)).toHaveValue(text);
    const second = await context.newPage();
    await second.goto(page.url());
    await expect(boxIn(second)).toHaveValue(text);
    await second.close();

    await bench.openFile(Buffer.from('{"lanes":["sonic"]}'));
    await expect(boxIn(page)).toHaveValue("");
    await bench.press("Undo");
    await expect(boxIn(page)).toHaveValue(text);
  });

  test(`every exit says that a ${kind} is refused`, async ({ page, site }) => {
    const bench = await refuse(page, site);
    const downloads = [];
    page.on("download", (file) => downloads.push(file));
    for (const [exit, refusal] of [
      ["Copy link", "No link was copied."],
      ["Save", "Nothing was saved."],
      ["Embed", "Nothing can be embedded yet."],
      ["CSV", "Nothing was saved."],
    ]) {
      await bench.press(exit);
      await expect(bench.alert).toContainText(refusal);
      await expect(bench.alert).toContainText(problem);
      await expect(boxIn(page)).toBeFocused();
    }
    await expect(page.getByRole("dialog")).toBeHidden();
    expect(downloads).toEqual([]);
  });
}

test("with no address the last work opens, and a link that replaces it can be undone", async ({
  page,
  site,
}) => {
  let bench = await workbench(page, site);
  await bench.press("Remove: Sonic");
  await scriptBox(page).fill("7:J");
  bench = await workbench(page, site);
  await expect(bench.titles).toHaveText(["Mario", "Mega Man"]);
  await expect.poll(async () => (await bench.scene()).input).toBe("7:J");

  bench = await benchWith(page, site, { lanes: ["celeste"] });
  await expect(bench.titles).toHaveText(["Celeste"]);
  await bench.press("Go back to it");
  await expect(bench.titles).toHaveText(["Mario", "Mega Man"]);
  await page.goto(`${site.url}workbench.html#scene=${pack({ lanes: ["sonic"] })}`);
  await expect(bench.titles).toHaveText(["Sonic"]);
  await page.reload();
  await bench.press("Undo");
  await expect(bench.titles).toHaveText(["Mario", "Mega Man"]);
});

test("two tabs keep their own work", async ({ page, site, context }) => {
  const pages = [page, await context.newPage()];
  for (const tab of pages) await workbench(tab, site);
  for (const [index, tab] of pages.entries()) await scriptBox(tab).fill(`${index}X`);
  for (const [index, tab] of pages.entries()) {
    await tab.reload();
    await expect(scriptBox(tab)).toHaveValue(`${index}X`);
  }
});

test("when storage refuses, the reader is told, and the newer address wins", async ({
  page,
  site,
}) => {
  const bench = await workbench(page, site);
  await bench.press("Remove: Sonic");
  await page.evaluate(() => {
    Storage.prototype.setItem = () => {
      throw new DOMException("Full.", "QuotaExceededError");
    };
  });
  await bench.press("Remove: Mario");
  await expect(page.locator("#editor")).toContainText("lost when you leave or reload");
  await page.reload();
  await expect(bench.titles).toHaveText(["Mega Man"]);
});

test("a recording is what is saved, whatever is tapped after it", async ({ page, site }) => {
  const display = await manualDisplay(page);
  const bench = await workbench(page, site);
  await bench.press("Record");
  await display.play(inOrder(hold("KeyD", 0, 10), hold("Space", 4, 3)));
  // Saving ends the recording.
  expect((await bench.saved()).input).toBe("4:R 3:RJ 3:R");
  await bench.widget.locator("canvas[data-panel=lanes]").focus();
  await display.play(hold("Space", 0, 2, 200 * FRAME), { from: 200 * FRAME });
  expect((await bench.saved()).input).toBe("4:R 3:RJ 3:R");
  await expect(scriptBox(page)).toHaveValue("4:R 3:RJ 3:R");
  await bench.press("Make it the script");
  await expect(scriptBox(page)).toHaveValue("2:J");
});

test("a recording under way outlasts a reload", async ({ page, site }) => {
  const display = await manualDisplay(page);
  await (await workbench(page, site)).press("Record");
  await display.play(hold("Space", 0, 6));
  await page.reload();
  await expect(scriptBox(page)).toHaveValue("6:J");
});

test("the Embed dialog keeps its choices, follows the bench, and has a way back", async ({
  page,
  site,
}) => {
  const bench = await benchWith(page, site, { lanes: ["mario", "celeste"] });
  const dialog = page.getByRole("dialog");
  const snippet = () => dialog.getByLabel("Snippet").inputValue();
  await bench.press("Embed");
  await bench.press("Remove Celeste");
  await dialog.getByLabel("Add a game").selectOption("sonic");
  await dialog.getByLabel("Loop until played").check();
  await dialog.getByLabel("Platform").selectOption("Hugo");
  await dialog.getByLabel("Width").selectOption("360");
  const chosen = await snippet();
  for (const leave of [() => page.keyboard.press("Escape"), () => page.reload()]) {
    await leave();
    await bench.press("Embed");
    expect(await snippet()).toBe(chosen);
  }
  await bench.press("Use the workbench’s scene");
  expect(sceneIn(await snippet())).toEqual(await bench.scene());
  await bench.press("Undo", dialog);
  expect(await snippet()).toBe(chosen);

  await bench.press("Close");
  await (await bench.card(0)).getByLabel("Name").fill("Luigi");
  await bench.press("Embed");
  expect(sceneIn(await snippet()).lanes).toEqual([
    { model: "mario", label: "Luigi" },
    { model: "sonic" },
  ]);
});

for (const file of [built("route.js"), built("search.wasm")]) {
  test(`without ${file}, a level's loop is an error that can be tried again`, async ({
    page,
    site,
  }) => {
    const bench = await benchWith(page, site, { version: 2, lanes: ["mario"], level: ROWS });
    const dialog = page.getByRole("dialog");
    await page.route(`**/${file}*`, (route) => route.abort());
    await bench.press("Embed");
    await dialog.getByLabel("Loop until played").check();
    await expect(dialog.getByRole("alert")).toContainText("The download failed");
    await expect(dialog.getByLabel("Snippet")).toHaveCount(0);
    await page.unrouteAll();
    await bench.press("Try again");
    expect(sceneIn(await dialog.getByLabel("Snippet").inputValue()).input).toContain("R");
  });
}

test("a level that can't be finished has no loop", async ({ page, site }) => {
  const level = [...Array(9).fill("...#.."), ".S.#G.", "######"];
  const bench = await benchWith(page, site, { version: 2, lanes: ["megaman"], level });
  await bench.press("Embed");
  await page.getByLabel("Loop until played").check();
  await expect(page.getByRole("dialog").getByRole("alert")).toContainText("no way to a flag");
  await bench.press("Close");
  await page.getByLabel("Repeat the input").click();
  await expect(bench.alert).toContainText("no way to a flag");
  await expect(page.getByLabel("Repeat the input")).not.toBeChecked();
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("Copy snippet is on the dialog's first screen", async ({ page, site }) => {
    await (await workbench(page, site)).press("Embed");
    await expect(page.getByRole("button", { name: "Copy snippet" })).toBeInViewport({ ratio: 1 });
  });
});

test("a blind test's score outlasts a reload", async ({ page, site }) => {
  const { widget, press } = await benchWith(page, site, {
    activity: "quiz",
    lanes: "mario sonic celeste",
  });
  for (const name of ["Mario", "Next jumper", "Sonic"]) await press(name, widget);
  const verdict = widget.locator(".verdict");
  await expect(verdict).toContainText(/So far: \d of 2/);
  const words = await verdict.textContent();
  await page.reload();
  await expect(verdict).toHaveText(words);
});
