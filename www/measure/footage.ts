/** The place in the measuring tool where a video goes. What plays it loads on use. */

import type { Subject } from "../editor/subject";
import { h } from "../element/dom";
import { CHECK_CONNECTION, lazyScript } from "../element/loading";
import { letGrow } from "../shared/styles";
import type { Marks, Studio } from "../video/studio";
import type { Source } from "./source";

const SAMPLE = new URL("./hold-to-jump-clip.webm", import.meta.url);

const loadVideo = lazyScript("video", () => import("../video/index"));

export async function sampleClip(): Promise<Source> {
  const response = await fetch(SAMPLE).catch(() => undefined);
  if (!response?.ok) throw new Error(CHECK_CONNECTION);
  return {
    name: "Our own clip, of one of our models",
    contents: await response.blob(),
    isSample: true,
  };
}

export class Footage {
  readonly element = h("div", { class: "whole", hidden: true });
  /** The video on show. */
  source?: Source;
  #studio?: Studio;
  readonly #subject: Subject;
  readonly #hasRoom: boolean;
  /** Each video keeps its marks, in case the reader goes back to it. */
  readonly #studios = new Map<Source, { studio: Studio; marks?: Marks }>();

  constructor(subject: Subject, hasRoom: boolean) {
    [this.#subject, this.#hasRoom] = [subject, hasRoom];
  }

  /** If it is refused, this throws and nothing changes. Returns the marks that it already has. */
  async open(source: Source, onMarks: (marks?: Marks) => void): Promise<Marks | undefined> {
    let kept = this.#studios.get(source);
    if (!kept) {
      const studio = await (await loadVideo()).openStudio(
        source.contents,
        this.#subject,
        (marks) => {
          if (kept) kept.marks = marks;
          // The results need more room than was reserved.
          if (marks) letGrow(this.element);
          if (this.source === source) onMarks(marks);
        },
      );
      kept = { studio };
      this.#studios.set(source, kept);
    }
    [this.source, this.#studio, this.element.hidden] = [source, kept.studio, false];
    this.element.replaceChildren(kept.studio.element);
    kept.studio.start();
    if (!this.#hasRoom) letGrow(this.element);
    return kept.marks;
  }

  hide(): void {
    [this.source, this.#studio, this.element.hidden] = [undefined, undefined, true];
    if (this.#hasRoom) letGrow(this.element);
  }

  showFit(curve: { t: number; y: number }[]): void {
    this.#studio?.showFit(curve);
  }
}
