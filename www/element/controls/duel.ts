/** A duel's three moves, the rival's choice, and the result in words. */

import { h, menu, setText } from "../../lib/dom";
import type { Control, Host } from "./control";
import { holdButton, lightUp } from "./pad";

export function duel(host: Host): Control {
  const buttons = [
    holdButton(host, "J", "Space", "Hop", "1:J"),
    holdButton(host, "R", "KeyD", "Punch", "1:R"),
    holdButton(host, "D", "KeyS", "Kick", "1:D"),
  ];
  const rival = menu(["hop", "punch", "kick", "surprise"], () =>
    host.edit((scene) => {
      scene.rival = rival.value;
    }),
  );
  const verdict = h("p", { class: "verdict" });
  return {
    element: h(
      "div",
      { class: "row duel", part: "duel" },
      ...buttons,
      h("label", {}, "Rival's move", rival),
      verdict,
    ),
    showScene({ scene }) {
      rival.value = scene.rival ?? "hop";
    },
    showStatus(status) {
      lightUp(buttons, status);
      // The last result stays until there is a new one, so the layout holds still.
      if (status.summary !== undefined) setText(verdict, status.summary || "Make your move.");
    },
  };
}
