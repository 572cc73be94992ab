/** The Embed dialog: choose the figure, see it in a post, and take the form that works on a platform. */

import recipes from "#bindings/recipes.js";
import { h, messageOf } from "../element/dom";
import { SceneStore } from "../element/store";
import type { View } from "../element/view";
import { copyable } from "../shared/copy";
import { field, select } from "../shared/fields";
import { offerHostFiles } from "../shared/host-files";
import { listed } from "../shared/notice";
import type { Format } from "../workbench/image-request";
import { figureForm } from "./figure-form";
import { offerImage } from "./image-form";
import { lookForm } from "./look-form";
import { type Form, PLATFORMS, type Platform, recipeFor } from "./platforms";
import { columns } from "./preview";
import { roomFor } from "./room";
import * as snippets from "./snippets";

const FORMATS = { png: "PNG", gif: "animated GIF", svg: "SVG", card: "1200 × 630 card" };
/** A picture can't fill its column, and is this wide unless told. */
const USUAL_COLUMN = 560;

/** Returns the function that opens the dialog. */
export function shareDialog(view: View, bench: Element): () => void {
  const store = new SceneStore(view.wasm, view.store.checked);
  let platform = PLATFORMS[0] as Platform;
  let form: Form = "Script";
  let showing = new AbortController();

  const look = lookForm(show);
  const platforms = select(
    PLATFORMS.map(({ name }) => [name]),
    () => choose(PLATFORMS[platforms.selectedIndex] as Platform),
  );
  const tabs = h("div", { class: "tabs", role: "radiogroup", "aria-label": "Form" });
  const format = select([], show);
  const formatField = field("Format", format);
  const sizesItself = h("input", { type: "checkbox", change: show });
  const sizingField = h(
    "label",
    { class: "field" },
    sizesItself,
    "Add a script, so that it sizes itself",
  );
  const steps = h("div", { class: "steps" });
  const [preview, takeAway] = [h("div", { class: "preview" }), h("div")];
  const guide = h(
    "a",
    { href: "embedding.html", target: "_blank" },
    "The whole guide to embedding",
  );
  const dialog = h(
    "dialog",
    { class: "share", "aria-labelledby": "share-title" },
    h(
      "div",
      { class: "buttons" },
      h("h2", { id: "share-title" }, "Embed this figure"),
      h("button", { click: () => dialog.close() }, "Close"),
    ),
    h("div", { class: "choices" }, figureForm(store), look.element),
    preview,
    h("div", { class: "buttons" }, field("Platform", platforms), tabs, formatField, sizingField),
    steps,
    takeAway,
    guide,
  );
  offerHostFiles(steps);
  dialog.addEventListener("close", () => {
    showing.abort();
    preview.replaceChildren();
    bench.setAttribute("keys", "page");
  });
  document.querySelector("main")?.append(dialog);
  const takeScene = () => store.set(view.wasm.checkScene(view.sceneOnScreen()));
  // A file can be dropped, or a link followed, while the dialog is open.
  view.store.watch(() => dialog.open && takeScene());
  store.watch(show);
  choose(platform);

  function choose(chosen: Platform): void {
    [platform, form] = [chosen, chosen.forms[0] as Form];
    const tab = (name: Form) => {
      const change = () => {
        form = name;
        show();
      };
      const radio = h("input", { type: "radio", name: "form", checked: name === form, change });
      return h("label", {}, radio, name);
    };
    tabs.replaceChildren(...platform.forms.map(tab));
    tabs.hidden = platform.forms.length === 1;
    format.replaceChildren(
      ...platform.formats.map((value) => h("option", { value }, FORMATS[value])),
    );
    show();
  }

  async function show(): Promise<void> {
    if (!dialog.open) return;
    showing.abort();
    showing = new AbortController();
    const { signal } = showing;
    [formatField.hidden, sizingField.hidden] = [form !== "Image", form !== "Iframe"];
    // This is the guide's own HTML, as the build wrote it.
    steps.innerHTML = recipes[recipeFor(platform, form)] ?? "";
    takeAway.replaceChildren();
    try {
      const embedding = {
        ...look.read(form),
        scene: store.packed,
        title: `Hold to Jump: play with ${listed(store.checked.lanes.map(({ title }) => title))}`,
        room: roomFor(store.scene, store.wasm),
        isJsx: platform.isJsx,
      };
      if (form === "Image") return await showImage(embedding, signal);
      preview.replaceChildren(...columns(embedding, form === "Iframe" || form === "Address"));
      takeAway.replaceChildren(toCopy(embedding));
    } catch (error) {
      if (!signal.aborted) preview.replaceChildren(h("p", { role: "alert" }, messageOf(error)));
    }
  }

  function toCopy(embedding: snippets.Embedding): HTMLElement {
    if (form === "Address") return copyable("Address", snippets.framedPage(embedding), 2);
    if (form === "Iframe")
      return copyable("Snippet", snippets.iframeSnippet(embedding, sizesItself.checked), 4);
    const shortcode = form === "Shortcode" && platform.shortcode;
    const text = shortcode
      ? snippets.shortcodeSnippet(embedding, shortcode)
      : snippets.scriptSnippet(embedding);
    return copyable("Snippet", text, 4);
  }

  function showImage(embedding: snippets.Embedding, signal: AbortSignal): Promise<void> {
    // A picture can't be played, so with no jump on screen it shows the slider's hold.
    const input = store.scene.input ?? `${view.widget.status().hold}:J`;
    const request = {
      scene: { ...store.scene, input },
      format: format.value as Format,
      width: embedding.widest ?? USUAL_COLUMN,
      theme: embedding.theme,
      look: embedding.look,
      link: snippets.workbenchLink(embedding),
      largest: platform.largest,
    };
    return offerImage(request, embedding, { takeAway, preview }, signal);
  }

  return () => {
    bench.removeAttribute("keys");
    dialog.showModal();
    takeScene();
  };
}
