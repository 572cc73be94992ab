/** The place in the measuring tool where a video goes. What plays it loads on use. */

import { h } from "../../lib/dom";
import { CHECK_CONNECTION, lazyScript } from "../../lib/loading";
import { letGrow } from "../../lib/styles";
import type { Subject } from "../editor/subject";
import type { Marks, VideoTool } from "../video/tool";
import SAMPLE from "./clip.webm";
import type { Source } from "./source";

const loadVideo = lazyScript(() => import("../video/tool"));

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
  #videoTool?: VideoTool;
  readonly #subject: Subject;
  readonly #hasRoom: boolean;
  /** Counts the calls of `open` and `hide`, so that a slow one can tell that it was overtaken. */
  #requests = 0;

  constructor(subject: Subject, hasRoom: boolean) {
    [this.#subject, this.#hasRoom] = [subject, hasRoom];
  }

  /** If it is refused, this throws and nothing changes. Returns the marks that it already has. */
  async open(source: Source, onMarks: (marks?: Marks) => void): Promise<Marks | undefined> {
    const request = ++this.#requests;
    let marks: Marks | undefined;
    let hasStarted = false;
    const { openVideoTool } = await loadVideo();
    const videoTool = await openVideoTool(source.contents, this.#subject, (latest) => {
      marks = latest;
      // The results need more room than was reserved.
      if (marks) letGrow(this.element);
      if (hasStarted) onMarks(marks);
    });
    if (request !== this.#requests) {
      videoTool.close();
      throw new DOMException("Another file was opened.", "AbortError");
    }
    this.#videoTool?.close();
    [this.source, this.#videoTool, this.element.hidden] = [source, videoTool, false];
    this.element.replaceChildren(videoTool.element);
    videoTool.start();
    hasStarted = true;
    if (!this.#hasRoom) letGrow(this.element);
    return marks;
  }

  hide(): void {
    this.#requests++;
    this.#videoTool?.close();
    [this.source, this.#videoTool, this.element.hidden] = [undefined, undefined, true];
    this.element.replaceChildren();
    if (this.#hasRoom) letGrow(this.element);
  }

  showFit(curve: { t: number; y: number }[]): void {
    this.#videoTool?.showFit(curve);
  }
}
