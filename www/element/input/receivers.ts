/** The page's widgets, loaded or loading, and which of them is being read. */

/** A widget, as the keyboard sees it when it decides who gets the keys. */
export interface KeyReceiver {
  readonly element: HTMLElement;
  /** Whether it may take the keys without focus. */
  wantsPageKeys: boolean;
  /** What share of its stage is on screen. */
  stageInView: number;
  /** When that share last changed. Of two in full view, the reader is moving toward the later. */
  revealedAt: number;
  /** Whether the foot of its stage is on screen, where the jumpers stand. */
  showsGround(): boolean;
  /** Whether it has one of these controls. */
  offers(...controls: string[]): boolean;
  /** Shows whether Space would come here. */
  showKeys(hasKeys: boolean): void;
  /** Holds down the buttons with these letters, in the name of a key. With "-" it lets go. */
  hold(key: string, letters: string, time: number): void;
  /** Shift has turned out to be part of a shortcut. */
  forgetShift(time: number): void;
}

/** How much of a stage must be in view to have the keys, with focus and without. */
const GLIMPSE = 0.2;
const ENOUGH_IN_VIEW = 0.5;

export const hasFocus = ({ element }: KeyReceiver): boolean =>
  Boolean(element.shadowRoot?.activeElement);

/** The focused widget if its stage is in view, or else the `keys="page"` one that is most in view. */
export function receiverInView(
  receivers: KeyReceiver[],
  onlyIfFocused: boolean,
): KeyReceiver | undefined {
  const focused = receivers.find(
    (receiver) => hasFocus(receiver) && receiver.stageInView >= GLIMPSE,
  );
  if (focused || onlyIfFocused) return focused;
  return receivers
    .filter((receiver) => receiver.wantsPageKeys && receiver.stageInView >= ENOUGH_IN_VIEW)
    .filter((receiver) => receiver.showsGround())
    .sort((a, b) => b.stageInView - a.stageInView || b.revealedAt - a.revealedAt)[0];
}

/** Whether our rules cover a control: it is in a widget, or on a page that has given us its keys. */
export function governs(receivers: Set<KeyReceiver>, control: Element): boolean {
  return [...receivers].some(
    (receiver) => receiver.wantsPageKeys || receiver.element.shadowRoot?.contains(control),
  );
}
