import { expect, PHONE, test } from "./support/fixtures.js";
import { editor, playground, STROLL } from "./support/playground.js";
import { swipe } from "./support/swipe.js";

test("the editor and the route finder load only on use", async ({ page, site }) => {
  const fetched = [];
  page.on("request", (request) => fetched.push(request.url()));
  await playground(page, site);
  expect(fetched.filter((url) => /draw|route/.test(url) || !url.startsWith(site.url))).toEqual([]);
});

test("a drag is one step to undo, and the level plays at once", async ({ page, site }) => {
  const game = await editor(page, site);
  await game.press("Coin");
  await game.drag([0, 3], [6, 3]);
  expect((await game.rows())[3]).toBe("oSooooo.G.");
  await page.keyboard.press("Control+z");
  expect(await game.rows()).toEqual(STROLL);
  await game.press("Redo");
  await game.press("Start");
  await game.drag([5, 3], [2, 3]);
  expect((await game.rows())[3]).toBe("o.Soooo.G.");
  await game.press("Play");
  await expect(game.widget.locator(".frame.active")).toBeVisible();
  await game.stroll();
  await expect(game.card).toContainText("4 of 5");
  await game.press("Keep drawing");
  await expect(game.board).toBeFocused();
});

test("tiles are painted and the size changed by keyboard", async ({ page, site }) => {
  const game = await editor(page, site);
  for (const key of [
    "ArrowUp",
    "2",
    "Shift+ArrowRight",
    "Shift+ArrowRight",
    "Delete",
    "ArrowRight",
    "^",
  ]) {
    await page.keyboard.press(key);
  }
  expect((await game.rows())[2]).toBe(".==.^.....");
  await expect(page.getByText("Row 3, column 5: Spikes")).toBeAttached();
  await page.getByLabel("Height").fill("3");
  await page.getByLabel("Width").fill("12");
  await page.keyboard.press("Enter");
  expect(await game.rows()).toEqual([".==.^.......", ".S..o...G...", "##########.."]);
});

test("bad text is kept, even by a reload, and its place is named", async ({ page, site }) => {
  const game = await editor(page, site);
  await game.press("Text");
  await game.text.fill("....\n.S?G\n####");
  await game.reload();
  await expect(game.text).toHaveValue("....\n.S?G\n####");
  await expect(page.locator("#level-problem")).toContainText(/row 2, column 3/i);
  expect(await game.rows()).toEqual(STROLL);
  await game.press("Go to it");
  await page.keyboard.type("o");
  expect(await game.rows()).toEqual(["....", ".SoG", "####"]);
});

test("a drawing outlasts a reload, another level, a new drawing and a slip of the bin", async ({
  page,
  site,
}) => {
  const game = await editor(page, site);
  await game.drag([0, 0], [2, 0]);
  await game.drag([0, 1], [1, 1]);
  const drawn = await game.rows();
  await game.reload();
  expect(await game.rows()).toEqual(drawn);
  await game.press("New from…");
  await page.getByRole("dialog").locator(".level-button").nth(1).click();
  await game.board.press("ArrowUp");
  await game.board.press("Space");
  await page.keyboard.press("l");
  await expect(page.getByRole("button", { name: /^My level/ })).toHaveCount(2);
  await game.press("Delete My level 1");
  await game.press("Deleted. Put back My level 1");
  await page.getByRole("button", { name: /^My level 1/ }).click();
  expect(await game.rows()).toEqual(drawn);
});

test("a drawing goes to the workbench to be embedded, and comes back", async ({ page, site }) => {
  const game = await editor(page, site);
  await game.press("Share");
  await page.getByRole("link", { name: /^Embed/ }).click();
  await expect(page.getByRole("dialog")).toBeVisible();
  await page.keyboard.press("Escape");
  const rows = page.getByLabel("The level’s rows");
  await expect(rows).toHaveValue(STROLL.join("\n"));
  await rows.fill("S!G\n###");
  await expect(page.locator(".refused[role=alert]")).toContainText(/row 1, column 2/i);
  await rows.fill("S.G\n###");
  await page.getByRole("link", { name: "Draw this level in the playground" }).click();
  await expect(game.board).toBeVisible();
  expect(await game.rows()).toEqual(["S.G", "###"]);
});

test("in the workbench, a level takes the course's place", async ({ page, site }) => {
  await page.goto(`${site.url}workbench.html`);
  const menu = (name) => page.getByRole("combobox", { name });
  await menu("Course").selectOption("gap");
  await menu("Level").selectOption("tour");
  await expect(menu("Course")).toBeHidden();
  await expect(page.getByRole("button", { name: "Restart" })).toBeVisible();
  await menu("Level").selectOption("");
  await expect(menu("Course")).toHaveValue("flat");
});

test.describe("on a phone", () => {
  test.use(PHONE);

  test("a finger paints, or with the Scroll tool scrolls", async ({ page, site }) => {
    const game = await editor(page, site, "#level=tour");
    const before = await game.rows();
    await swipe(page, await game.at(1, 1), { x: 100 });
    const drawn = await game.rows();
    expect(drawn).not.toEqual(before);
    await game.button("Scroll").tap();
    await swipe(page, await game.at(8, 3), { x: -100 });
    expect(await game.board.evaluate((board) => board.scrollLeft)).toBeGreaterThan(80);
    expect(await game.rows()).toEqual(drawn);
  });

  test("two fingers scroll, and paint nothing", async ({ page, site }) => {
    const game = await editor(page, site, "#level=tour");
    const before = await game.rows();
    const client = await page.context().newCDPSession(page);
    const touch = (type, ...xs) =>
      client.send("Input.dispatchTouchEvent", {
        type,
        touchPoints: xs.map((x, id) => ({ x, y: 300, id })),
      });
    await touch("touchStart", 200);
    await touch("touchStart", 200, 280);
    await touch("touchMove", 100, 180);
    await touch("touchEnd");
    await expect.poll(() => game.board.evaluate((board) => board.scrollLeft)).toBeGreaterThan(80);
    expect(await game.rows()).toEqual(before);
  });
});
