/**
 * The one store for what readers make. Each record has a key of its own in the browser's storage,
 * so that damage to one, or a second tab, can't cost the rest.
 */

const VERSION = 1;

type Fields = Record<string, unknown>;

/** How long a record lasts: in this browser, until this tab closes, or until this page does. */
export type Lifetime = "browser" | "tab" | "page";

interface Copy<Item> {
  item: Item;
  /** In milliseconds since 1970. Records from before this field count as the oldest. */
  savedAt: number;
}

/** Best first. Where storage is forbidden, even naming it throws. */
const STORAGES = [
  { lifetime: "browser", open: () => localStorage },
  { lifetime: "tab", open: () => sessionStorage },
] as const;

export class RecordStore<Item extends object> {
  readonly #prefix: string;
  readonly #isItem: (fields: Fields) => boolean;
  /** What no storage would take. */
  readonly #unsaved = new Map<string, Copy<Item>>();

  /** A record's key is `hold-to-jump.NAME.ID`. One that fails `isItem` is passed over, and kept. */
  constructor(name: string, isItem: (fields: Fields) => boolean) {
    this.#prefix = `hold-to-jump.${name}.`;
    this.#isItem = isItem;
  }

  /** The newest copy of the record, wherever it is kept. */
  get(id: string): Item | undefined {
    return this.#newest(id)?.item;
  }

  lifetimeOf(id: string): Lifetime | undefined {
    return this.#newest(id)?.lifetime;
  }

  /** The ids that begin with `start`. This reads no record, so it is quick however many there are. */
  ids(start = ""): string[] {
    const keys = STORAGES.flatMap(({ open }) => tried(() => Object.keys(open())) ?? []);
    const stored = keys
      .filter((key) => key.startsWith(this.#prefix))
      .map((key) => key.slice(this.#prefix.length));
    return [...new Set([...stored, ...this.#unsaved.keys()])].filter((id) => id.startsWith(start));
  }

  /** Every record that can be read, with its id, among those whose ids begin with `start`. */
  entries(start = ""): [string, Item][] {
    return this.ids(start).flatMap((id) => {
      const item = this.get(id);
      return item ? [[id, item] as [string, Item]] : [];
    });
  }

  /** Keeps the record for as long as the browser lets it, and returns how long that is. */
  set(id: string, item: Item): Lifetime {
    const key = this.#prefix + id;
    const savedAt = Math.max(Date.now(), (this.#newest(id)?.savedAt ?? 0) + 1);
    const text = JSON.stringify({ ...item, version: VERSION, savedAt });
    for (const { lifetime, open } of STORAGES) {
      try {
        this.#setAsideIfUnreadable(open(), key);
        open().setItem(key, text);
        if (lifetime === "browser") tried(() => sessionStorage.removeItem(key));
        this.#unsaved.delete(id);
        return lifetime;
      } catch {
        // It is full or forbidden, and the next may not be.
      }
    }
    this.#unsaved.set(id, { item, savedAt });
    return "page";
  }

  delete(id: string): void {
    this.#unsaved.delete(id);
    for (const { open } of STORAGES) tried(() => open().removeItem(this.#prefix + id));
  }

  /** Calls `watcher` with the id of each record that another tab sets or deletes. */
  watch(watcher: (id: string) => void, signal?: AbortSignal): void {
    const hear = ({ key }: StorageEvent) => {
      if (key?.startsWith(this.#prefix)) watcher(key.slice(this.#prefix.length));
    };
    addEventListener("storage", hear, { signal });
  }

  #newest(id: string): (Copy<Item> & { lifetime: Lifetime }) | undefined {
    const unsaved = this.#unsaved.get(id);
    const stored = STORAGES.flatMap(({ lifetime, open }) => {
      const copy = this.#read(tried(() => open().getItem(this.#prefix + id)));
      return copy ? [{ ...copy, lifetime }] : [];
    });
    const copies = unsaved ? [...stored, { ...unsaved, lifetime: "page" as const }] : stored;
    return copies.sort((a, b) => b.savedAt - a.savedAt)[0];
  }

  #read(text: string | null | undefined): Copy<Item> | undefined {
    if (!text) return undefined;
    const { version, savedAt, ...item } = tried(() => JSON.parse(text)) ?? {};
    if (version !== VERSION || !this.#isItem(item)) return undefined;
    return { item, savedAt: Number(savedAt) || 0 };
  }

  /** It may be a later release's, or mendable by hand. */
  #setAsideIfUnreadable(storage: Storage, key: string): void {
    const text = storage.getItem(key);
    if (text !== null && !this.#read(text))
      storage.setItem(`unreadable.${Date.now()}.${key}`, text);
  }
}

/** The text that an earlier release kept under `hold-to-jump.NAME`. Nothing writes there now. */
export function releasedText(name: string): string | undefined {
  return tried(() => localStorage.getItem(`hold-to-jump.${name}`)) ?? undefined;
}

/** What to tell a reader whose work, such as "your drawing", the browser would not keep for good. */
export function lifetimeWarning(work: string, lifetime: Lifetime): string {
  if (lifetime === "browser") return "";
  const end = lifetime === "tab" ? "close this tab" : "leave or reload this page";
  return `This browser’s storage is full or turned off, so ${work} will be lost when you ${end}.`;
}

function tried<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
