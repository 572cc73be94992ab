/** The setup's one home. Every control sends its changes here, and the widget's scene follows. */

import type { View } from "../../element/view";
import type { Status, Wasm } from "../../element/wasm";
import { bestRun } from "./bests";
import { type Hero, isSameHero } from "./heroes";
import type { Level } from "./levels";
import { type Setup, sceneOf } from "./setup";

export type Run = NonNullable<Status["run"]>;
type RunWatcher = (run: Run, before: Run) => void;

export class Game {
  readonly view: View;
  readonly wasm: Wasm;
  readonly #element: HTMLElement;
  readonly #watchers = new Set<(setup: Setup, before?: Setup) => void>();
  readonly #runWatchers = new Set<RunWatcher>();
  #setup: Setup;
  #run?: Run;

  constructor(element: HTMLElement, view: View, setup: Setup) {
    this.#element = element;
    this.view = view;
    this.wasm = view.wasm;
    this.#setup = setup;
    this.restage();
    // A watcher may change the scene, which must wait until the widget has finished its own change.
    view.watchStatus(({ run }) => run && queueMicrotask(() => this.#seeRun(run)));
  }

  get setup(): Setup {
    return this.#setup;
  }

  /** Calls `watcher` now, and after every change. */
  watch(watcher: (setup: Setup, before?: Setup) => void): void {
    this.#watchers.add(watcher);
    watcher(this.#setup);
  }

  /** Calls `watcher` whenever the run may have changed. */
  watchRun(watcher: RunWatcher, signal?: AbortSignal): void {
    this.#runWatchers.add(watcher);
    signal?.addEventListener("abort", () => this.#runWatchers.delete(watcher));
  }

  /** Calls `listener` when the reader is playing by hand. */
  onTakingOver(listener: () => void, signal: AbortSignal): void {
    this.watchRun(() => {
      const { run, buttons } = this.view.widget.status();
      if (run?.isReaders && /\w/.test(buttons)) listener();
    }, signal);
  }

  /** If the scene is refused, this throws and nothing changes. */
  change(changes: Partial<Setup>): void {
    const before = this.#setup;
    const setup = { ...before, racers: undefined, ...changes };
    this.#stage(setup);
    this.#setup = setup;
    if (setup.level !== before.level || setup.racers !== before.racers) this.view.widget.restart();
    for (const watcher of this.#watchers) watcher(setup, before);
  }

  /** Opens a level to play, with the hero that it was made for. */
  enter(level: Level): void {
    const hero = level.hero ? { model: level.hero } : this.#setup.hero;
    this.change({ level, hero, rival: undefined, isDrawing: false });
    this.focus();
  }

  /** In mid-run the new hero carries on. After the flag it starts afresh. */
  swap(hero: Hero): void {
    if (this.view.widget.status().run?.lanes[0]?.finishedIn !== undefined) this.restart();
    if (!isSameHero(hero, this.#setup.hero)) this.change({ hero });
    this.focus();
  }

  /** Gives the reader the hero, at the start. */
  restart(): void {
    this.view.widget.restart();
    this.change({});
    this.focus();
  }

  /** Plays a script from the start, or with none each lane's own. */
  replay(script?: string): void {
    this.view.widget.restart();
    this.view.widget.play(script);
  }

  /** Gives the keys to the stage, whose gold border shows it. */
  focus(): void {
    this.#element.focus({ preventScroll: true, focusVisible: false });
  }

  /** Brings the ghost up to date. */
  restage(): void {
    this.#stage(this.#setup);
  }

  #seeRun(run: Run): void {
    const before = this.#run ?? run;
    this.#run = run;
    for (const watcher of [...this.#runWatchers]) watcher(run, before);
  }

  #stage(setup: Setup): void {
    const { store } = this.view;
    try {
      store.open(() => sceneOf(setup, bestRun(setup.level, setup.hero)?.input));
    } catch {
      // A large level may leave no room in the scene for a ghost.
      store.open(() => sceneOf(setup));
    }
  }
}
