/** A script may put a widget into a frame of its page, whose events and scrolling are its own. */

export const windowOf = (node: Element): Window => node.ownerDocument.defaultView ?? window;

/** Whether a swipe on `element` could move anything. A frame can't see what is around it. */
export function canScroll(element: Element): boolean {
  const page = windowOf(element);
  if (page !== page.top || (page.visualViewport?.scale ?? 1) > 1) return true;
  for (let box: Element | null = element; box; box = parentOf(box)) {
    const scrolls =
      box === page.document.scrollingElement || /auto|scroll/.test(getComputedStyle(box).overflowY);
    if (scrolls && box.scrollHeight > box.clientHeight) return true;
  }
  return false;
}

const parentOf = (element: Element): Element | null =>
  element.assignedSlot ?? element.parentElement ?? (element.parentNode as ShadowRoot)?.host ?? null;
