/** Says so if a page's own scripts fail or stall. The build puts it inline, as it must run when they don't. */

import { canPlay } from "../../element/support";
import { h } from "../../lib/dom";

const PATIENCE_MS = 20_000;

const cause = h("span");
const retry = h("button", { click: () => location.reload() }, "Try again");
const banner = h("p", { class: "not-arrived", role: "alert" }, cause, " ", retry);
const waiting = new AbortController();
let hasFailed = false;

function complain(words: string): void {
  cause.textContent = `${words} Check your connection.`;
  document.documentElement.append(banner);
}

function hearError(event: Event): void {
  // A script that was cut off may still run as far as the cut.
  const isCut = event instanceof ErrorEvent && event.error instanceof SyntaxError;
  if (!isCut && !(event.target instanceof HTMLScriptElement)) return;
  hasFailed = true;
  complain("Part of this page failed to download, so it can’t be played.");
}

if (canPlay()) {
  const timer = setTimeout(() => complain("This page’s download has stalled."), PATIENCE_MS);
  addEventListener("error", hearError, { capture: true, signal: waiting.signal });
  // By then every module script has run.
  addEventListener("DOMContentLoaded", () => {
    waiting.abort();
    clearTimeout(timer);
    if (!hasFailed) banner.remove();
  });
}
