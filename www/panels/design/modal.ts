import { h } from "../../lib/dom";

export function modal(title: string, ...contents: Node[]): HTMLDialogElement {
  const close = h("button", { click: () => dialog.close() }, "Close");
  const dialog = h(
    "dialog",
    { "aria-label": title },
    h("div", { class: "row title" }, h("b", {}, title), close),
    ...contents,
  );
  // The widget behind must not take this Esc as its own, or these keys as presses.
  dialog.addEventListener("keydown", (event) => event.stopPropagation());
  return dialog;
}
