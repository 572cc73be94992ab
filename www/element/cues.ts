/** Links and buttons in a post that play one of its figures. */

const CUES = 'a[href*="#hold-to-jump="], [data-hold-to-jump]';
const FIGURES = 'hold-to-jump, iframe[src*="embed.html#"]';

/** `play` is given any kind of figure, as the element and the frames have a script each. */
export function listenForCues(play: (figure: Element, input: string) => void): void {
  document.addEventListener("click", (event) => {
    const cue = (event.target as Element).closest?.<HTMLAnchorElement>(CUES);
    if (!cue) return;
    const link = new URLSearchParams(cue.hash?.slice(1));
    const input = cue.dataset.holdToJump ?? link.get("hold-to-jump") ?? "";
    const id = cue.getAttribute("aria-controls") ?? link.get("in");
    const figure = id ? document.getElementById(id) : nearestFigure(cue);
    if (!figure) return;
    event.preventDefault();
    figure.scrollIntoView({ block: "nearest" });
    // A bare number is a hold.
    play(figure, input.replace(/^\d+$/, "$&:J"));
  });
}

const PASSAGES = "p, li, dd, td, figcaption, h1, h2, h3, h4, h5, h6";

/**
 * The figure with the least text between it and the cue's paragraph, and of two the later. Unlike
 * a distance on screen, that is the same however the lines wrap.
 */
function nearestFigure(cue: Element): Element | undefined {
  const shownIn = (box: ParentNode) =>
    [...box.querySelectorAll(FIGURES)].filter((figure) => figure.getClientRects().length > 0);
  const passage = cue.closest(PASSAGES) ?? cue;
  const [own] = shownIn(cue.closest("figure") ?? passage);
  if (own) return own;
  const follows = (figure: Element) =>
    Boolean(passage.compareDocumentPosition(figure) & Node.DOCUMENT_POSITION_FOLLOWING);
  const figures = shownIn(document);
  const [last, next] = [figures.findLast((figure) => !follows(figure)), figures.find(follows)];
  if (!last || !next) return last ?? next;
  return textBetween(last, passage) < textBetween(passage, next) ? last : next;
}

function textBetween(first: Element, second: Element): number {
  const between = new Range();
  between.setStartAfter(first);
  between.setEndBefore(second);
  return between.toString().replace(/\s/g, "").length;
}
