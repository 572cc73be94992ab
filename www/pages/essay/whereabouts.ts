/** Shows the bar once the first screen has gone, and names the chapter there and in the menu. */

/** A chapter is being read once its top has passed this far down the screen. */
const READING_LINE = 0.4;

const bar = document.querySelector(".bar");
const label = document.getElementById("whereabouts");
const upward = [...document.querySelectorAll(".essay > section")].reverse();
let shown: Element | undefined;

function update(): void {
  // A link to the article comes to rest with the bar just short of the top.
  bar?.classList.toggle("stuck", scrollY > 0 && bar.getBoundingClientRect().top <= 16);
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
