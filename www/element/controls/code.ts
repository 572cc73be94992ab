/** Each game's rule as pseudo-code, with the acting line lit. */

import { h, inked } from "../dom";
import type { Control } from "./control";

export function code(): Control {
  const element = h("div", { class: "code" });
  let listings: { lane: number; lines: HTMLElement[] }[] = [];
  return {
    element,
    showScene({ lanes }) {
      listings = [];
      element.replaceChildren();
      lanes.forEach(({ code, title, ink }, lane) => {
        // Lanes that share their rules share the first one's listing.
        if (lanes.findIndex((other) => other.code === code) < lane) return;
        const lines = code.split("\n").map((text) => {
          const line = h("code", {}, text.trim());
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
