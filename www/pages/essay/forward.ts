/** Sends a link to a chapter that has left the main page on to the page that has it now. */

function forward(): void {
  const card = document.getElementById(location.hash.slice(1))?.closest(".onward a");
  if (card instanceof HTMLAnchorElement) location.replace(card.href + location.hash);
}

forward();
addEventListener("hashchange", forward);
