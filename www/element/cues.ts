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

function nearestFigure(cue: Element): Element | undefined {
  const { y } = cue.getBoundingClientRect();
  const distance = (figure: Element) => {
    const { top, bottom } = figure.getBoundingClientRect();
    return Math.max(top - y, y - bottom);
  };
  return [...document.querySelectorAll(FIGURES)].sort((a, b) => distance(a) - distance(b))[0];
}
