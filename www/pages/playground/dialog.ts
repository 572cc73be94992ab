/** A menu that covers the game. */

import { h } from "../../lib/dom";
import { iconButton } from "./buttons";
import { steerByArrows } from "./menus";

/** Opens a dialog, which leaves the page when it is closed. It starts on whatever is `aria-current`. */
export function openDialog(title: string, ...contents: (Node | false)[]): HTMLDialogElement {
  const close = iconButton("Close", "close", () => dialog.close());
  const heading = h("div", { class: "heading" }, h("h2", {}, title), close);
  const dialog = h("dialog", { "aria-label": title }, h("div", {}, heading, ...contents));
  dialog.addEventListener("click", ({ target }) => target === dialog && dialog.close());
  dialog.addEventListener("close", () => dialog.remove());
  steerByArrows(dialog);
  document.body.append(dialog);
  dialog.showModal();
  dialog.querySelector<HTMLElement>("[aria-current=true]")?.focus();
  return dialog;
}

export const dialogOnShow = (): HTMLDialogElement | null => document.querySelector("dialog[open]");
