/** What makes each control, and each panel that is text and form controls, by its name in Rust. */

import { lazyScript } from "../loading";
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
import { restart } from "./restart";
import { sliders } from "./sliders";

const design = onDemand(lazyScript("design", () => import("../../design/index")));
const exporter = onDemand(lazyScript("export", () => import("../../export/index")));
const measure = onDemand(lazyScript("measure", () => import("../../measure/index")));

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
  restart,
  sliders,
  design,
  curves: design,
  export: exporter,
  scales: measure,
  measure,
};
