/** The four numbers that make a jump, as they change. */

import { formatNumber, h, inked, setText } from "../../lib/dom";
import type { Control } from "./control";

const CHANGING = ["gravity", "speed", "height"] as const;

export function numbers(): Control {
  const table = h("table");
  let cells: HTMLElement[][] = [];
  return {
    element: h("div", { class: "numbers", part: "numbers" }, table),
    showScene({ lanes }) {
      const unit = lanes.every(({ model }) => model.unit === "px") ? "px" : "units";
      const heading = (name: string, per: string) =>
        h("th", { scope: "col" }, name, h("small", {}, unit + per));
      cells = lanes.map(() => CHANGING.map(() => h("td")));
      const rows = lanes.map(({ launch, title, ink }, index) => {
        const name = h("th", { scope: "row" }, inked(h("b", {}, title), ink));
        return h(
          "tr",
          {},
          name,
          h("td", {}, launch === undefined ? "–" : formatNumber(launch)),
          ...(cells[index] ?? []),
        );
      });
      const headings = [
        heading("Launch", "/frame"),
        heading("Gravity", "/frame²"),
        heading("Speed", "/frame"),
        heading("Height", ""),
      ];
      table.replaceChildren(h("tr", {}, h("td"), ...headings), ...rows);
    },
    showStatus({ readings }) {
      cells.forEach((row, lane) => {
        CHANGING.forEach((name, column) => {
          setText(row[column] as Node, formatNumber(readings[lane]?.[name] ?? 0));
        });
      });
    },
  };
}
