/** The Embed dialog's Image form: the wait for a picture, and then the picture and its words. */

import { copyable } from "../../../lib/copy";
import { h, setText } from "../../../lib/dom";
import { listed } from "../../shared/notice";
import type { ImageRequest, MadeImage, Progress } from "../image-request";
import { DownloadError, makeImage } from "../images";
import { type Embedding, imageSnippet } from "./snippets";

/** Where the dialog has room for what is taken away, and for how it looks. */
interface Places {
  takeAway: HTMLElement;
  preview: HTMLElement;
}

/** Makes the picture and puts it on offer, until `signal` says that it is no longer wanted. */
export async function offerImage(
  request: ImageRequest,
  embedding: Embedding,
  { takeAway, preview }: Places,
  signal: AbortSignal,
): Promise<void> {
  let image: MadeImage | undefined;
  while (!image) image = await tryToMake(request, preview, signal);
  const { file, alt, leftOut } = image;
  // The snippet refers to the picture by name, so those of one post should differ.
  const { lanes } = request.scene;
  const pictured = lanes.filter((_, index) => index === (request.snapshot?.onStage ?? index));
  const names = request.snapshot?.isMasked ? ["mystery"] : pictured.map(({ model }) => model);
  const games = [...new Set(names)].slice(0, 3);
  const ending = request.format === "card" ? "-card.png" : `.${request.format}`;
  const name = `hold-to-jump-${games.join("-")}${ending}`;
  const src = URL.createObjectURL(file);
  signal.addEventListener("abort", () => URL.revokeObjectURL(src));
  const save = h(
    "a",
    { class: "button primary", href: src, download: name },
    `Download ${name} (${Math.ceil(file.size / 1000)} KB)`,
  );
  takeAway.replaceChildren(save);
  const words = h(
    "div",
    {},
    copyable("Alt text", alt),
    copyable("Link", request.link),
    copyable("Snippet", imageSnippet(embedding, name, alt)),
  );
  if (leftOut.length > 0) {
    const note = `Left out, as a picture can’t show them: ${listed(leftOut)}. The link has everything.`;
    save.after(h("p", { class: "left-out", role: "note" }, note));
  }
  if (preview.contains(document.activeElement)) save.focus();
  preview.replaceChildren(h("img", { src, alt }), words);
}

/** Shows one try in `place`. If it is cut short, this returns nothing once the reader asks for another. */
async function tryToMake(
  request: ImageRequest,
  place: HTMLElement,
  signal: AbortSignal,
): Promise<MadeImage | undefined> {
  const cancelling = new AbortController();
  signal.addEventListener("abort", () => cancelling.abort());
  const bar = h("progress", { "aria-label": "Making the picture" });
  const words = h("p", { role: "status" }, "Downloading the picture maker…");
  const estimate = h("span", { "aria-live": "off" });
  const button = h("button", { click: () => cancelling.abort() }, "Cancel");
  const hadFocus = place.contains(document.activeElement);
  place.replaceChildren(bar, h("div", { class: "buttons" }, words, estimate, button));
  if (hadFocus) button.focus();

  const showProgress = ({ share, secondsLeft }: Progress) => {
    if (cancelling.signal.aborted) return;
    bar.value = share;
    setText(words, "Drawing the picture…");
    if (secondsLeft !== undefined) setText(estimate, `about ${Math.ceil(secondsLeft)} s left`);
  };
  try {
    return await makeImage(request, showProgress, cancelling.signal);
  } catch (error) {
    const failed = error instanceof DownloadError;
    if (signal.aborted || !(failed || cancelling.signal.aborted)) throw error;
    bar.remove();
    estimate.remove();
    words.replaceWith(
      h("p", { role: failed ? "alert" : "status" }, failed ? error.message : "Cancelled."),
    );
    setText(button, failed ? "Try again" : "Start again");
    await new Promise((resolve) => button.addEventListener("click", resolve));
  }
}
