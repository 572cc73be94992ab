/**
 * What a reader has made in one figure, in parts: its scene, and whatever each panel adds. Only a
 * widget with `data-keeps-work` has any, so an embed in someone else's page stores nothing.
 */

import { type Lifetime, RecordStore } from "./record-store";

export interface Part {
  state: object;
  /** Whether it is the reader's work, which Reset takes away, or only how they left the view. */
  isEdit: boolean;
}

export type Parts = Record<string, Part>;

const works = new WeakMap<Element, FigureWork>();

/** The work in the widget that `element` is, or is inside. */
export function workOf(element: Element): FigureWork | undefined {
  const root = element.getRootNode();
  const host = root instanceof ShadowRoot ? root.host : element;
  const id = host.getAttribute("data-keeps-work");
  if (!id) return undefined;
  if (!works.has(host)) works.set(host, new FigureWork(id));
  return works.get(host);
}

export class FigureWork {
  /** Whether the page tells the reader if storage refuses. If not, each panel must. */
  hasNotice = false;

  readonly #records = new RecordStore<Part>(
    "figure",
    ({ state }) => typeof state === "object" && state !== null,
  );
  readonly #start: string;
  readonly #edits = new Map<string, Lifetime | undefined>();
  readonly #followers = new Set<(name: string) => void>();
  readonly #watchers = new Set<() => void>();

  constructor(id: string) {
    this.#start = `${id}/`;
    this.#records.watch((id) => {
      if (id.startsWith(this.#start)) this.#announce([id.slice(this.#start.length)]);
    });
    // A page that Back brings out of the cache has heard nothing meanwhile.
    let left: Parts = {};
    addEventListener("pagehide", () => {
      left = this.parts();
    });
    addEventListener("pageshow", ({ persisted }) => {
      if (!persisted) return;
      const now = this.parts();
      const differs = (name: string) => JSON.stringify(left[name]) !== JSON.stringify(now[name]);
      this.#announce(Object.keys({ ...left, ...now }).filter(differs));
    });
  }

  get(name: string): object | undefined {
    return this.#records.get(this.#start + name)?.state;
  }

  /** Keeps a part, or with no state forgets it. Returns how long it will last. */
  set(name: string, state: object | undefined, isEdit = true): Lifetime {
    const lifetime = this.#write(name, state && { state, isEdit });
    for (const watcher of this.#watchers) watcher();
    return lifetime;
  }

  /** Calls `follower` when Reset, its Undo or another tab has changed a part. */
  follow(name: string, follower: () => void): void {
    this.#followers.add((changed) => changed === name && follower());
  }

  /** Calls `watcher` after any change to any part. */
  watch(watcher: () => void): void {
    this.#watchers.add(watcher);
  }

  parts(): Parts {
    const entries = this.#records.entries(this.#start);
    return Object.fromEntries(entries.map(([id, part]) => [id.slice(this.#start.length), part]));
  }

  /** How long each part that is an edit will last. A part can be large, so each is read only once. */
  edits(): Lifetime[] {
    return this.#records.ids(this.#start).flatMap((id) => {
      if (!this.#edits.has(id))
        this.#edits.set(
          id,
          this.#records.get(id)?.isEdit ? this.#records.lifetimeOf(id) : undefined,
        );
      return this.#edits.get(id) ?? [];
    });
  }

  /** Changes several parts at once, and has the figure follow. */
  replace(parts: Record<string, Part | undefined>): void {
    for (const [name, part] of Object.entries(parts)) this.#write(name, part);
    this.#announce(Object.keys(parts));
  }

  #write(name: string, part: Part | undefined): Lifetime {
    const id = this.#start + name;
    if (!part) this.#records.delete(id);
    const lifetime = part ? this.#records.set(id, part) : "browser";
    this.#edits.set(id, part?.isEdit ? lifetime : undefined);
    return lifetime;
  }

  /** Followers are told in the order that they came, so a panel finds its scene in place. */
  #announce(names: string[]): void {
    for (const name of names) this.#edits.delete(this.#start + name);
    for (const follower of this.#followers) names.forEach(follower);
    for (const watcher of this.#watchers) watcher();
  }
}
