/** A sheet whose contents are fetched when it is first opened. */

import { h } from "../../lib/dom";
import type { CheckedScene } from "../wasm";
import type { Control, Host, Makers } from "./control";
import { reveal, sheet } from "./sheet";

export const lazySheet =
  (title: string, makeContents: Makers[string]) =>
  (host: Host, name: string): Control => {
    const holder = h("div", {
      class: `${name}-sheet`,
      tabindex: 0,
      role: "group",
      "aria-label": title,
    });
    const element = sheet(title, holder);
    let latest: CheckedScene;
    let contents: Control | undefined;
    element.addEventListener("toggle", () => {
      if (contents) return;
      contents = makeContents(host, "");
      contents.showScene?.(latest);
      holder.append(contents.element);
      // It grows as its contents arrive.
      new ResizeObserver(() => reveal(element)).observe(holder);
    });
    return {
      element,
      showScene(checked) {
        latest = checked;
        contents?.showScene?.(checked);
      },
    };
  };
