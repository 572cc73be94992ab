/** Records in localStorage, one to a key, so that damage to one or a second tab can't cost the rest. */

const VERSION = 1;

type Fields = Record<string, unknown>;

export class Shelf<Item extends object> {
  readonly #prefix: string;
  readonly #isItem: (fields: Fields) => boolean;
  /** What storage would not take. It lasts as long as the page. */
  readonly #unsaved = new Map<string, Item>();

  constructor(name: string, isItem: (fields: Fields) => boolean) {
    this.#prefix = `hold-to-jump.${name}.`;
    this.#isItem = isItem;
  }

  get unsavedIds(): string[] {
    return [...this.#unsaved.keys()];
  }

  get(id: string): Item | undefined {
    return (
      this.#unsaved.get(id) ?? tried(() => this.#read(localStorage.getItem(this.#prefix + id)))
    );
  }

  /** Every record that can be read, with its id, among those whose ids begin with `start`. */
  entries(start = ""): [string, Item][] {
    const keys = tried(() => Object.keys(localStorage)) ?? [];
    const ours = keys.filter((key) => key.startsWith(this.#prefix));
    const ids = new Set([...ours.map((key) => key.slice(this.#prefix.length)), ...this.unsavedIds]);
    return [...ids].flatMap((id) => {
      const item = id.startsWith(start) && this.get(id);
      return item ? [[id, item] as [string, Item]] : [];
    });
  }

  /** Returns whether the record will outlast the page. */
  set(id: string, item: Item): boolean {
    const key = this.#prefix + id;
    try {
      this.#setAsideIfUnreadable(key);
      localStorage.setItem(key, JSON.stringify({ ...item, version: VERSION }));
      this.#unsaved.delete(id);
      return true;
    } catch {
      this.#unsaved.set(id, item);
      return false;
    }
  }

  delete(id: string): void {
    this.#unsaved.delete(id);
    tried(() => localStorage.removeItem(this.#prefix + id));
  }

  #read(text: string | null): Item | undefined {
    const { version, ...fields } = tried(() => JSON.parse(text ?? "")) ?? {};
    return version === VERSION && this.#isItem(fields) ? fields : undefined;
  }

  /** It may be a later release's, or mendable by hand. */
  #setAsideIfUnreadable(key: string): void {
    const text = localStorage.getItem(key);
    if (text !== null && !this.#read(text)) {
      localStorage.setItem(`unreadable.${Date.now()}.${key}`, text);
    }
  }
}

/** Where storage is forbidden, even naming it throws. */
function tried<Result>(action: () => Result): Result | undefined {
  try {
    return action();
  } catch {
    return undefined;
  }
}
