/** www/custom-elements.json is kept by hand. These hold it to the element and to the docs. */

import { readFileSync } from "node:fs";
import { expect, test } from "./support/fixtures.js";
import { panels } from "./support/panels.js";

const read = (file) => readFileSync(file, "utf8");
const [{ declarations, path }] = JSON.parse(read("www/custom-elements.json")).modules;
const [element] = declarations;
const names = (list) => list.map(({ name }) => name).sort();

test("the package ships the manifest, which names the package's module", () => {
  const { customElements, exports } = JSON.parse(read("package.json"));
  expect(read(customElements)).toBe(read("www/custom-elements.json"));
  expect(`./${path}`).toBe(exports["."].default);
});

/** The table under a heading of docs/embedding.md, as the meaning of each name. */
function documented(heading) {
  const lines = read("docs/embedding.md").split(/\r?\n/);
  const rest = lines.slice(lines.indexOf(`### ${heading}`) + 1);
  const end = rest.findIndex((line) => line.startsWith("#"));
  const rows = rest.slice(0, end).filter((line) => line.startsWith("| `"));
  return Object.fromEntries(
    rows.flatMap((row) => {
      const [cell, meaning] = row.slice(2, -2).split(" | ");
      return cell.split(", ").map((name) => [name.replaceAll("`", ""), meaning]);
    }),
  );
}

test("the manifest says what the docs say", () => {
  const tables = {
    Attributes: element.attributes,
    Members: element.members,
    Events: element.events,
    "Custom properties": element.cssProperties,
    Parts: element.cssParts,
  };
  for (const [heading, list] of Object.entries(tables)) {
    const rows = list.map(({ name, kind, description }) => [
      kind === "method" ? `${name}()` : name,
      description,
    ]);
    expect(Object.fromEntries(rows), heading).toEqual(documented(heading));
  }
});

test("the manifest lists every attribute, member, part and colour", async ({ page, open }) => {
  const scenes = [
    { lanes: [{ model: "designer", sliders: ["height"] }], show: panels.map(({ name }) => name) },
    { lanes: "kof kof", layout: "overlay", activity: "duel" },
    { activity: "quiz" },
    { activity: "gaps" },
    { level: "tour", loop: true },
  ];
  await open(
    scenes
      .map((scene) => `<hold-to-jump scene='${JSON.stringify(scene)}'></hold-to-jump>`)
      .join(""),
  );
  const actual = await page.evaluate(async ({ name, tagName }) => {
    const type = customElements.get(tagName);
    const members = Object.entries(Object.getOwnPropertyDescriptors(type.prototype))
      .filter(([name]) => name !== "constructor" && !name.endsWith("Callback"))
      .map(([name, { get }]) => `${name} ${get ? "field" : "method"}`);
    const isExported = (await import("./hold-to-jump.js"))[name] === type;
    return { attributes: type.observedAttributes.toSorted(), members: members.sort(), isExported };
  }, element);
  expect(actual).toEqual({
    attributes: names(element.attributes),
    members: element.members.map(({ name, kind }) => `${name} ${kind}`).sort(),
    isExported: true,
  });

  const inks = [...Object.keys(JSON.parse(read("www/lib/palette.json"))), "font", "radius"];
  expect(names(element.cssProperties)).toEqual(inks.map((ink) => `--htj-${ink}`).sort());
  const parts = await page.locator("hold-to-jump").evaluateAll(async (all) => {
    await Promise.all(all.map((widget) => widget.ready));
    return all.flatMap((widget) =>
      [...widget.shadowRoot.querySelectorAll("[part]")].map((e) => e.part.value),
    );
  });
  expect(names(element.cssParts)).toEqual([...new Set([...parts, "error"])].sort());
  expect(names(element.events)).toEqual(["error", "landed", "ready"]);
});
