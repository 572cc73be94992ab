import { h, setText } from "./dom";

/** Text to take away, with a button that copies it, or selects it where the clipboard is forbidden. */
export function copyable(name: string, text: string, rows = 1): HTMLElement {
  const area = h(
    "textarea",
    { readonly: true, rows, "aria-label": name, spellcheck: "false" },
    text,
  );
  const result = h("span", { role: "status" });
  const copy = async () => {
    area.select();
    try {
      await navigator.clipboard.writeText(text);
      setText(result, "Copied.");
    } catch {
      setText(result, "It is selected: copy it with Ctrl+C or ⌘C.");
    }
  };
  const button = h(
    "button",
    { class: rows > 1 && "primary", click: copy },
    `Copy ${name.toLowerCase()}`,
  );
  return h("div", { class: "copyable" }, area, h("div", { class: "buttons" }, button, result));
}
