/** Nothing that a reader draws or types in the playground is lost. */

import { expect, test } from "./support/fixtures.js";
import { editor, fillStorage, forbidStorage, playground, STROLL } from "./support/playground.js";

const storedDrawings = (page) =>
  page.evaluate(() =>
    Object.entries(localStorage)
      .filter(([key]) => key.startsWith("hold-to-jump.drawing."))
      .map(([, text]) => JSON.parse(text)),
  );

async function drawingAddress(page) {
  await expect(page).toHaveURL(/drawing=/);
  return page.evaluate(() => location.hash);
}

const notice = (page) => page.locator("#notice");

for (const [full, warning] of [
  [["localStorage"], "only in this tab and its address"],
  [["localStorage", "sessionStorage"], "only in this page’s address"],
]) {
  test(`with ${full.join(" and ")} full, the newest copy wins`, async ({ page, context, site }) => {
    const game = await editor(page, site);
    await game.drag([0, 0], [1, 0]);
    await page.evaluate(fillStorage, full);
    // This outgrows the room that the steps to undo give up.
    await page.getByLabel("Width").fill("200");
    await page.getByLabel("Name").fill("Far & wide");
    await game.press("Text");
    const draft = `x${await game.text.inputValue()}`;
    await game.text.fill(draft);
    await expect(notice(page)).toContainText(warning);
    const drawn = await game.rows();
    expect(drawn[0]).toHaveLength(200);

    await game.reload();
    expect(await game.rows()).toEqual(drawn);
    await expect(game.text).toHaveValue(draft);
    await expect(page.getByLabel("Name")).toHaveValue("Far & wide");
    await expect(notice(page)).toContainText(warning);

    const other = await context.newPage();
    const bookmarked = await playground(other, site, await drawingAddress(page));
    expect(await bookmarked.rows()).toEqual(drawn);
    await other.close();

    await page.evaluate(() => localStorage.removeItem("filler0"));
    await game.press("Discard this text");
    await expect(notice(page)).toBeEmpty();
    expect(await storedDrawings(page)).toMatchObject([{ title: "Far & wide", rows: drawn }]);
  });
}

test("without storage, the address holds every stroke at once", async ({ page, site }) => {
  await page.addInitScript(forbidStorage);
  const game = await editor(page, site);
  await game.drag([0, 0], [2, 0]);
  await expect(notice(page)).toContainText("only in this page’s address");
  for (const key of ["ArrowDown", "o", "ArrowRight", "o"]) await page.keyboard.press(key);
  await game.reload();
  expect((await game.rows()).slice(0, 2)).toEqual(["###.......", "..oo......"]);
});

test("an old address does not bring back an old version", async ({ page, site }) => {
  const game = await editor(page, site);
  await game.drag([0, 0], [2, 0]);
  const old = `${await drawingAddress(page)}&edited=5`;
  await game.drag([0, 1], [2, 1]);
  const drawn = await game.rows();
  await page.goto("about:blank");
  expect(await (await playground(page, site, old)).rows()).toEqual(drawn);
});

test("tiles painted while the text has a stray letter stay when it goes", async ({
  page,
  site,
}) => {
  const game = await editor(page, site);
  await game.press("Text");
  await game.text.press("Control+Home");
  await page.keyboard.type("x");
  await game.drag([3, 0], [5, 0]);
  await game.press("Start");
  await game.drag([2, 3], [2, 3]);
  await page.getByLabel("Width").fill("11");
  await page.keyboard.press("Enter");
  await game.reload();
  await game.text.press("Control+Home");
  await page.keyboard.press("Delete");
  const rows = ["...###.....", "...........", "...........", "..S.o...G..", "##########."];
  expect(await game.rows()).toEqual(rows);
  await expect(game.text).toHaveValue(rows.join("\n"));
});

for (const [name, mended, expected] of [
  ["a tile", STROLL.with(1, "o........."), ["..........", "o.........", "...##....."]],
  ["a row on top", ["o.........", ...STROLL], ["o.........", ...STROLL.slice(0, 2), "...##....."]],
  ["a row below", [...STROLL, "##......##"], [...STROLL.slice(0, 2), "...##....."]],
  ["another level", ["......", "......", "S....G", "======"], ["......", "......", "S....G"]],
]) {
  test(`painted tiles meet text that has gained ${name}`, async ({ page, site }) => {
    const game = await editor(page, site);
    await game.press("Text");
    await game.text.fill(`x${mended.join("\n")}`);
    await game.drag([3, 2], [4, 2]);
    await game.text.fill(mended.join("\n"));
    expect(await game.rows()).toEqual([...expected, ...mended.slice(expected.length)]);
  });
}

test("Undo and Redo outlast a reload and another drawing", async ({ page, site }) => {
  const game = await editor(page, site);
  await game.drag([0, 0], [2, 0]);
  const drawn = await game.rows();
  await page.getByLabel("Name").fill("Caves");
  await game.press("Text");
  await game.text.fill("S.G\n###");
  await game.press("Coin");
  await game.reload();
  await expect(game.button("Coin")).toHaveAttribute("aria-pressed", "true");
  await game.press("Undo");
  expect(await game.rows()).toEqual(drawn);

  await game.press("New from…");
  await game.press("A bare floor");
  await game.board.press("o");
  await page.goBack();
  await expect(page.getByLabel("Name")).toHaveValue("Caves");
  await game.press("Undo");
  await expect(page.getByLabel("Name")).toHaveValue("My level 1");
  await game.press("Undo");
  expect(await game.rows()).toEqual(STROLL);
  await game.reload();
  for (let count = 0; count < 3; count++) await game.press("Redo");
  expect(await game.rows()).toEqual(["S.G", "###"]);
});

test("arrow keys on New from… and in its menu replace nothing", async ({ page, site }) => {
  const game = await editor(page, site);
  await game.drag([0, 0], [2, 0]);
  const drawn = await game.rows();
  await game.button("New from…").focus();
  for (const key of ["ArrowDown", "Enter", "ArrowDown", "ArrowRight", "Escape"]) {
    await page.keyboard.press(key);
  }
  expect(await game.rows()).toEqual(drawn);
  await game.press("Undo");
  expect(await game.rows()).toEqual(STROLL);
});

test("a deleted drawing stays in the bin until that is emptied", async ({ page, site }) => {
  const game = await editor(page, site);
  await game.drag([0, 0], [2, 0]);
  const drawn = await game.rows();
  await page.keyboard.press("l");
  await game.press("Delete My level 1");
  await game.press("Close");
  await game.reload();
  expect(await storedDrawings(page)).toEqual([]);
  await page.keyboard.press("l");
  await game.press("Put back My level 1");
  await expect(page.getByRole("button", { name: /^My level 1/ })).toBeFocused();
  expect(await storedDrawings(page)).toMatchObject([{ rows: drawn }]);

  await game.press("Delete My level 1");
  await game.button("Empty the bin…").dblclick();
  await game.press("Keep");
  await expect(game.button("Put back My level 1")).toBeVisible();
  await game.press("Empty the bin…");
  await game.press("Delete for good");
  await expect(page.getByRole("button", { name: /My level/ })).toHaveCount(0);
  expect(await page.evaluate(() => localStorage.length)).toBe(0);
});

test("two tabs work on one drawing, with one history", async ({ page, context, site }) => {
  const first = await editor(page, site);
  await first.drag([0, 0], [1, 0]);
  const second = await editor(await context.newPage(), site, await drawingAddress(page));
  await second.drag([0, 1], [1, 1]);
  await expect.poll(first.rows).toEqual(await second.rows());
  await first.drag([5, 0], [6, 0]);
  const rows = ["##...##...", "##........", ...STROLL.slice(2)];
  await expect.poll(second.rows).toEqual(rows);
  expect(await storedDrawings(page)).toMatchObject([{ rows }]);
  await expect(second.button("Undo")).toHaveAttribute("aria-disabled", "false");
  await second.press("Undo");
  await second.press("Undo");
  await expect.poll(first.rows).toEqual(STROLL.with(0, "##........"));
});

test("a tab that missed another's change keeps both versions", async ({ page, context, site }) => {
  await page.addInitScript(() => addEventListener("storage", (e) => e.stopImmediatePropagation()));
  const first = await editor(page, site);
  await first.drag([0, 0], [1, 0]);
  const second = await editor(await context.newPage(), site, await drawingAddress(page));
  await second.drag([0, 1], [1, 1]);
  await expect.poll(() => storedDrawings(page)).toMatchObject([{ rows: await second.rows() }]);
  await first.drag([5, 0], [6, 0]);
  await expect(notice(page)).toContainText("Both are kept");
  const kept = (await storedDrawings(page)).map(({ title, rows }) => [title, rows[0], rows[1]]);
  expect(kept.sort((a, b) => a[0].length - b[0].length)).toEqual([
    ["My level 1", "##........", "##........"],
    ["My level 1, version 2", "##...##...", ".........."],
  ]);
});

test("a level's link has its name, and everyone who is on screen", async ({ page, site }) => {
  const game = await editor(page, site);
  await page.getByLabel("Name").fill("<b>Tom & Jerry #1");
  await game.press("Play");
  await game.press("Everyone at once");
  await game.press("Share");
  const link = await page.getByRole("textbox", { name: "Link" }).inputValue();
  await page.goto("about:blank");
  await playground(page, site, new URL(link).hash);
  await game.reload();
  await expect(page.locator("#level .name")).toHaveText("<b>Tom & Jerry #1");
  expect(await game.lanes()).toHaveLength(5);
});

test("of 1,000 drawings from an earlier release, the picker draws those in view", async ({
  page,
  site,
}) => {
  const game = await playground(page, site);
  await page.evaluate((rows) => {
    for (let number = 1000; number < 2000; number++) {
      const record = JSON.stringify({ title: `Old ${number}`, rows, version: 1 });
      localStorage.setItem(`hold-to-jump.drawing.a${number}`, record);
    }
  }, STROLL);
  await page.keyboard.press("l");
  await expect(page.locator(".level-button", { hasText: /^Old/ })).toHaveCount(1000);
  expect(await page.locator("dialog .map").count()).toBeLessThan(100);
  const oldest = page.locator(".level-button").last();
  await oldest.scrollIntoViewIfNeeded();
  await expect(oldest).toContainText("Old 1000One of your own.No time yet");
  await oldest.click();
  expect(await game.rows()).toEqual(STROLL);
  await page.keyboard.press("l");
  await expect(oldest).toBeInViewport();
  await page.keyboard.press("Escape");
  await game.press("Edit");
  await page.getByRole("application").press("Delete");
  await page.getByLabel("Name").fill("Renamed");
  expect(await storedDrawings(page)).toHaveLength(1000);
});
