/** The Embed dialog's choices of where the figure goes, and in what form. */

import { h } from "../../../lib/dom";
import { checkbox, field, select } from "../../../lib/fields";
import type { Format } from "../image-request";
import { type Form, PLATFORMS, type Platform } from "./platforms";
import type { Settings } from "./settings";

const FORMATS = { png: "PNG", gif: "animated GIF", svg: "SVG", card: "1200 × 630 card" };

export function platformForm(change: (some: Partial<Settings>) => void) {
  // Each platform begins with what suits it best.
  const platforms = select(
    PLATFORMS.map(({ name }) => [name]),
    (platform) => change({ platform, form: "", format: "" }),
  );
  const tabs = h("div", { class: "tabs", role: "radiogroup", "aria-label": "Form" });
  const formats = select([], (format) => change({ format }));
  const formatField = field("Format", formats);
  const sizing = checkbox((sizesItself) => change({ sizesItself }));
  const sizingField = h(
    "label",
    { class: "field" },
    sizing,
    "Add a script, so that it sizes itself",
  );
  let builtFor: Platform | undefined;

  function build(platform: Platform): void {
    builtFor = platform;
    const tab = (form: Form) => {
      const radio = { type: "radio", name: "form", value: form, change: () => change({ form }) };
      return h("label", {}, h("input", radio), form);
    };
    tabs.replaceChildren(...platform.forms.map(tab));
    tabs.hidden = platform.forms.length === 1;
    formats.replaceChildren(
      ...platform.formats.map((value) => h("option", { value }, FORMATS[value])),
    );
  }

  return {
    element: h(
      "div",
      { class: "buttons" },
      field("Platform", platforms),
      tabs,
      formatField,
      sizingField,
    ),
    /** Shows the settings, and returns what they come to. */
    show(settings: Settings) {
      const platform = (PLATFORMS.find(({ name }) => name === settings.platform) ??
        PLATFORMS[0]) as Platform;
      const form = (platform.forms.find((it) => it === settings.form) ?? platform.forms[0]) as Form;
      const format = (platform.formats.find((it) => it === settings.format) ??
        platform.formats[0]) as Format;
      if (platform !== builtFor) build(platform);
      [platforms.value, formats.value, sizing.checked] = [
        platform.name,
        format,
        settings.sizesItself,
      ];
      for (const radio of tabs.querySelectorAll("input")) radio.checked = radio.value === form;
      [formatField.hidden, sizingField.hidden] = [form !== "Image", form !== "Iframe"];
      return { platform, form, format, sizesItself: settings.sizesItself };
    },
  };
}

export type Destination = ReturnType<ReturnType<typeof platformForm>["show"]>;
