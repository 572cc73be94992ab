import { figure } from "../kit/figure";
import { chapterBeside } from "../kit/markdown";

const blind = figure("quiz", {
  lanes: ["castlevania", "megaman", "mario", "sonic", "melee", "celeste"],
  controls: "jump",
  activity: "quiz",
  charts: ["playback"],
});

export const quiz = chapterBeside(import.meta.url, {
  blind,
});
