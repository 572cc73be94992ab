/** The Embed dialog's choices of how the figure looks: its width and its colours. */

import { h } from "../element/dom";
import { field, select } from "../shared/fields";
import type { Form } from "./platforms";
import type { Embedding } from "./snippets";

const WIDTHS = [
  ["", "fill the column"],
  ["360", "up to 360 px"],
  ["560", "up to 560 px"],
  ["720", "up to 720 px"],
];
const THEMES = [["page", "my blog’s"], ["auto", "follow the reader"], ["light"], ["dark"]];

export interface LookForm {
  element: HTMLElement;
  /** Shows the fields that `form` needs, and returns what they say. */
  read(form: Form): Pick<Embedding, "theme" | "look" | "widest">;
}

export function lookForm(change: () => void): LookForm {
  const [width, theme] = [select(WIDTHS, change), select(THEMES, change)];
  const paper = h("input", { type: "color", value: "#ffffff", change });
  const text = h("input", { type: "color", value: "#222222", change });
  const font = h("input", { type: "text", placeholder: "Georgia, serif", change });
  const fontField = field("Font", font);
  const told = h(
    "div",
    { class: "buttons" },
    field("Background", paper),
    field("Text", text),
    fontField,
  );
  const choices = h("div", { class: "buttons" }, field("Width", width), field("Colours", theme));
  return {
    element: h("div", {}, choices, told),
    read(form) {
      // Only what runs in the page itself can see its colours.
      const mustBeTold = theme.value === "page" && form !== "Script" && form !== "Shortcode";
      [told.hidden, fontField.hidden] = [!mustBeTold, form === "Image"];
      return {
        theme: theme.value,
        look: mustBeTold ? { paper: paper.value, text: text.value, font: font.value } : undefined,
        widest: Number(width.value) || undefined,
      };
    },
  };
}
