/** Our presets for `curves`, and the reader's own, which this browser keeps. */

import type { Subject } from "../editor/subject";
import { h } from "../element/dom";
import { packScene } from "../element/pack";
import type { Params } from "../element/types";
import { copyable } from "../shared/copy";
import { modal } from "./modal";
import BUILT_IN from "./presets.json";

/** Holds `{ version: 1, presets: [{ name, params }] }`. Every later release must read it. */
const STORAGE_KEY = "hold-to-jump.presets";

interface Preset {
  name: string;
  params: Params;
}

/** Throws rather than return less than was stored, so that a save never writes over what it can't read. */
function stored(): Preset[] {
  const { version, presets } = JSON.parse(
    localStorage.getItem(STORAGE_KEY) ?? '{"version":1,"presets":[]}',
  );
  if (version === 1 && Array.isArray(presets)) return presets;
  throw new Error("The saved presets are from another version.");
}

export function presets(subject: Subject): HTMLElement[] {
  const menu = h("select", { "aria-label": "Preset" });
  let listed: Preset[] = [];
  function list(selected = ""): void {
    listed = Object.entries(BUILT_IN).map(([name, params]) => ({ name, params }));
    try {
      listed.push(...stored());
    } catch {
      // Storage may be forbidden here. Saving says so; until then, ours are enough.
    }
    menu.replaceChildren(
      h("option", { value: "" }, "Presets…"),
      ...listed.map(({ name }) => h("option", { value: name }, name)),
    );
    menu.value = selected;
  }
  menu.addEventListener("change", () => {
    const preset = listed.find(({ name }) => name === menu.value);
    if (preset)
      subject.edit((lane) => Object.assign(lane, { params: preset.params, label: preset.name }));
  });

  const name = h("input", { type: "text", maxlength: 80 });
  const [result, link] = [h("p", { "aria-live": "polite" }), h("div")];
  const showLink = () => {
    const lanes = [{ ...subject.lane, label: name.value }];
    const scene = packScene({ version: 1, lanes, show: ["curves", "height", "speed", "export"] });
    const site = import.meta.url.slice(0, import.meta.url.lastIndexOf("/"));
    link.replaceChildren(copyable("Link", `${site}/workbench.html#scene=${scene}`));
  };
  const store = (keep: boolean) => {
    const wanted = name.value.trim();
    try {
      if (!wanted || Object.hasOwn(BUILT_IN, wanted)) throw new Error("Give it a name of its own.");
      const others = stored().filter((preset) => preset.name !== wanted);
      const presets = keep
        ? [...others, { name: wanted, params: subject.lane.params ?? {} }]
        : others;
      localStorage.setItem(STORAGE_KEY, JSON.stringify({ version: 1, presets }));
      result.textContent = `${wanted} is ${keep ? "saved in this browser" : "deleted"}.`;
      list(keep ? wanted : "");
    } catch (error) {
      const forbidden = error instanceof DOMException;
      result.textContent = forbidden
        ? "This page may not store anything. Keep the link instead."
        : (error as Error).message;
    }
  };
  name.addEventListener("input", showLink);
  const buttons = [
    h("button", { click: () => store(true) }, "Save"),
    h("button", { click: () => store(false) }, "Delete"),
  ];
  const dialog = modal(
    "Your preset",
    h("div", { class: "row" }, h("label", {}, "Name", name), ...buttons),
    result,
    link,
  );
  const open = () => {
    name.value = Object.hasOwn(BUILT_IN, menu.value)
      ? ""
      : menu.value || (subject.lane.label ?? "");
    result.textContent = "";
    showLink();
    dialog.showModal();
  };
  list();
  return [menu, h("button", { click: open }, "Save or share"), dialog];
}
