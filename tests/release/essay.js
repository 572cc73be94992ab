import { unpack } from "../browser/support/pack.js";

/** Every id in the essay that `page` shows, and each widget's scene under its figure's id. */
export async function readEssay(page) {
  const anchors = await page.evaluate(() =>
    [...document.querySelectorAll("[id]")].map(({ id }) => id),
  );
  const packed = await page
    .locator("hold-to-jump")
    .evaluateAll((all) =>
      all.map((widget) => [
        widget.closest("figure")?.id ?? "opening",
        widget.getAttribute("scene"),
      ]),
    );
  const scenes = packed.map(([id, scene]) => [id, unpack(scene)]);
  return { anchors, scenes: Object.fromEntries(scenes) };
}
