/** The Embed dialog's choices of how the figure looks: its width and its colours. */

import { h } from "../../../lib/dom";
import { field, select } from "../../../lib/fields";
import type { Form } from "./platforms";
import type { Settings } from "./settings";
import type { Embedding } from "./snippets";

const WIDTHS = [
  ["", "fill the column"],
  ["360", "up to 360 px"],
  ["560", "up to 560 px"],
  ["720", "up to 720 px"],
];
const THEMES = [["page", "my blog’s"], ["auto", "follow the reader"], ["light"], ["dark"]];

export function lookForm(change: (some: Partial<Settings>) => void) {
  const width = select(WIDTHS, (width) => change({ width }));
  const theme = select(THEMES, (theme) => change({ theme }));
  const paper = h("input", { type: "color", change: () => change({ paper: paper.value }) });
  const text = h("input", { type: "color", change: () => change({ text: text.value }) });
  // If it waited for the box to be left, the snippet would be replaced under a click on Copy.
  const input = () => change({ font: font.value });
  const font = h("input", { type: "text", placeholder: "Georgia, serif", input });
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
    /** Shows the settings that `form` needs, and returns what they say. */
    show(settings: Settings, form: Form): Pick<Embedding, "theme" | "look" | "widest"> {
      for (const [name, control] of Object.entries({ width, theme, paper, text, font })) {
        const value = String(settings[name as keyof Settings]);
        if (control.value !== value) control.value = value;
      }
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
