/** The ways a track comes in: chosen, dropped, pasted, or filmed by us. It never leaves the browser. */

import { filmMystery } from "#bindings/jump-measure-wasm.js";
import { h, setText } from "../element/dom";

/** One byte more than the limit is enough for Rust to see what it is, and refuse it. */
const MOST_BYTES = 20 * 1024 * 1024 + 1;

/** `open` returns whether the track was accepted. Files may be dropped anywhere on `zone`. */
export function source(zone: HTMLElement, open: (bytes: Uint8Array) => boolean) {
  const about = h("b");
  let secret = "";
  const accept = (bytes: Uint8Array, name: string, game = "") => {
    if (!open(bytes)) return;
    secret = game;
    reveal.hidden = !game;
    setText(about, name);
  };
  const fromText = (text: string, name: string, game?: string) =>
    accept(new TextEncoder().encode(text), name, game);
  const fromFile = async (file?: File) =>
    file && accept(new Uint8Array(await file.slice(0, MOST_BYTES).arrayBuffer()), file.name);
  const film = () => {
    const { game, table } = filmMystery(secret);
    fromText(table, "Simulated: one of our models, at 30 pictures a second with noise", game);
  };

  const chooser = h("input", { type: "file", hidden: true });
  chooser.addEventListener("change", async () => {
    await fromFile(chooser.files?.[0]);
    chooser.value = "";
  });
  const pasteBox = h("textarea", {
    rows: 1,
    class: "paste",
    placeholder: "or paste a table here",
    "aria-label": "Paste a table",
  });
  pasteBox.addEventListener("paste", (event) => {
    // A hundred thousand rows would take the box itself many seconds to lay out.
    event.preventDefault();
    fromText(event.clipboardData?.getData("text") ?? "", "Pasted table");
  });
  pasteBox.addEventListener("change", () => fromText(pasteBox.value, "Typed table"));
  zone.addEventListener("dragover", (event) => event.preventDefault());
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    // The workbench would otherwise try to open it as a scene.
    event.stopPropagation();
    const file = event.dataTransfer?.files[0];
    if (file) fromFile(file);
    else fromText(event.dataTransfer?.getData("text") ?? "", "Dropped table");
  });

  const reveal = h(
    "button",
    { click: () => setText(about, `Simulated from our model of ${secret}`) },
    "Who was it?",
  );
  const buttons = [
    h("button", { click: () => chooser.click() }, "Choose or drop a track"),
    pasteBox,
    h("button", { click: film }, "New mystery"),
    reveal,
  ];
  const elements = [
    h("div", { class: "row whole" }, ...buttons, chooser),
    h("p", { class: "whole message", "aria-live": "polite" }, about),
  ];
  return { elements, film };
}
