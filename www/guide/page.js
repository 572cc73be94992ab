import { chapters, introduction } from "./source.js";

/** @type {import("../essay/prose.js").Page} */
export const guide = {
  id: "embedding",
  name: "Embed",
  title: "Put a jump in your blog",
  blurb: "Any figure here can play in your own post, as small as a GIF.",
  mascot: "celeste",
  introduction: `<script type="module" src="guide.js"></script>${introduction}
<p><a href="workbench.html#embed"><b>Make a figure now</b></a></p>`,
  chapters,
};
