/** The ways a track or a video comes in: chosen, dropped, pasted, or filmed by us. It never leaves the browser. */

import { filmMystery } from "#bindings/jump-measure-wasm.js";
import { h, setText } from "../../lib/dom";
import { fileChooser } from "../../lib/fields";

export interface Source {
  name: string;
  contents: Blob;
  /** The game that a mystery is of. */
  game?: string;
  /** Whether it is our own video. */
  isSample?: boolean;
  /** Tells a table that has been opened from every other, across reloads and tabs. */
  stamp?: string;
}

export const TYPED = "Typed table";
const SIMULATED = "Simulated: one of our models, at 30 pictures a second with noise";

/** Text that was refused is left in the box to be mended, if it is no longer than this. */
const LONGEST_DRAFT = 50_000;

/**
 * Files may be dropped anywhere on `zone`. `open` returns whether the source opened, and `changed` is
 * called when the reader types or asks who jumped. Call `show` with a source once it has opened.
 */
export function sources(
  zone: HTMLElement,
  open: (source: Source) => Promise<boolean>,
  changed: () => void,
) {
  const about = h("b");
  let [secret, isRevealed] = ["", false];
  const show = ({ name, game = "" }: Source, state = { isRevealed: false, draft: "" }) => {
    [secret, isRevealed] = [game, state.isRevealed];
    reveal.hidden = !game;
    const simulated = isRevealed ? `Simulated from our model of ${game}` : SIMULATED;
    setText(about, game ? simulated : name);
    pasteBox.value = state.draft;
  };
  const fromText = async (text: string, name: string) => {
    if ((await open({ name, contents: new Blob([text]) })) || text.length > LONGEST_DRAFT) return;
    pasteBox.value ||= text;
    changed();
  };
  const fromFile = (file?: File) => file && open({ name: file.name, contents: file });
  const mystery = (): Source => {
    const { game, table } = filmMystery(secret);
    return { name: "Mystery jump", contents: new Blob([table]), game };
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
  pasteBox.addEventListener("change", () => pasteBox.value && fromText(pasteBox.value, TYPED));
  pasteBox.addEventListener("input", changed);
  zone.addEventListener("dragover", (event) => event.preventDefault());
  zone.addEventListener("drop", (event) => {
    event.preventDefault();
    // The workbench would otherwise try to open it as a scene.
    event.stopPropagation();
    const file = event.dataTransfer?.files[0];
    if (file) fromFile(file);
    else fromText(event.dataTransfer?.getData("text") ?? "", "Dropped table");
  });

  const tell = () => {
    isRevealed = true;
    setText(about, `Simulated from our model of ${secret}`);
    changed();
  };
  const reveal = h("button", { hidden: true, click: tell }, "Who was it?");
  const buttons = [
    h("button", { click: () => chooser.click() }, "Choose or drop a track or video"),
    pasteBox,
    h("button", { click: () => open(mystery()) }, "New mystery"),
    reveal,
  ];
  const elements = [
    h("div", { class: "row whole" }, ...buttons, chooser),
    h("p", { class: "whole message", "aria-live": "polite" }, about),
  ];
  return { elements, mystery, show, state: () => ({ isRevealed, draft: pasteBox.value }) };
}
