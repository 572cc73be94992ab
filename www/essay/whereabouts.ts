/** Names the chapter being read in the bar, and marks it in the menu. */

/** A chapter is being read once its top has passed this far down the screen. */
const READING_LINE = 0.4;

const label = document.getElementById("whereabouts");
const upward = [...document.querySelectorAll(".essay > section")].reverse();
let shown: Element | undefined;

function update(): void {
  const line = READING_LINE * innerHeight;
  const chapter = upward.find((section) => section.getBoundingClientRect().top <= line);
  if (!label || chapter === shown) return;
  shown = chapter;
  label.textContent = chapter?.querySelector(".kicker")?.textContent ?? "";
  for (const link of document.querySelectorAll("#menu ol a")) {
    link.ariaCurrent = link.getAttribute("href") === `#${chapter?.id}` ? "location" : null;
  }
}

update();
for (const name of ["scroll", "resize"]) addEventListener(name, update, { passive: true });
