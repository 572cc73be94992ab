/** Reads a Markdown file as an introduction and chapters. */

import { readFileSync } from "node:fs";
import { fileURLToPath } from "node:url";
import { toHtml } from "./markup";
import { type Declared, Names } from "./names";
import type { Chapter, Prose } from "./page";

/** `# Its name {#its-id formerly=old-id,older-id}`, and then `## Its question`. */
const HEADINGS = /^# (.+) \{#([\w-]+)(?: formerly=([\w,-]+))?\}\s+## (.+)/;

function readChapter(markdown: string, names: Names): Chapter {
  const match = HEADINGS.exec(markdown);
  if (!match) {
    const [line] = markdown.split("\n");
    throw new Error(`"${line}" must end with an {#id}, and be followed by "## A question".`);
  }
  const [headings, name = "", id = "", formerly, question = ""] = match;
  const body = toHtml(markdown.slice(headings.length), names);
  return { id, name, question, body, formerly: formerly?.split(",") };
}

export function readProse(markdown: string, declared: Declared): Prose {
  const names = new Names(declared);
  const [opening = "", ...chapters] = `\n${markdown}`.split(/\n(?=# )/);
  const prose = {
    introduction: toHtml(opening, names).replace("<p>", '<p class="lede">'),
    chapters: chapters.map((chapter) => readChapter(chapter, names)),
  };
  names.checkAllPlaced();
  return prose;
}

/** Reads `NAME.md`, given the `import.meta.url` of `NAME.ts`. */
export function proseBeside(moduleUrl: string, declared: Declared): Prose {
  const file = fileURLToPath(moduleUrl).replace(/\.ts$/, ".md");
  try {
    return readProse(readFileSync(file, "utf8"), declared);
  } catch (cause) {
    throw new Error(`${file} could not be built.`, { cause });
  }
}

/** The same, for a file that holds one chapter and nothing else. */
export function chapterBeside(moduleUrl: string, declared: Declared): Chapter {
  const { introduction, chapters } = proseBeside(moduleUrl, declared);
  const [chapter, ...others] = chapters;
  if (!chapter || introduction || others.length > 0)
    throw new Error(`The Markdown beside ${moduleUrl} must hold one chapter and nothing else.`);
  return chapter;
}
