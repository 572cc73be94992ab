/** What leaves the workbench, by a file, a link or the Embed dialog. It is what is on screen. */

import type { Scene } from "../../element/types";
import type { View } from "../../element/view";
import { h } from "../../lib/dom";
import { dismiss, notify, warn } from "../shared/notice";
import type { Bench } from "./bench";
import { draftsIn } from "./drafts";
import { goToBox } from "./text-box";

export const FLAWS = {
  changedHero: "The run on screen changed hero on the way, so it can’t be played again.",
  tooLong: "The play on screen is too long to be kept.",
};

export class Exits {
  readonly #bench: Bench;
  readonly #view: View;
  readonly #stopRecording: () => void;

  constructor(bench: Bench, view: View, stopRecording: () => void) {
    [this.#bench, this.#view, this.#stopRecording] = [bench, view, stopRecording];
  }

  /** Enters whatever is being typed or recorded. If any text is refused, it says so and returns false. */
  settle(refusal: string): boolean {
    this.#stopRecording();
    this.#bench.enterDrafts();
    const [refused] = draftsIn(this.#bench.step.drafts);
    if (!refused) return true;
    warn(`${refusal} ${refused[1].problem}`);
    goToBox(refused[0]);
    return false;
  }

  /** Calls `leave`, unless something on screen can't go. `refusal` then begins the message. */
  guard(refusal: string, leave: () => void): void {
    if (!this.settle(refusal)) return;
    const flaw = this.#flaw();
    const click = () => {
      dismiss();
      leave();
    };
    if (flaw) warn(`${refusal} ${FLAWS[flaw]}`, h("button", { click }, "Go on without it"));
    else leave();
  }

  /** The scene, with the reader's latest play as its input unless they have a script of their own. */
  scene(): Scene {
    const { scene } = this.#bench.store;
    const { onStage, recording } = this.#view.widget.snapshot();
    const { prompt, isTouched } = this.#view.widget.status();
    if (prompt?.chosen === undefined) return this.#hasOwnScript ? scene : this.#played();
    // A challenge opens with its first hero.
    const lanes = [...scene.lanes.slice(onStage), ...scene.lanes.slice(0, onStage ?? 0)];
    const isPlayed = isTouched && recording && !this.#hasOwnScript;
    return { ...scene, lanes, ...(isPlayed && { input: recording }) };
  }

  /** The jump that the reader has made since their script, if it is another. */
  jumpLeftOut(): string | undefined {
    const { input } = this.#played();
    return this.#hasOwnScript && input !== this.#bench.store.scene.input ? input : undefined;
  }

  /**
   * Gives `take` the scene, and leaves the Script box and the stage showing the input that went.
   * `take` returns any words to tell the reader, or `undefined` if it has put up its own message.
   */
  send(refusal: string, take: (scene: Scene) => Promise<string | undefined> | string): void {
    this.guard(refusal, async () => {
      const [bench, scene, jump] = [this.#bench, this.scene(), this.jumpLeftOut()];
      const { input, activity } = bench.store.scene;
      if (jump) this.#view.widget.demonstrate();
      else if (input && input !== scene.input && !activity) {
        bench.edit((own) => Object.assign(own, { input: scene.input }));
      }
      const done = await take(scene);
      if (done === undefined) return;
      if (!jump) return done ? notify(done) : undefined;
      const use = h(
        "button",
        { click: () => bench.enter("script", jump, "") },
        "Make it the script",
      );
      notify(
        `${done || "Saved."} It holds your script, and not the jump that you made since.`,
        use,
      );
    });
  }

  get #hasOwnScript(): boolean {
    return Boolean(this.#bench.step.isOwnScript && this.#bench.store.scene.input);
  }

  #played(): Scene {
    return this.#view.sceneOnScreen();
  }

  #flaw(): keyof typeof FLAWS | undefined {
    if (this.#hasOwnScript) return undefined;
    const own = this.#view.widget.ownInput();
    if (own) return own === this.#played().input ? undefined : "tooLong";
    return this.#view.widget.snapshot().flaw;
  }
}
