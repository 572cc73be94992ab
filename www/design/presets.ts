/** Our presets for `curves` and the reader's own: a menu, and a dialog that saves, deletes and shares. */

import { linkTo } from "../editor/link";
import { Message } from "../editor/message";
import type { Subject } from "../editor/subject";
import { tune } from "../element/controls/param";
import { h, messageOf } from "../element/dom";
import type { Params } from "../element/types";
import { copyable } from "../shared/copy";
import { modal } from "./modal";
import { type Preset, readPresets, writePreset } from "./preset-store";
import BUILT_IN from "./presets.json";

const isBuiltIn = (name: string) => Object.hasOwn(BUILT_IN, name);

export function presets(subject: Subject): HTMLElement[] {
  const menu = h("select", { "aria-label": "Preset", change: load });
  const name = h("input", { type: "text", maxlength: 80, input: showLink });
  const [result, link] = [new Message(), h("div")];
  let listed: Preset[] = [];

  /** Fills the menu afresh, and tells `message` of any damage that is found. */
  function list(selected: string, message: Message): void {
    listed = Object.entries(BUILT_IN).map(([name, params]) => ({ name, params }));
    try {
      const { presets, wasDamaged } = readPresets();
      listed.push(...presets);
      if (wasDamaged) message.say(describeDamage(presets.length));
    } catch {
      // Storage may be forbidden here. Saving says so; until then, ours are enough.
    }
    menu.replaceChildren(
      h("option", { value: "" }, "Presets…"),
      ...listed.map(({ name }) => h("option", { value: name }, name)),
    );
    menu.value = selected;
  }

  function load(): void {
    const preset = listed.find(({ name }) => name === menu.value);
    if (!preset) return;
    const label = subject.lane.label;
    const showLabel = () => {
      menu.value = listed.find(({ name }) => name === label)?.name ?? "";
    };
    const apply = () =>
      subject.edit((lane) => {
        // Ours are only a jump's shape, so the reader's running and forgiveness stay.
        if (!isBuiltIn(preset.name)) lane.params = {};
        tune(lane, { curvesAre: "gravity", fallFrom: "takeOff", ...preset.params });
        lane.label = preset.name;
      });
    if (subject.undoably(`Loaded “${preset.name}”.`, apply, showLabel)) return;
    subject.say(`“${preset.name}” can't be loaded. ${subject.message.words}`, true);
    showLabel();
  }

  function showLink(): void {
    const lanes = [{ ...subject.lane, label: name.value }];
    const { version } = subject.checked.scene;
    const scene = { version, lanes, show: ["curves", "height", "speed", "export"] };
    link.replaceChildren(copyable("Link", linkTo("workbench", scene)));
  }

  /** Runs a change to the store, and says why if it fails. */
  function attempt(change: () => void): boolean {
    try {
      result.say("");
      change();
      return true;
    } catch (error) {
      result.say(describeFailure(error), true);
      return false;
    }
  }

  /** Saves `params` under the typed name, or with none deletes it. */
  function store(params?: Params): void {
    const wanted = name.value.trim();
    if (!wanted) throw new Error("Type the preset's name first.");
    if (isBuiltIn(wanted)) throw new Error(`“${wanted}” is built in. Type a name of your own.`);
    const put = (params?: Params) => {
      list(menu.value, result);
      const replaced = writePreset(wanted, params);
      list(params ? wanted : "", result);
      return replaced;
    };
    const old = put(params);
    if (old) {
      const words = `“${wanted}” is ${params ? "saved over the one you had" : "deleted"}.`;
      result.offerUndo({ words, undo: () => attempt(() => put(old)) });
    } else if (params) {
      result.say(`“${wanted}” is saved in this browser. ${result.words}`.trim());
    } else {
      throw new Error(`You have no preset called “${wanted}”.`);
    }
  }

  const buttons = [
    h("button", { click: () => attempt(() => store(subject.lane.params ?? {})) }, "Save"),
    h("button", { click: () => attempt(store) }, "Delete"),
  ];
  const dialog = modal(
    "Your preset",
    h("div", { class: "row" }, h("label", {}, "Name", name), ...buttons),
    result.element,
    link,
  );
  const open = () => {
    name.value = isBuiltIn(menu.value) ? "" : menu.value || (subject.lane.label ?? "");
    result.say("");
    list(menu.value, result);
    showLink();
    dialog.showModal();
  };
  list("", subject.message);
  return [menu, h("button", { click: open }, "Save or share"), dialog];
}

function describeDamage(kept: number): string {
  const start = "The presets saved in this browser were damaged.";
  if (kept === 0)
    return `${start} None could be read, so they are set aside. You can save new ones.`;
  return `${start} The ${kept} that could be read ${kept > 1 ? "are" : "is"} in the menu, and the rest is set aside.`;
}

function describeFailure(error: unknown): string {
  if (!(error instanceof DOMException)) return messageOf(error);
  return error.name === "QuotaExceededError"
    ? "This browser has no room left for this site. Delete a preset, or keep the link instead."
    : "This page may not store anything. Keep the link instead.";
}
