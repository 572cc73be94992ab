/** The page's address always holds the scene. */

import { unpackScene } from "../element/pack";
import type { Bench } from "./bench";

/** Browsers ignore or refuse more than a few address changes a second. */
const LEAST_INTERVAL_MS = 350;

export const addressOptions = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** The scene in the address, if there is one. It throws if that is damaged. */
export function addressedScene(): object | undefined {
  const packed = addressOptions().get("scene");
  return packed ? unpackScene(packed) : undefined;
}

/** A link to `page` on this site, wherever that is being served. */
export function linkTo(page: string, options?: Record<string, string>): string {
  return new URL(options ? `${page}#${new URLSearchParams(options)}` : page, location.href).href;
}

/** With `spareAddress`, a link that failed to open stays there to be mended, until the first edit. */
export function keepInAddress(bench: Bench, spareAddress: boolean): void {
  let written = spareAddress ? bench.store.packed : "";
  let resting = false;
  const write = () => {
    if (written === bench.store.packed) return;
    written = bench.store.packed;
    history.replaceState(null, "", `#scene=${written}`);
  };
  bench.store.watch(() => {
    if (resting) return;
    resting = true;
    write();
    setTimeout(() => {
      resting = false;
      write();
    }, LEAST_INTERVAL_MS);
  });
  // The end of a gesture is written at once, in case a reload comes next.
  for (const name of ["change", "click", "keyup"]) addEventListener(name, write);
  addEventListener("hashchange", () => {
    bench.open(() => addressedScene() ?? bench.store.scene);
    written = "";
    write();
  });
}
