import { packScene } from "../../element/pack";

/** An address that opens `scene` in one of the site's pages, which are in the folder above this script. */
export function linkTo(page: "workbench" | "playground", scene: object): string {
  const site = import.meta.url.split("/").slice(0, -2).join("/");
  return `${site}/${page}.html#scene=${packScene(scene)}`;
}
