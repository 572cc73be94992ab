/** The essay: its table of contents and chapters. */

import { chapters as CHAPTERS, introduction } from "./story.js";

export { opening } from "./story.js";

const contents = CHAPTERS.map(({ id, name }) => `<li><a href="#${id}">${name}</a></li>`);

const chapters = CHAPTERS.map(
  ({ id, name, question, body }, index) => `<section id="${id}">
    <p class="kicker">${index + 1} · ${name}</p>
    <h2><a href="#${id}">${question}</a></h2>${body}
  </section>`,
);

export const essay = `${introduction}
<nav class="contents" aria-label="Contents"><ol>${contents.join("")}</ol></nav>
${chapters.join("\n")}`;
