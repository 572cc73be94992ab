/** The guide's live examples. */

import { widget } from "../essay/figure.js";

let count = 0;

/**
 * Gives each element in an example what the essay's figures have: its room, and a still.
 * @param {string} html
 */
export const reserveRoom = (html) =>
  html.replace(/<hold-to-jump (.*?)><\/hold-to-jump>/gs, (_, /** @type {string} */ attributes) => {
    const { models, theme, ...fields } = Object.fromEntries(
      [...attributes.matchAll(/(\w+)(?:="(.*?)")?/g)].map(([, name, value]) => [
        name,
        value ?? true,
      ]),
    );
    const id = `example-${++count}`;
    const element = widget(id, { lanes: models, ...fields });
    return `<figure id="figure-${id}">${element.replace(" ", ` theme="${theme ?? "auto"}" `)}</figure>`;
  });
