/** Which keys the focused control keeps for itself. */

export type KeyKind = "space" | "arrow" | "letter";

const TYPING = `textarea, :read-write, dialog *, dialog,
  input:not([type=range], [type=checkbox], [type=radio], [type=button], [type=submit], [type=file])`;

const USES = {
  space: "button:not([data-hold]), summary, select, video, audio, input:not([type=range])",
  arrow: "select, input[type=range], input[type=radio], [data-arrows]",
  // A widget's own menus are short, and leave the letters to the game.
  letter: "select:not(.frame *)",
};

/** The focused element, if it took the focus from a click or a tap, or has been pointed at since. */
let pointedAt: Element | null = null;
let isPointing = false;

export function focusedElement(): Element | null {
  let element = document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Starts to notice how the focus gets where it is. */
export function watchPointing(signal: AbortSignal): void {
  const options = { capture: true, signal };
  const point = (event: Event) => {
    // Enter, Space and screen readers click too.
    if (event.type === "click" && (event as MouseEvent).detail === 0) return;
    isPointing = true;
    noticeFocus();
    // The focus moves after the event, in the same task.
    setTimeout(() => {
      noticeFocus();
      isPointing = false;
    });
  };
  for (const name of ["mousedown", "click"]) addEventListener(name, point, options);
  const type = () => {
    noticeFocus();
    isPointing = false;
  };
  addEventListener("keydown", type, options);
}

/** Call when the focus has moved, so that coming back to a control by Tab restores its claim. */
export function noticeFocus(): void {
  const focused = focusedElement();
  // A dialog hands the focus back to the button that opened it, which is no more reached by Tab.
  if (focused?.closest("dialog") || focused === document.body) return;
  if (isPointing) pointedAt = focused;
  else if (focused !== pointedAt) pointedAt = null;
}

export function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < innerHeight;
}

/** Whether the browser would work `control` with such a key. */
export function uses(control: Element, kind: KeyKind): boolean {
  return control.matches(TYPING) || control.matches(USES[kind]);
}

/** A text box or a dialog keeps every key while it is in view, and other controls their own. */
export function claims(control: Element, kind: KeyKind): boolean {
  if (!uses(control, kind) || !isOnScreen(control)) return false;
  return control.matches(TYPING) || control !== pointedAt;
}
