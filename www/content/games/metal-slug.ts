import { game } from "../kit/facts";
import { figure } from "../kit/figure";
import { chapterBeside } from "../kit/markdown";

const slug = game("metal-slug");

const two = figure("metal-slug", {
  lanes: ["metal-slug"],
  scale: "units",
  controls: "jump",
  ghosts: [1, 60],
  charts: ["apex", "code"],
});

export const metalSlug = chapterBeside(import.meta.url, {
  two,
  longestHop: slug.fullFrom - 1,
  hopHeight: slug.tap.height,
  fullHeight: slug.full.height,
});
