/** The figure as it would be in a post: in a light column and a dark one. */

import { h } from "../../../lib/dom";
import { asCss } from "./room";
import { type Embedding, framedPage, frameHeight } from "./snippets";

export function columns(embedding: Embedding, isFramed: boolean): HTMLElement[] {
  const { look, widest, scene } = embedding;
  // Given the blog's colours, there is only one column that it could be in.
  return (look ? ["own"] : ["light", "dark"]).map((shade) => {
    const theme = embedding.theme === "auto" ? shade : embedding.theme;
    const figure = isFramed
      ? h("iframe", { src: framedPage({ ...embedding, theme }), title: `Preview, ${shade}` })
      : h("hold-to-jump", { scene, theme });
    figure.style.height = isFramed ? frameHeight(embedding) : asCss(embedding.room);
    const box = h("div", {}, figure);
    if (widest) box.style.maxWidth = `${widest}px`;
    const column = h("div", { class: `post ${shade}` }, h("p", {}, "Your words go here."), box);
    if (look)
      Object.assign(column.style, {
        background: look.paper,
        color: look.text,
        fontFamily: look.font,
      });
    return column;
  });
}
