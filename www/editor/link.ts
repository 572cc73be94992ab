import { packScene } from "../element/pack";

/** An address that opens `scene` in the workbench beside this script. */
export function workbenchLink(scene: object): string {
  const site = import.meta.url.slice(0, import.meta.url.lastIndexOf("/"));
  return `${site}/workbench.html#scene=${packScene(scene)}`;
}
