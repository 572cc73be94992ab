/** The Embed dialog: three forms, each with a live preview and something to copy. */

import { h, messageOf } from "../element/dom";
import { packScene } from "../element/pack";
import type { Scene } from "../element/types";
import type { View } from "../element/view";
import { copyable } from "../shared/copy";
import { field, select } from "../shared/fields";
import { listed } from "../shared/notice";
import { offerImage } from "./image-form";
import type { Format } from "./image-request";
import {
  type Embedding,
  framedPage,
  iframeSnippet,
  scriptSnippet,
  workbenchLink,
} from "./snippets";

const FORMS = {
  Script:
    "For WordPress, Ghost, Hugo, Jekyll, MDX and any page that takes HTML. If only a link shows, the browser has blocked the script: its host must send it as JavaScript, with CORS.",
  Iframe:
    "For sites that forbid scripts of their own. For Notion, paste the address as an embed. In a narrower column than this, it leaves out charts.",
  Image:
    "For Substack, Medium, dev.to and email. Upload the picture, then give it the alt text and the link. Only an SVG can follow the reader’s theme.",
};
type Form = keyof typeof FORMS;

/** Returns the function that opens the dialog. */
export function shareDialog(view: View, bench: Element): () => void {
  const { store } = view;
  let form: Form = "Script";
  let showing = new AbortController();
  const theme = select([["auto", "follow the reader"], ["light"], ["dark"]], show);
  const format = select(
    [
      ["png", "PNG"],
      ["gif", "animated GIF"],
      ["svg", "SVG"],
    ],
    show,
  );
  const column = select(
    [
      ["560", "a blog’s, 560 px"],
      ["720", "wide, 720 px"],
      ["360", "a phone’s, 360 px"],
    ],
    show,
  );
  const formatField = field("Format", format);
  const [help, takeAway, preview] = [
    h("p", { class: "help" }),
    h("div"),
    h("div", { class: "preview" }),
  ];
  const tabs = (Object.keys(FORMS) as Form[]).map((name) => {
    const change = () => {
      form = name;
      show();
    };
    return h(
      "label",
      {},
      h("input", { type: "radio", name: "form", checked: name === form, change }),
      name,
    );
  });
  const dialog = h(
    "dialog",
    { "aria-labelledby": "share-title" },
    h(
      "div",
      { class: "buttons" },
      h("h2", { id: "share-title" }, "Embed this figure"),
      h("button", { click: () => dialog.close() }, "Close"),
    ),
    h(
      "div",
      { class: "buttons" },
      h("div", { class: "tabs", role: "radiogroup", "aria-label": "Form" }, ...tabs),
      field("Theme", theme),
      field("Column", column),
      formatField,
    ),
    help,
    takeAway,
    preview,
  );
  dialog.addEventListener("close", () => {
    showing.abort();
    preview.replaceChildren();
    bench.setAttribute("keys", "page");
  });
  document.querySelector("main")?.append(dialog);
  // A file can be dropped, or a link followed, while the dialog is open.
  store.watch(() => dialog.open && show());

  async function show(): Promise<void> {
    showing.abort();
    showing = new AbortController();
    const { signal } = showing;
    takeAway.replaceChildren();
    help.textContent = FORMS[form];
    formatField.hidden = form !== "Image";
    preview.style.maxWidth = `${column.value}px`;
    try {
      const scene = view.sceneOnScreen();
      const embedding = {
        scene: packScene(scene),
        theme: theme.value,
        title: `Hold to Jump: play with ${listed(store.checked.lanes.map(({ title }) => title))}`,
      };
      if (form === "Image") await showImage(scene, embedding, signal);
      else await showWidget(embedding, signal);
    } catch (error) {
      if (!signal.aborted) preview.replaceChildren(h("p", { role: "alert" }, messageOf(error)));
    }
  }

  async function showWidget(embedding: Embedding, signal: AbortSignal): Promise<void> {
    const widget = h("hold-to-jump", { scene: embedding.scene, theme: embedding.theme });
    preview.replaceChildren(widget);
    if (form === "Script")
      return takeAway.replaceChildren(copyable("Snippet", scriptSnippet(embedding), 4));
    // The frame is as tall as the widget likes to be, plus its margin and link.
    widget.style.width = `${Number(column.value) - 6}px`;
    await widget.ready;
    if (signal.aborted) return;
    const [height, src] = [widget.offsetHeight + 18, framedPage(embedding)];
    takeAway.replaceChildren(
      copyable("Snippet", iframeSnippet(embedding, height), 3),
      copyable("Address", src),
    );
    preview.replaceChildren(h("iframe", { src, height, title: "Preview" }));
  }

  function showImage(scene: Scene, embedding: Embedding, signal: AbortSignal): Promise<void> {
    // A picture can't be played, so with no jump on screen it shows the slider's hold.
    const input = scene.input ?? `${view.widget.status().hold}:J`;
    const request = {
      scene: { ...scene, input },
      format: format.value as Format,
      width: Number(column.value),
      theme: embedding.theme,
      link: workbenchLink(embedding),
    };
    return offerImage(request, embedding, { takeAway, preview }, signal);
  }

  return () => {
    bench.removeAttribute("keys");
    dialog.showModal();
    show();
  };
}
