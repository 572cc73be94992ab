/**
 * Tells how much of an element is in view. The browser visits every observer, and every observed
 * element, on each frame of the widget in use. So the page has one observer.
 */

import { windowOf } from "./input/windows";

/** `share` is from 0 to 1. What fills the screen is all in view, however much more there is of it. */
type Watcher = (share: number) => void;

const watchers = new Map<Element, Watcher>();
/** How far each window had been scrolled at the last look. */
const lookedAt = new WeakMap<Window, number>();
let observer: IntersectionObserver | undefined;

/** The observer's first report waits for a frame, and a key may not. So `watcher` is also called now. */
export function watch(element: Element, watcher: Watcher): void {
  const threshold = Array.from({ length: 11 }, (_, tenths) => Math.min(tenths / 10, 0.99));
  observer ??= new IntersectionObserver(report, { threshold });
  watchers.set(element, watcher);
  observer.observe(element);
  watcher(measure(element));
}

/** Reports at once if the page has scrolled, for a key that comes before the next frame. */
export function lookAgain(page: Window): void {
  if (page.scrollY === (lookedAt.get(page) ?? 0)) return;
  lookedAt.set(page, page.scrollY);
  for (const [element, watcher] of watchers) {
    if (windowOf(element) === page) watcher(measure(element));
  }
}

function measure(element: Element): number {
  const { top, bottom, height } = element.getBoundingClientRect();
  const shown = Math.min(bottom, windowOf(element).innerHeight) - Math.max(top, 0);
  return shareOf(element, shown, height);
}

export function unwatch(element: Element): void {
  watchers.delete(element);
  observer?.unobserve(element);
}

function report(entries: IntersectionObserverEntry[]): void {
  for (const { target, isIntersecting, intersectionRect, boundingClientRect } of entries) {
    // There will be no other report until it has come much further in.
    const least = isIntersecting ? 0.01 : 0;
    const share = shareOf(target, intersectionRect.height, boundingClientRect.height);
    watchers.get(target)?.(Math.max(share, least));
  }
}

function shareOf(element: Element, shown: number, whole: number): number {
  const { innerHeight } = windowOf(element);
  return shown > 0 ? Math.min(shown / Math.min(whole, innerHeight), 0.99) : 0;
}
