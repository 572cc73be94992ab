/** Every page of the site. Menus, cards, the build and the tests all follow these lists. */

import { curves } from "../essay/pages/curves.js";
import { design } from "../essay/pages/design.js";
import { games } from "../essay/pages/games.js";
import { measure } from "../essay/pages/measure.js";
import { chapters, introduction } from "../essay/story.js";
import { guide } from "../guide/page.js";

/** @typedef {import("../essay/prose.js").Place} Place */

/** @type {import("../essay/prose.js").Page} */
export const essay = {
  id: "essay",
  name: "Essay",
  title: "How video games jump",
  blurb:
    "Hold one key, and Mario, Mega Man, Sonic, Smash and the rest jump side by side, each by its game’s real rules.",
  mascot: "mario",
  introduction,
  chapters,
};

/** The pages that are written from modules, in the order that they are read in. */
export const PAGES = [essay, games, design, curves, measure, guide];

/** @type {Place[]} The pages that are programs. */
export const TOOLS = [
  {
    id: "playground",
    name: "Playground",
    title: "Playground",
    blurb: "Run any level as any hero, or draw your own.",
    mascot: "sonic",
  },
  {
    id: "workbench",
    name: "Workbench",
    title: "Workbench",
    blurb: "Change any number, and embed the result in your page.",
    mascot: "megaman",
  },
];

export const fileOf = (/** @type {Place} */ { id }) => `${id === essay.id ? "index" : id}.html`;

export const addressOf = (/** @type {Place} */ place) => (place === essay ? "./" : fileOf(place));
