/** What makes each control, and each panel that is text and form controls, by its name in Rust. */

import { lazyScript } from "../loading";
import { challenge } from "./challenge";
import { code } from "./code";
import { computer } from "./computer";
import type { Makers } from "./control";
import { duel } from "./duel";
import { holdSlider } from "./hold-slider";
import { lazySheet } from "./lazy-sheet";
import { loop } from "./loop";
import { numbers } from "./numbers";
import { onDemand } from "./on-demand";
import { jumpButton, movePad } from "./pad";
import { playback } from "./playback";
import { prompt } from "./prompt";
import { restart } from "./restart";
import { sliders } from "./sliders";

const design = onDemand(lazyScript("design", () => import("../../design/index")));
const evidence = onDemand(lazyScript("evidence", () => import("../../evidence/index")));
const picker = onDemand(lazyScript("picker", () => import("../../picker/index")));
const exporter = onDemand(lazyScript("export", () => import("../../export/index")));
const reach = onDemand(lazyScript("reach", () => import("../../reach/index")));
const measure = onDemand(lazyScript("measure", () => import("../../measure/index")));

export const CONTROLS: Makers = {
  challenge,
  code,
  computer,
  duel,
  evidence: lazySheet("How true?", evidence),
  hold: holdSlider,
  jump: jumpButton,
  loop,
  move: movePad,
  numbers,
  picker: lazySheet("Games", picker),
  playback,
  quiz: prompt,
  restart,
  sliders,
  design,
  curves: design,
  blend: design,
  reach,
  export: exporter,
  scales: measure,
  measure,
  video: measure,
};
