/** Each game's rule as pseudo-code, with the acting line lit. */

import { h, inked } from "../../lib/dom";
import type { Control } from "./control";

export function code(): Control {
  const element = h("div", { class: "code" });
  let listings: { lane: number; lines: HTMLElement[] }[] = [];
  return {
    element,
    showScene({ lanes }) {
      listings = [];
      element.replaceChildren();
      // Two lanes of one model are there to be compared, line by line.
      const pair = lanes.length === 2 && lanes[0]?.model.id === lanes[1]?.model.id;
      element.classList.toggle("pair", pair);
      lanes.forEach(({ code, title, ink }, lane) => {
        // Lanes that share their rules share the first one's listing.
        if (lanes.findIndex((other) => other.code === code) < lane) return;
        const others = lanes[1 - lane]?.code.split(/\r?\n/);
        const lines = code
          .trimEnd()
          .split(/\r?\n/)
          .map((text, index) => {
            const differs = pair && others?.[index] !== text;
            const line = h("code", {}, differs ? h("b", {}, text) : text.trim());
            line.style.setProperty("--indent", String(text.search(/\S/)));
            return line;
          });
        listings.push({ lane, lines });
        element.append(
          inked(h("div", { class: "listing", part: "code" }, h("b", {}, title), ...lines), ink),
        );
      });
    },
    showStatus({ readings }) {
      for (const { lane, lines } of listings) {
        lines.forEach((line, index) => {
          const current = String(index === readings[lane]?.line);
          if (line.ariaCurrent !== current) line.ariaCurrent = current;
        });
      }
    },
  };
}
