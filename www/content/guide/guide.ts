import type { Page } from "../kit/page";
import { chapters, introduction } from "./source";

/** Makes the listings ready to paste. It runs as the page is read, as a longer address may wrap. */
const FILL_IN_ADDRESS = `<script>
for (const code of document.querySelectorAll("pre code")) {
  const site = () => new URL("./", location.href).href;
  code.textContent = code.textContent.replaceAll("https://example.org/jump/", site);
}
</script>`;

export const guide: Page = {
  id: "embedding",
  name: "Embed",
  title: "Put a jump in your blog",
  blurb: "Any figure here can play in your own post, as small as a GIF.",
  mascot: "celeste",
  introduction: `${introduction}
<p><a href="workbench.html#embed"><b>Make a figure now</b></a></p>`,
  chapters: chapters.map((chapter) =>
    chapter === chapters.at(-1) ? { ...chapter, body: chapter.body + FILL_IN_ADDRESS } : chapter,
  ),
};
