/** Snippets put the element in a box whose width sets its height. */

/**
 * Gives that box a width, if it has collapsed. The first release's snippets, which are in posts for
 * good, give it none, and so it is 0 px wide in a grid or a flex column.
 */
export function widenColumn(host: HTMLElement): void {
  const box = host.parentElement;
  if (box?.style.containerType === "inline-size" && box.offsetWidth === 0)
    box.style.width ||= "100%";
}
