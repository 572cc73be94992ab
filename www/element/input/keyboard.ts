/** Sends each key to a widget or leaves it to the page, by the rule in docs/input.md. */

import { lookAgain } from "../sight";
import { askForLayout, buttonOf, RESTART } from "./bindings";
import {
  claims,
  focusedElement,
  isOnScreen,
  type KeyKind,
  noticeFocus,
  uses,
  watchPointing,
} from "./claims";
import { governs, hasFocus, type Seat, seatInView, seats } from "./seats";
import { guardSliders } from "./sliders";

/** After a press, the reader counts as playing for this long. */
const PLAYING_MS = 3000;
const SCROLL_LINE = 40;

/** The widget that the game's keys go to. */
let owner: Seat | undefined;
/** Whether Esc has sent them back to the page. */
let dismissed = false;
let playedAt = Number.NEGATIVE_INFINITY;
/** The keys that we have taken and are still down, with the buttons that they hold. */
const held = new Map<string, string>();
let listening: AbortController | undefined;

export function join(seat: Seat): void {
  seats.add(seat);
  listening ??= listen();
  arbitrate();
}

export function leave(seat: Seat): void {
  seats.delete(seat);
  arbitrate();
  if (seats.size > 0) return;
  listening?.abort();
  listening = undefined;
}

/** Decides afresh who has the keys. Call it when anything that the rule looks at has changed. */
export function arbitrate(): void {
  const control = focusedElement();
  const spaceIsTaken = Boolean(control && claims(control, "space"));
  let next = seatInView(dismissed);
  if (next && spaceIsTaken && !hasFocus(next)) next = undefined;
  if (next !== owner) {
    releaseAll(performance.now());
    [owner, playedAt] = [next, Number.NEGATIVE_INFINITY];
  }
  for (const seat of seats) seat.showKeys(seat === owner && !spaceIsTaken);
}

/** A widget that has just loaded is told of the keys that were held down for it. */
export function catchUp(seat: Seat): void {
  if (seat !== owner) return;
  for (const [code, letters] of held) seat.hold(code, letters, performance.now());
}

/** The reader has worked a widget, by pointer or by focus. */
export function engage(): void {
  dismissed = false;
  focusMoved();
}

/** The reader has pressed one of the owner's hold buttons. */
export function notePlay(time: number): void {
  playedAt = time;
}

function listen(): AbortController {
  const controller = new AbortController();
  const { signal } = controller;
  // Capturing at the window puts us before the page's own shortcuts.
  const options = { capture: true, signal };
  watchPointing(signal);
  guardSliders(signal);
  addEventListener("keydown", keyDown, options);
  addEventListener("keyup", keyUp, options);
  addEventListener("focusin", focusMoved, options);
  addEventListener("focusout", () => setTimeout(focusMoved), options);
  addEventListener("click", focusMoved, options);
  addEventListener("scroll", arbitrate, { ...options, passive: true });
  // No release is reported for whatever is down when a menu opens or the window goes away.
  const letGo = (event: Event) => releaseAll(event.timeStamp);
  for (const name of ["blur", "pagehide"]) addEventListener(name, letGo, { signal });
  document.addEventListener("visibilitychange", letGo, { signal });
  addEventListener("contextmenu", (event) => event.defaultPrevented || letGo(event), { signal });
  askForLayout();
  return controller;
}

function focusMoved(): void {
  noticeFocus();
  lookAgain();
  arbitrate();
}

function keyDown(event: KeyboardEvent): void {
  // Autofill sends key events with no key.
  if (!event.code && !event.key) return;
  if (event.ctrlKey || event.metaKey || event.altKey) {
    // Shortcuts are the browser's, and macOS sends no releases during a Cmd chord.
    releaseAll(event.timeStamp);
  } else if (held.has(event.code) && event.repeat) {
    take(event);
  } else {
    lookAgain();
    arbitrate();
    if (event.key === "Escape") dismiss(event);
    else route(event);
  }
}

function route(event: KeyboardEvent): void {
  const [control, kind] = [focusedElement(), kindOf(event)];
  if (control && claims(control, kind)) return;
  const pressesIt = kind === "space" || event.key === "Enter";
  const letters = (pressesIt && control?.closest("button")?.dataset.hold) || buttonOf(event);
  // A key that was already down and scrolling when a widget came into view goes on scrolling.
  if (owner && letters && !event.repeat && isForGame(event, letters, owner)) {
    take(event);
    held.set(event.code, letters);
    owner.hold(event.code, letters, event.timeStamp);
  } else if (control && kind !== "letter" && uses(control, kind) && governs(control)) {
    passOver(control as HTMLElement, event);
  }
}

function keyUp(event: KeyboardEvent): void {
  const letters = held.get(event.code);
  if (!letters) return;
  take(event);
  held.delete(event.code);
  owner?.hold(event.code, "-", event.timeStamp);
  // Whoever only presses Down, or Shift, is trying to leave.
  if (event.code !== "ArrowDown" && letters !== "B") notePlay(event.timeStamp);
}

function kindOf({ code }: KeyboardEvent): KeyKind {
  return code === "Space" ? "space" : code.startsWith("Arrow") ? "arrow" : "letter";
}

function isForGame({ code, timeStamp }: KeyboardEvent, letters: string, seat: Seat): boolean {
  if (letters === RESTART) return seat.offers("restart", "challenge");
  if (!code.startsWith("Arrow")) return true;
  if (!seat.offers("move", "duel") && !hasFocus(seat)) return false;
  if (code === "ArrowLeft" || code === "ArrowRight") return true;
  const isHolding = [...held.values()].some((letters) => letters !== "B");
  const canScroll = window !== top || document.documentElement.scrollHeight > innerHeight;
  return isHolding || !canScroll || timeStamp - playedAt < PLAYING_MS;
}

function take(event: KeyboardEvent): void {
  event.preventDefault();
  event.stopImmediatePropagation();
}

function releaseAll(time: number): void {
  for (const code of held.keys()) owner?.hold(code, "-", time);
  held.clear();
}

/** The browser would work a control that has no claim. The key scrolls, as it would with no focus. */
function passOver(control: HTMLElement, event: KeyboardEvent): void {
  // With no widget in sight, a page's own controls are its own affair.
  if (!owner && isOnScreen(control) && control.getRootNode() === document) return;
  event.preventDefault();
  control.blur();
  const page = (event.shiftKey ? -0.875 : 0.875) * innerHeight;
  scrollBy({
    top: { ArrowUp: -SCROLL_LINE, ArrowDown: SCROLL_LINE, Space: page }[event.code] ?? 0,
  });
}

function dismiss(event: KeyboardEvent): void {
  // Esc closes whatever is open first.
  if (!owner || owner.element.shadowRoot?.querySelector("details[open], dialog[open]")) return;
  take(event);
  dismissed = true;
  (owner.element.shadowRoot?.activeElement as HTMLElement | null)?.blur();
  arbitrate();
}
