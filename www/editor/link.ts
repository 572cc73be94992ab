import { packScene } from "../element/pack";

/** An address that opens `scene` in one of the site's pages, beside this script. */
export function linkTo(page: "workbench" | "playground", scene: object): string {
  const site = import.meta.url.slice(0, import.meta.url.lastIndexOf("/"));
  return `${site}/${page}.html#scene=${packScene(scene)}`;
}
