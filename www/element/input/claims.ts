/** Which keys the focused control keeps for itself. */

import { windowOf } from "./windows";

export type KeyKind = "space" | "arrow" | "letter";

/** A page's own controls say what they are by their roles. */
const roles = (names: string) => `:is(${names.split(" ").map((name) => `[role~=${name}]`)})`;

const DIALOG = `:is(dialog, ${roles("dialog alertdialog")})`;
const CHOOSER = roles(
  "listbox option menu menubar menuitem menuitemcheckbox menuitemradio tree treeitem",
);
const GROUPED = roles("radio radiogroup tab grid treegrid gridcell row");

const TYPING = `textarea, :read-write, ${DIALOG} *, ${DIALOG}, ${roles("textbox searchbox combobox")},
  input:not([type=range], [type=checkbox], [type=radio], [type=button], [type=submit], [type=file])`;

const USES = {
  space: `button:not([data-hold]), summary, select, video, audio, input:not([type=range]),
    ${roles("button switch checkbox")}, ${CHOOSER}, ${GROUPED}`,
  arrow: `select, input[type=range], input[type=radio], [data-arrows],
    ${roles("slider spinbutton scrollbar separator")}, ${CHOOSER}, ${GROUPED}`,
  // A widget's own menus are short, and leave the letters to the game.
  letter: `:is(select, ${CHOOSER}):not(.frame *)`,
};

/** The focused element, if it took the focus from a click or a tap, or has been pointed at since. */
let pointedAt: Element | null = null;
let isPointing = false;

export function focusedElement(page: Window): Element | null {
  let element = page.document.activeElement;
  while (element?.shadowRoot?.activeElement) element = element.shadowRoot.activeElement;
  return element;
}

/** Starts to notice how the focus gets where it is. */
export function watchPointing(page: Window, signal: AbortSignal): void {
  const options = { capture: true, signal };
  const point = (event: Event) => {
    // Enter, Space and screen readers click too.
    if (event.type === "click" && (event as MouseEvent).detail === 0) return;
    isPointing = true;
    noticeFocus(page);
    // The focus moves after the event, in the same task.
    setTimeout(() => {
      noticeFocus(page);
      isPointing = false;
    });
  };
  for (const name of ["mousedown", "click"]) page.addEventListener(name, point, options);
  const type = () => {
    noticeFocus(page);
    isPointing = false;
  };
  page.addEventListener("keydown", type, options);
}

/** Call when the focus has moved, so that coming back to a control by Tab restores its claim. */
export function noticeFocus(page: Window): void {
  const focused = focusedElement(page);
  // A dialog hands the focus back to the button that opened it, which is no more reached by Tab.
  if (focused?.closest(DIALOG) || focused === page.document.body) return;
  if (isPointing) pointedAt = focused;
  else if (focused !== pointedAt) pointedAt = null;
}

export function isOnScreen(element: Element): boolean {
  const { top, bottom } = element.getBoundingClientRect();
  return bottom > 0 && top < windowOf(element).innerHeight;
}

/** Whether such a key would work `control`. */
export function uses(control: Element, kind: KeyKind): boolean {
  return control.matches(TYPING) || control.matches(USES[kind]);
}

/** A text box or a dialog keeps every key while it is in view, and other controls their own. */
export function claims(control: Element, kind: KeyKind): boolean {
  if (!uses(control, kind) || !isOnScreen(control)) return false;
  return control.matches(TYPING) || control !== pointedAt;
}
