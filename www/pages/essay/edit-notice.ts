/** The line under a figure that says it holds the reader's edits, with Reset and its Undo. */

import type { HoldToJumpElement } from "../../element/element";
import { h, setText } from "../../lib/dom";
import type { FigureWork, Parts } from "../../lib/figure-work";
import { type Lifetime, lifetimeWarning } from "../../lib/record-store";
import type { KeptScene } from "./kept-scene";

/** What the last Reset took away, and when. */
type Taken = { parts: Parts; at: number };

const TAKEN = "taken";
/** After this many milliseconds, a figure that was reset looks like any other. */
const OFFER_LASTS = 24 * 60 * 60 * 1000;
const SHORTEST_FIRST: Lifetime[] = ["page", "tab"];

/** Returns the function that brings the line up to date. Until there is an edit, it adds nothing. */
export function noticeEdits(widget: HoldToJumpElement, work: FigureWork, scene: KeptScene) {
  const words = h("span", { role: "status" });
  const button = h("button", { click: () => widget.ready.then(act, () => {}) });
  const line = h("p", {}, words, " ", button);
  const element = h("div", { class: "edits if-playable" }, line);

  const edits = () => Object.entries(work.parts()).filter(([, { isEdit }]) => isEdit);
  const taken = () => {
    const { parts, at = 0 } = (work.get(TAKEN) ?? {}) as Partial<Taken>;
    return Date.now() - at < OFFER_LASTS ? parts : undefined;
  };

  function act(): void {
    const parts = edits();
    if (parts.length === 0) {
      // Another tab hears of the parts in this order, and a panel needs its scene first.
      const { scene, ...others } = taken() ?? {};
      work.replace({ ...(scene && { scene }), ...others, [TAKEN]: undefined });
      return;
    }
    work.set(TAKEN, { parts: Object.fromEntries(parts), at: Date.now() } satisfies Taken, false);
    scene.reset();
    work.replace(Object.fromEntries(edits().map(([name]) => [name, undefined])));
  }

  function describeEdits(): string {
    if (scene.isRefused)
      return "Your changes don’t open in this version of the figure. They are still stored.";
    if (scene.isOutdated)
      return "This holds your changes. Reset shows a newer version of the figure.";
    return "Your changes are kept.";
  }

  function show(): void {
    const lifetimes = work.edits();
    const isEdited = lifetimes.length > 0;
    if (!isEdited && !taken()) {
      element.remove();
      return;
    }
    const shortest = SHORTEST_FIRST.find((lifetime) => lifetimes.includes(lifetime));
    const warning = shortest && lifetimeWarning("your changes", shortest);
    setText(words, isEdited ? (warning ?? describeEdits()) : "Back as it began.");
    setText(button, isEdited ? "Reset" : "Undo reset");
    element.classList.toggle(
      "at-length",
      isEdited && Boolean(warning || scene.isRefused || scene.isOutdated),
    );
    if (element.isConnected) return;
    (widget.closest("figure")?.querySelector("figcaption") ?? widget).after(element);
  }

  work.hasNotice = true;
  work.watch(show);
  show();
  return show;
}
