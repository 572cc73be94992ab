/** Keys are bound by `code`, which is their place on the keyboard and so the same in any layout. */

/** In a level, this is bound as a button is. */
export const RESTART = "restart";

/** The script letter of the button that each key holds. */
const BINDINGS: Record<string, string> = {
  Space: "J",
  KeyW: "J",
  ArrowUp: "J",
  KeyA: "L",
  ArrowLeft: "L",
  KeyD: "R",
  ArrowRight: "R",
  KeyS: "D",
  ArrowDown: "D",
  ShiftLeft: "B",
  ShiftRight: "B",
  KeyR: RESTART,
};

/** What is printed on the letter keys that buttons name, as far as we know. */
const caps = new Map(Object.entries({ KeyA: "A", KeyS: "S", KeyD: "D", KeyR: "R" }));

/** Each is called when a cap turns out to be different. */
export const capWatchers = new Set<() => void>();

export const capOf = (code: string): string => caps.get(code) ?? code;

export function buttonOf({ code, key }: KeyboardEvent): string | undefined {
  learn(code, key);
  // Until we have learnt the layout, the key that a button names must work all the same.
  const [named = ""] = [...caps].find(([, cap]) => cap === key.toUpperCase()) ?? [];
  return BINDINGS[code] ?? BINDINGS[named];
}

function learn(code: string, character: string): void {
  const cap = character.toUpperCase();
  if (!caps.has(code) || cap.length !== 1 || caps.get(code) === cap) return;
  caps.set(code, cap);
  for (const watcher of capWatchers) watcher();
}

type WithLayout = Navigator & { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };

/** Only Chromium tells, and not in every frame. Elsewhere we learn from the keys that are pressed. */
export async function askForLayout(): Promise<void> {
  const layout = await (navigator as WithLayout).keyboard?.getLayoutMap().catch(() => undefined);
  for (const [code, character] of layout ?? []) learn(code, character);
}
