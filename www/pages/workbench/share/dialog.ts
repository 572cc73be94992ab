/** The Embed dialog: choose the figure, see it in a post, and take the form that works on a platform. */

import recipes from "#bindings/recipes.js";
import { packScene, refuseIfTooLarge } from "../../../element/pack";
import type { Scene } from "../../../element/types";
import type { View } from "../../../element/view";
import { copyable } from "../../../lib/copy";
import { h, setText } from "../../../lib/dom";
import { forReaders, retryButton } from "../../../lib/loading";
import { nextTask } from "../../../lib/next-task";
import { type Lifetime, lifetimeWarning } from "../../../lib/record-store";
import { offerHostFiles } from "../../shared/host-files";
import { listed } from "../../shared/notice";
import { type Bench, isSame } from "../bench";
import { type Exits, FLAWS } from "../exits";
import type { ImageRequest } from "../image-request";
import { figureOf, needsRoute, routeFor } from "./figure";
import { figureForm } from "./figure-form";
import { offerImage } from "./image-form";
import { lookForm } from "./look-form";
import { type Destination, platformForm } from "./platform-form";
import { recipeFor } from "./platforms";
import { columns } from "./preview";
import { roomFor } from "./room";
import { changeSettings, readSettings, type Settings } from "./settings";
import * as snippets from "./snippets";

/** A picture can't fill its column, and is this wide unless told. */
const USUAL_COLUMN = 560;

interface Workbench {
  bench: Bench;
  view: View;
  exits: Exits;
  /** The element, which has the page's keys while the dialog is closed. */
  host: Element;
  /** Stores the bench's work now. */
  save(): Lifetime;
}

/** Returns the function that opens the dialog. */
export function shareDialog({ bench, view, exits, host, save }: Workbench): () => void {
  const { wasm } = view;
  let showing = new AbortController();
  const capture = () => ({ scene: exits.scene(), snapshot: view.widget.snapshot() });
  /** The workbench as it was when the dialog opened. */
  let source: ReturnType<typeof capture>;

  const warning = h("p", { class: "refused", "aria-live": "polite" });
  const showAfterSaving = (lifetime: Lifetime) => {
    setText(warning, lifetimeWarning("these choices", lifetime));
    show();
  };
  const change = (some: Partial<Settings>) => showAfterSaving(changeSettings(some));
  const [look, destinations] = [lookForm(change), platformForm(change)];
  const choices = figureForm(wasm, (figure) => {
    bench.amend({ figure });
    showAfterSaving(save());
  });
  const scriptNote = h(
    "p",
    { class: "left-out" },
    "The figure plays your script, and not the jump that you made since.",
  );
  const steps = h("div", { class: "steps" });
  const [preview, takeAway] = [h("div", { class: "preview" }), h("div")];
  const dialog = h(
    "dialog",
    { class: "share", "aria-labelledby": "share-title" },
    h(
      "div",
      { class: "buttons" },
      h("h2", { id: "share-title" }, "Embed this figure"),
      h("button", { click: () => dialog.close() }, "Close"),
    ),
    h("div", { class: "choices" }, choices.element, look.element),
    warning,
    destinations.element,
    takeAway,
    scriptNote,
    preview,
    steps,
    h("a", { href: "embedding.html", target: "_blank" }, "The whole guide to embedding"),
  );
  offerHostFiles(steps);
  dialog.addEventListener("close", () => {
    // The event comes late, and the dialog may be open again by then.
    if (dialog.open) return;
    showing.abort();
    preview.replaceChildren();
    host.setAttribute("keys", "page");
  });
  document.querySelector("main")?.append(dialog);

  // A file can be dropped, or a link followed, while the dialog is open.
  let taken: Scene | undefined;
  const take = () => {
    [taken, source] = [bench.step.scene, capture()];
    show();
  };
  bench.watch(() => dialog.open && bench.step.scene !== taken && take());

  async function show(): Promise<void> {
    showing.abort();
    showing = new AbortController();
    const { signal } = showing;
    const settings = readSettings();
    const destination = destinations.show(settings);
    const { platform, form } = destination;
    const appearance = look.show(settings, form);
    scriptNote.hidden = form === "Image" || !exits.jumpLeftOut();
    // This is the guide's own HTML, as the build wrote it.
    steps.innerHTML = recipes[recipeFor(platform, form)] ?? "";
    // A picture is quickly seen, but two playable columns would push the steps out of sight.
    preview[form === "Image" ? "after" : "before"](steps);
    takeAway.replaceChildren();
    try {
      choices.show(source.scene, bench.step.figure ?? {});
      const { scene, lanes } = wasm.checkScene(figureOf(source.scene, bench.step.figure ?? {}));
      const titles = lanes.map(({ title }) => title);
      if (needsRoute(scene)) {
        preview.replaceChildren(h("p", { role: "status" }, "Finding a way to the flag…"));
        scene.input = await routeFor(scene, titles[0] ?? "");
        if (signal.aborted) return;
      }
      const embedding = {
        ...appearance,
        scene: packScene(scene),
        title: `Hold to Jump: play with ${listed(titles)}`,
        room: roomFor(scene, wasm),
        isJsx: platform.isJsx,
      };
      refuseIfTooLarge(embedding.scene);
      if (form === "Image") {
        const request = imageRequest(scene, embedding, destination);
        return await offerImage(request, embedding, { takeAway, preview }, signal);
      }
      takeAway.replaceChildren(toCopy(embedding, destination));
      // Two figures take as long to start as the rest of the dialog.
      await nextTask();
      if (signal.aborted) return;
      preview.replaceChildren(...columns(embedding, form === "Iframe" || form === "Address"));
    } catch (error) {
      if (signal.aborted) return;
      const message = h("p", { role: "alert" }, forReaders(error));
      preview.replaceChildren(h("div", { class: "buttons" }, message, retryButton(error, show)));
    }
  }

  function imageRequest(
    figure: Scene,
    embedding: snippets.Embedding,
    { format, platform }: Destination,
  ): ImageRequest {
    const { scene, snapshot } = source;
    // On a course, other games can take the same buttons.
    const sameHeroes = isSame(figure.lanes, wasm.checkScene(scene).scene.lanes);
    const isAsPlayed =
      figure.input === scene.input && (sameHeroes || !(scene.level || scene.activity));
    if (isAsPlayed && snapshot.flaw)
      throw new Error(`${FLAWS[snapshot.flaw]} Restart, and play again.`);
    // The snapshot counts a challenge's heroes in the workbench's order.
    const lanes = scene.activity ? bench.store.scene.lanes : figure.lanes;
    return {
      ...(isAsPlayed ? { scene: { ...figure, lanes }, snapshot } : { scene: figure }),
      format,
      width: embedding.widest ?? USUAL_COLUMN,
      theme: embedding.theme,
      look: embedding.look,
      link: snippets.workbenchLink(embedding),
      largest: platform.largest,
    };
  }

  return () =>
    exits.guard("Nothing can be embedded yet.", () => {
      host.removeAttribute("keys");
      dialog.showModal();
      take();
    });
}

function toCopy(
  embedding: snippets.Embedding,
  { platform, form, sizesItself }: Destination,
): HTMLElement {
  if (form === "Address") return copyable("Address", snippets.framedPage(embedding), 2);
  if (form === "Iframe")
    return copyable("Snippet", snippets.iframeSnippet(embedding, sizesItself), 3);
  const shortcode = form === "Shortcode" && platform.shortcode;
  const text = shortcode
    ? snippets.shortcodeSnippet(embedding, shortcode)
    : snippets.scriptSnippet(embedding);
  return copyable("Snippet", text, 3);
}
