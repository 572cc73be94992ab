/** A fitted jump as one of the scene's lanes. */

import type { MeasuredLane } from "#bindings/jump-measure-wasm.js";
import type { Subject } from "../editor/subject";
import { h } from "../element/dom";
import { packScene } from "../element/pack";
import type { Lane } from "../element/types";

const LABEL = "Measured";

export function findLane(subject: Subject, measured: MeasuredLane): Lane | undefined {
  const { lanes } = subject.checked.scene;
  return lanes.find(({ label, model }) => label === LABEL && model === measured.model);
}

export function addLane(subject: Subject, { model, params, placement }: MeasuredLane): void {
  // The last lane that was measured gives way, and so does a design that nobody has touched.
  const givesWay = (lane: Lane) => lane.model === model && (lane.label === LABEL || !lane.params);
  const add = () =>
    subject.edit((_, scene) => {
      scene.lanes = [
        { model, label: LABEL, params: { ...params } },
        ...scene.lanes.filter((lane) => !givesWay(lane)),
      ];
      if (!scene.show.includes("export")) scene.show.push("export");
    });
  const words = `Added as a lane, and dashed over the data. A tile is ${placement.tile} of its units.`;
  if (subject.undoably(words, add)) return;
  const refusal = subject.message.words;
  const advice = refusal.startsWith("Lanes") ? "Remove one first." : "Check the frame rate.";
  subject.say(`This fit can't be played as a lane. ${refusal} ${advice}`, true);
}

/** The fitted jump, opened in the site's other tools. They are beside this script. */
export function linksFor(subject: Subject, { model, params }: MeasuredLane): HTMLElement[] {
  const site = import.meta.url.slice(0, import.meta.url.lastIndexOf("/"));
  const lanes = [{ model, label: LABEL, params }];
  const link = (words: string, page: string, more: object) => {
    const scene = packScene(subject.host.wasm.checkScene({ lanes, ...more }).scene);
    return h("a", { href: `${site}/${page}#scene=${scene}`, target: "_blank" }, words);
  };
  try {
    return [
      link("Tune it in the designer", "workbench.html", {
        show: "design export move",
        scale: "units",
      }),
      link("Run it in the playground", "playground.html", { level: "tour" }),
    ];
  } catch {
    // "Play it as a lane" says why it can't be one.
    return [];
  }
}
