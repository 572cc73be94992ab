import { type Game, game, percent, round } from "../kit/facts";
import { figure } from "../kit/figure";
import { chapterBeside } from "../kit/markdown";

const [first, third, world, sixtyFour] = [
  game("mario"),
  game("mario-3"),
  game("mario-world"),
  game("mario-64"),
];
const bodies = ({ full, model }: Game) => round(full.apex / model.bodyHeight, 2);
const tapShare = ({ tap, full }: Game) => percent(tap.apex / full.apex);
const heavier = ({ param }: Game) => param("gravity") / param("heldGravity");
const float = world.full.airFrames - world.hold(world.fullFrom).airFrames;

const four = figure("mario-ages", {
  lanes: ["mario", "mario-3", "mario-world", "mario-64"],
  controls: "jump",
  ghosts: [1, 60],
  charts: ["height", "speed", "apex"],
});

export const ages = chapterBeside(import.meta.url, {
  four,
  firstThreeHeights: [first, third, world].map(bodies).join(", "),
  sixtyFourHeight: bodies(sixtyFour),
  firstRatio: first.param("standFallGravity") / first.param("standRiseGravity"),
  thirdRatio: heavier(third),
  thirdThreshold: third.param("holdThreshold"),
  thirdTapShare: tapShare(third),
  worldRatio: heavier(world),
  worldTapShare: tapShare(world),
  float,
  divisor: sixtyFour.param("releaseDivisor"),
});
