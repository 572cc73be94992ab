/** docs/embedding.md as HTML: the guide's chapters, and the recipes that the Embed dialog shows. */

import { readFileSync } from "node:fs";
import { Marked } from "marked";
import { escaped } from "../kit/html";
import { reserveRoom } from "./examples";

/** The site's pages that say what these docs do. */
const ON_SITE: Record<string, string> = {
  "models.md": "games.html",
  "levels.md": "playground.html",
  "designing.md": "design.html",
  "measuring.md": "measure.html",
};

/** As GitHub makes a heading's anchor. */
const slug = (heading: string) =>
  heading
    .toLowerCase()
    .replace(/[^\w -]/g, "")
    .replaceAll(" ", "-");

const markdown = new Marked({
  renderer: {
    heading({ text, depth, tokens }) {
      return `<h${depth} id="${slug(text)}">${this.parser.parseInline(tokens)}</h${depth}>`;
    },
    link({ href, tokens }) {
      const words = this.parser.parseInline(tokens);
      if (href.startsWith("../hosts/")) return `<a href="${href.slice(3)}.txt">${words}</a>`;
      const page = href.includes(".md") ? ON_SITE[href.replace(/#.*/, "")] : href;
      return page ? `<a href="${page}">${words}</a>` : words;
    },
    code({ text, lang }) {
      const listing = `<pre tabindex="0"><code>${escaped(text)}</code></pre>`;
      return lang === "html live"
        ? `${listing}<div class="example">${reserveRoom(text)}</div>`
        : listing;
    },
  },
});

const render = (text: string) =>
  markdown
    .parse(text, { async: false })
    .replaceAll("<table>", '<div class="wide" tabindex="0"><table>')
    .replaceAll("</table>", "</table></div>");

/** What comes before the first heading of a level, and then each heading with its text. */
function split(text: string, marks: string) {
  const [before = "", ...rest] = text.split(new RegExp(`^${marks} `, "m"));
  const parts = rest.map((part) => {
    const end = part.indexOf("\n");
    return { heading: part.slice(0, end), text: part.slice(end) };
  });
  return { before, parts };
}

const { before, parts } = split(readFileSync("docs/embedding.md", "utf8"), "##");

export const introduction = render(before.replace(/^# .*/, ""));

export const chapters = parts.map(({ heading, text }) => ({
  id: slug(heading),
  name: heading,
  question: heading,
  body: render(text),
}));

/** Each recipe's steps and catches, by its heading's anchor. */
export const recipes = Object.fromEntries(
  split(parts.find(({ heading }) => heading === "Recipes")?.text ?? "", "###").parts.map(
    ({ heading, text }) => [
      slug(heading),
      render(text).replaceAll('href="#', 'href="embedding.html#'),
    ],
  ),
);
