import { game } from "../kit/facts";
import { figure } from "../kit/figure";
import { chapterBeside } from "../kit/markdown";

const rules = game("naive");
const charts = ["code", "playback"];

const standing = figure("naive-standing", {
  lanes: ["naive"],
  controls: "jump",
  scale: "units",
  trail: "path",
  charts,
});
const walking = figure("naive-walking", {
  lanes: [{ model: "naive", pace: "walk" }],
  controls: "jump",
  scale: "units",
  charts,
});

export const naive = chapterBeside(import.meta.url, {
  standing,
  walking,
  height: rules.tap.height,
  stairsHeight: rules.play("1:J 17:- 1:J 17:- 1:J").height,
});
