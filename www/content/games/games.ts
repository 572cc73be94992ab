import { models } from "../kit/engine";
import { escaped } from "../kit/html";
import { proseBeside } from "../kit/markdown";
import type { Page } from "../kit/page";
import { ages } from "./ages";
import { cards } from "./cards";
import { metalSlug } from "./metal-slug";
import { ALLAIN, PITTMAN, sourcesOf, TYNER, UNITY, WAGAR } from "./sources";
import { table } from "./table";

const real = models().filter(({ evidence }) => evidence !== "tutorial");

const prose = proseBeside(import.meta.url, {
  realCount: real.length,
  teachingCount: models().length - real.length,
  cards,
  table,
  tyner: TYNER,
  wagar: WAGAR,
  pittman: PITTMAN,
  unity: UNITY,
  allain: ALLAIN,
  sources: real
    .map(({ id, title }) => `<dt>${escaped(title)}</dt><dd>${sourcesOf(id)}</dd>`)
    .join(""),
});

export const games: Page = {
  id: "games",
  name: "Games",
  title: "The games",
  blurb: `All ${models().length} jumps side by side, and Mario through the ages.`,
  mascot: "hollow-knight",
  inherits: ["summary", "reading", "sources"],
  introduction: prose.introduction,
  chapters: [ages, metalSlug, ...prose.chapters],
};
