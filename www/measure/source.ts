/** The ways a track or a video comes in: chosen, dropped, pasted, or filmed by us. It never leaves the browser. */

import { filmMystery } from "#bindings/jump-measure-wasm.js";
import { h, setText } from "../element/dom";
import { fileChooser } from "../shared/fields";

export interface Source {
  name: string;
  contents: Blob;
  /** The game that a mystery is of. */
  game?: string;
  /** Whether it is our own video. */
  isSample?: boolean;
}

const SIMULATED = "Simulated: one of our models, at 30 pictures a second with noise";

/** Files may be dropped anywhere on `zone`. Call `show` with a source once it has opened. */
export function sources(zone: HTMLElement, open: (source: Source) => void) {
  const about = h("b");
  let secret = "";
  const show = ({ name, game = "" }: Source) => {
    secret = game;
    reveal.hidden = !game;
    setText(about, game ? SIMULATED : name);
    if (name !== "Typed table") pasteBox.value = "";
  };
  const fromText = (text: string, name: string, game?: string) =>
    open({ name, contents: new Blob([text]), game });
  const fromFile = (file?: File) => file && open({ name: file.name, contents: file });
  const film = () => {
    const { game, table } = filmMystery(secret);
    fromText(table, "Mystery jump", game);
  };

  const chooser = fileChooser(fromFile);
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
    { hidden: true, click: () => setText(about, `Simulated from our model of ${secret}`) },
    "Who was it?",
  );
  const buttons = [
    h("button", { click: () => chooser.click() }, "Choose or drop a track or video"),
    pasteBox,
    h("button", { click: film }, "New mystery"),
    reveal,
  ];
  const elements = [
    h("div", { class: "row whole" }, ...buttons, chooser),
    h("p", { class: "whole message", "aria-live": "polite" }, about),
  ];
  return { elements, film, show };
}
