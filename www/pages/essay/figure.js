/** A figure is a scene, its caption, and a still picture for print and for pages without scripts. */

import palette from "../../lib/palette.json" with { type: "json" };
import { checkScene, Export, roomByWidth } from "./engine.js";

/** @typedef {Omit<Partial<import("../../element/types").Scene>, "lanes"> & { lanes?: (string | import("../../element/types").Lane)[] }} Draft */

/** @type {Map<string, string>} The SVG files that the figures refer to, by name. */
export const stills = new Map();

/** @param {Draft} draft */
export const pack = (draft) =>
  Buffer.from(JSON.stringify(checkScene(draft).scene)).toString("base64url");

/**
 * The room that a figure is given before its widget loads, so that the page never shifts.
 * @param {Draft} draft
 */
const reservedHeights = (draft) =>
  `style="${Array.from(roomByWidth(draft), (height, index) => `--h${index}:${height}px`).join(";")}"`;

/** @param {string} text */
const attribute = (text) => text.replaceAll("&", "&amp;").replaceAll('"', "&quot;");

/**
 * @param {string} id
 * @param {Draft} draft
 * @param {string} [attributes] More for the element. By default it reserves its height.
 */
export function widget(id, draft, attributes = reservedHeights(draft)) {
  const still = (/** @type {string} */ name, /** @type {number} */ width) => {
    const picture = new Export(draft, width, palette, "auto");
    const { height, description } = picture;
    const alt = draft.activity === "quiz" ? "Unlabelled jumpers, each with its arc." : description;
    stills.set(`figures/${name}.svg`, picture.still(alt));
    picture.free();
    return { file: `"figures/${name}.svg" width="${width}" height="${height}"`, alt };
  };
  const [wide, narrow] = [still(id, 880), still(`${id}-narrow`, 360)];
  return `<hold-to-jump keys="page" scene="${pack(draft)}" ${attributes}>
    <picture><source media="(max-width: 600px)" srcset=${narrow.file}><img src=${wide.file} loading="lazy" alt="${attribute(wide.alt)}"></picture>
  </hold-to-jump>`;
}

/**
 * A button that gives a figure its full controls and these panels. `figures.ts` works it.
 * @param {string[] | undefined} charts
 */
export const chartsButton = (charts, label = "Charts") =>
  charts
    ? `<button class="charts if-playable" aria-expanded="false" data-charts="${charts.join(" ")}">${label}</button> `
    : "";

/**
 * @param {string} id Links lead to it, and readers' edits are stored under it, so it must never change.
 * @param {Draft & { charts?: string[], chartsLabel?: string }} draft `charts` are the panels that open on request.
 */
export function figure(id, { charts, chartsLabel, ...draft }) {
  const scene = { show: [], ...draft };
  const { lanes, rows } = checkScene(scene);
  // `phone.css` fits a figure that is only a stage and buttons to a phone on its side.
  const isPlain = [rows.lead, rows.tuning, rows.panels, rows.footer].flat().length === 0;
  const fit = isPlain && scene.activity !== "duel" ? ' class="one-screen"' : "";
  const link = `workbench.html#scene=${pack(scene)}`;
  return {
    /** Prose in the colour of one of the figure's lanes. */
    lane: (/** @type {number} */ index, words = lanes[index]?.title) =>
      `<b style="color:var(--${lanes[index]?.ink})">${words}</b>`,
    /** `above` is anything that goes between the figure's top and its widget. */
    withCaption: (/** @type {string} */ caption, above = "") =>
      `<figure id="figure-${id}"${fit}>${above}${widget(id, scene, `data-keeps-work="${id}" ${reservedHeights(scene)}`)}<figcaption>${caption}
      <span class="take-away">${chartsButton(charts, chartsLabel)}<a href="${link}">Workbench</a> <a href="${link}&amp;embed">Embed</a></span></figcaption></figure>`,
  };
}

/**
 * A figure with one button, and each lane's tap and hold already drawn.
 * @param {string} id
 * @param {Parameters<typeof figure>[1]} draft
 */
export const tapAndHold = (id, draft) =>
  figure(id, {
    controls: "jump",
    ghosts: [1, 60],
    charts: ["speed", "code", "playback"],
    ...draft,
  });
