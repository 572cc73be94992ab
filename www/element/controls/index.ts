/** What makes each control, and each panel that is text and form controls, by its name in Rust. */

import { code } from "./code";
import { computer } from "./computer";
import type { Control, Host } from "./control";
import { duel } from "./duel";
import { evidence } from "./evidence";
import { holdSlider } from "./hold-slider";
import { numbers } from "./numbers";
import { onDemand } from "./on-demand";
import { jumpButton, movePad } from "./pad";
import { picker } from "./picker";
import { playback } from "./playback";
import { prompt } from "./prompt";
import { sliders } from "./sliders";

export const CONTROLS: Record<string, (host: Host, name: string) => Control> = {
  code,
  computer,
  duel,
  evidence,
  hold: holdSlider,
  jump: jumpButton,
  move: movePad,
  numbers,
  picker,
  playback,
  quiz: prompt,
  sliders,
  design: onDemand(() => import("../../design/index")),
  curves: onDemand(() => import("../../design/index")),
  export: onDemand(() => import("../../export/index")),
  scales: onDemand(() => import("../../measure/index")),
  measure: onDemand(() => import("../../measure/index")),
};
