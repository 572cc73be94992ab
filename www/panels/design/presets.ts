/** Our presets for `curves` and the reader's own: a menu, and a dialog that saves, deletes and shares. */

import { tune } from "../../element/controls/param";
import type { Params } from "../../element/types";
import { copyable } from "../../lib/copy";
import { h } from "../../lib/dom";
import { lifetimeWarning } from "../../lib/record-store";
import { linkTo } from "../editor/link";
import { Message } from "../editor/message";
import { isPaired } from "../editor/pair";
import type { Subject } from "../editor/subject";
import { modal } from "./modal";
import { type Preset, readPresets, watchPresets, writePreset } from "./preset-store";
import BUILT_IN from "./presets.json";

const isBuiltIn = (name: string) => Object.hasOwn(BUILT_IN, name);

const UNREADABLE = "Some presets saved in this browser can’t be read. Their text is left as it is.";

const AS_LANE = { differs: false, name: "" };

export function presets(subject: Subject): { elements: HTMLElement[]; show(): void } {
  const menu = h("select", { "aria-label": "Preset", change: load });
  /** A name that has been typed and not yet saved. */
  let draft = "";
  const keepDraft = subject.keeps("preset-name", { draft }, (kept) => ({ draft } = kept), {
    isEdit: false,
  });
  const setDraft = (typed: string) => {
    draft = typed;
    keepDraft({ draft });
    showLink();
  };
  const name = h("input", { type: "text", maxlength: 80, input: () => setDraft(name.value) });
  const [result, link] = [new Message(), h("div")];
  let listed: Preset[] = [];
  /** The lane's label when the menu last followed it. */
  let shownLabel: string | undefined;
  let isNew = true;

  /** What the menu shows, if that is not the preset that the lane is named after. */
  let other = AS_LANE;
  const keepOther = subject.keeps(
    "preset-menu",
    AS_LANE,
    (kept) => {
      other = kept;
    },
    { isEdit: false },
  );

  function keepMenu(): void {
    const own = listed.find(({ name }) => name === subject.lane.label)?.name ?? "";
    other = menu.value === own ? AS_LANE : { differs: true, name: menu.value };
    keepOther(other);
  }

  /** Fills the menu afresh. Returns whether any saved preset is missing from it. */
  function list(selected = menu.value): boolean {
    const { presets, hasUnreadable } = readPresets();
    listed = [...Object.entries(BUILT_IN).map(([name, params]) => ({ name, params })), ...presets];
    menu.replaceChildren(
      h("option", { value: "" }, "Presets…"),
      ...listed.map(({ name }) => h("option", { value: name }, name)),
      ...(hasUnreadable ? [h("option", { disabled: true }, "Others can’t be read")] : []),
    );
    select(selected);
    return hasUnreadable;
  }

  function select(wanted: string | undefined): void {
    menu.value = listed.find(({ name }) => name === wanted)?.name ?? "";
  }

  function show(): void {
    const { label } = subject.lane;
    if (isNew) select(other.differs ? other.name : label);
    else if (label !== shownLabel) followLabel();
    [shownLabel, isNew] = [label, false];
  }

  function followLabel(): void {
    select(subject.lane.label);
    keepMenu();
  }

  function load(): void {
    const preset = listed.find(({ name }) => name === menu.value);
    if (!preset) return;
    const apply = () =>
      subject.edit((lane) => {
        // Ours are only a jump's shape, so the reader's running and forgiveness stay.
        if (!isBuiltIn(preset.name)) lane.params = {};
        tune(lane, { curvesAre: "gravity", fallFrom: "takeOff", ...preset.params });
        if (!isPaired(lane)) lane.label = preset.name;
      });
    if (subject.undoably(`Loaded “${preset.name}”.`, apply, followLabel)) {
      keepMenu();
      return;
    }
    subject.say(`“${preset.name}” can't be loaded. ${subject.message.words}`, true);
    followLabel();
  }

  function showLink(): void {
    const lanes = [{ ...subject.lane, label: name.value }];
    const { version } = subject.checked.scene;
    const scene = { version, lanes, show: ["curves", "height", "speed", "export"] };
    link.replaceChildren(copyable("Link", linkTo("workbench", scene)));
  }

  /** Saves `params` under the typed name, or with none deletes it. */
  function store(params?: Params): void {
    const wanted = name.value.trim();
    const old = readPresets().presets.find(({ name }) => name === wanted)?.params;
    const refusal =
      (!wanted && "Type the preset's name first.") ||
      (isBuiltIn(wanted) && `“${wanted}” is built in. Type a name of your own.`) ||
      (!params && !old && `You have no preset called “${wanted}”.`);
    if (refusal) {
      result.say(refusal, true);
      return;
    }
    const put = (params: Params | undefined, success = "") => {
      const warning = lifetimeWarning(
        params ? "this preset" : "this change",
        writePreset(wanted, params),
      );
      list(params ? wanted : "");
      keepMenu();
      result.say(warning ? `${warning} The link below lasts.` : success, Boolean(warning));
    };
    put(params, old ? "" : `“${wanted}” is saved in this browser.`);
    setDraft("");
    const words = `“${wanted}” is ${params ? "saved over the one you had" : "deleted"}.`;
    if (old) result.offerUndo({ words, undo: () => put(old) });
  }

  const buttons = [
    h("button", { click: () => store(subject.lane.params ?? {}) }, "Save"),
    h("button", { click: () => store() }, "Delete"),
  ];
  const dialog = modal(
    "Your preset",
    h("div", { class: "row" }, h("label", {}, "Name", name), ...buttons),
    result.element,
    link,
  );
  const open = () => {
    name.value = draft || (isBuiltIn(menu.value) ? "" : menu.value || (subject.lane.label ?? ""));
    result.say(list() ? UNREADABLE : "");
    showLink();
    dialog.showModal();
  };
  list();
  watchPresets(() => list());
  return { elements: [menu, h("button", { click: open }, "Save or share"), dialog], show };
}
