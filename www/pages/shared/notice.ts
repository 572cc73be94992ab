/** The page's one place for messages. */

import { h, messageOf } from "../../lib/dom";
import { capitalised, isAllOf } from "../../lib/refusal";

const place = document.getElementById("notice") as HTMLElement;

export function dismiss(): void {
  place.replaceChildren();
}

function show(role: "alert" | "status", message: string, extra?: HTMLElement): void {
  const close = h("button", { click: dismiss }, "Dismiss");
  place.replaceChildren(h("div", { class: role }, h("p", { role }, message), extra, close));
}

/** Shows a message, and any control that goes with it, until it is dismissed or replaced. */
export function notify(message: string, extra?: HTMLElement): void {
  show("status", message, extra);
}

export function warn(message: string, extra?: HTMLElement): void {
  show("alert", message, extra);
}

/** Runs `action`, and shows its error if it throws. Returns whether it succeeded. */
export function attempt(action: () => void, explain = messageOf): boolean {
  try {
    dismiss();
    action();
    return true;
  } catch (error) {
    warn(explain(error));
    return false;
  }
}

/** Explains a refused file or link. Its fields keep their own names, as they are mended there. */
export const notOpened =
  (source: string) =>
  (error: unknown): string => {
    const isUnreadable = isAllOf(error, "scene") && ["too-large", "damaged"].includes(error.kind);
    return `${source} was not opened. ${isUnreadable ? capitalised(error.problem) : messageOf(error)}`;
  };

/** Such as "Mario, Sonic and Mega Man". */
export const listed = (names: string[]): string => new Intl.ListFormat("en-GB").format(names);
