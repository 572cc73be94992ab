/** Keeps each tab's work and its history in the browser, and finds the work that a page opens with. */

import type { Scene } from "../../element/types";
import { type Lifetime, RecordStore } from "../../lib/record-store";
import { type Bench, type History, isSame, stepFor } from "./bench";

/** Storage is small, and the playground's drawings share it. */
const MOST_TABS = 20;
const MOST_CHARACTERS = 40_000;
/** However large they are, this many steps on either side of the present one are kept. */
const FEWEST_STEPS = 2;
const LEAST_INTERVAL_MS = 300;

interface Work extends History {
  /** In milliseconds since 1970. */
  editedAt: number;
}

/** What an entry of the browser's history knows of its work: the record, and how new the address is. */
export interface Bookmark {
  work: string;
  editedAt: number;
}

const works = new RecordStore<Work>(
  "workbench",
  ({ steps, place, editedAt }) =>
    Array.isArray(steps) &&
    steps.every((step) => step?.scene && step.drafts) &&
    Boolean(steps[place as number]) &&
    typeof editedAt === "number",
);

const newestFirst = () => works.entries().sort(([, a], [, b]) => b.editedAt - a.editedAt);
const newId = () => crypto.getRandomValues(new Uint32Array(2)).join("-");

/**
 * The history to open with. `linked` is the scene in the address. With none, the latest work goes on.
 * `check` tidies a scene, and throws if this release can't open it.
 */
export function findWork(
  linked: Scene | undefined,
  check: (scene: object) => Scene,
): (History & { isReplaced?: boolean }) | undefined {
  const open = ([id, work]: [string, Work]) => {
    try {
      const step = work.steps[work.place];
      if (step) step.scene = check(step.scene);
      return [{ ...work, id, scene: step?.scene }];
    } catch {
      return [];
    }
  };
  const all = newestFirst().flatMap(open);
  const bookmark: Bookmark | null = history.state;
  const own = all.find(({ id }) => id === bookmark?.work);
  // The address can lag behind the record, and where storage has refused, the record behind the address.
  if (own && bookmark && own.editedAt >= bookmark.editedAt) return own;
  const work = own ?? all.find(({ scene }) => isSame(scene, linked)) ?? all[0];
  if (!linked || isSame(work?.scene, linked)) return work;
  const past = work?.steps.slice(0, work.place + 1) ?? [];
  const isReplaced = Boolean(work) && !bookmark;
  return { steps: [...past, stepFor(linked, past)], place: past.length, isReplaced };
}

/** Saves the bench's work from its first change on. `onSave` is told how long it will last. */
export function keepWork(bench: Bench, onSave: (lifetime: Lifetime) => void) {
  const bookmark: Bookmark = { work: history.state?.work ?? newId(), editedAt: 0 };
  let [saved, lifetime] = [bench.step, "browser" as Lifetime];
  let resting = false;

  const write = () => {
    if (!works.lifetimeOf(bookmark.work)) {
      for (const [id] of newestFirst().slice(MOST_TABS - 1)) works.delete(id);
    }
    saved = bench.step;
    lifetime = works.set(bookmark.work, { ...nearest(bench.history), editedAt: bookmark.editedAt });
    onSave(lifetime);
  };
  const save = () => {
    if (saved !== bench.step) write();
    return lifetime;
  };
  const saveAndRest = () => {
    if (resting || saved === bench.step) return;
    resting = true;
    write();
    setTimeout(() => {
      resting = false;
      saveAndRest();
    }, LEAST_INTERVAL_MS);
  };
  bench.watch(() => {
    if (saved !== bench.step) bookmark.editedAt = Math.max(Date.now(), bookmark.editedAt + 1);
    saveAndRest();
  });
  addEventListener("pagehide", save);
  addEventListener("blur", save);
  document.addEventListener("visibilitychange", save);

  // A duplicated tab begins with the same record. The first to change it keeps it.
  works.watch((id) => {
    if (id !== bookmark.work || !works.lifetimeOf(id)) return;
    bookmark.work = newId();
    history.replaceState(bookmark, "");
    write();
  });
  return { bookmark, save };
}

/** The steps around the present one that there is room for. */
function nearest({ steps, place }: History): History {
  let [reach, size] = [0, 0];
  while (reach < steps.length) {
    size += JSON.stringify([steps[place - reach - 1], steps[place + reach + 1]]).length;
    if (size > MOST_CHARACTERS && reach >= FEWEST_STEPS) break;
    reach++;
  }
  const first = Math.max(place - reach, 0);
  return { steps: steps.slice(first, place + reach + 1), place: place - first };
}
