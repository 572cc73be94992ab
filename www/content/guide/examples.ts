/** The guide's live examples. */

import { widget } from "../kit/figure";

let count = 0;

/** Gives each element in an example what the essay's figures have: its room, and a still. */
export const reserveRoom = (html: string) =>
  html.replace(/<hold-to-jump (.*?)><\/hold-to-jump>/gs, (_, attributes: string) => {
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
