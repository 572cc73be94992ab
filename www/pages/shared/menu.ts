/** Opens the site's menu over the page, in place of going to it. */

export function offerMenu(): void {
  const menu = document.querySelector<HTMLDialogElement>("dialog#menu");
  if (!menu?.showModal) return;
  for (const link of document.querySelectorAll(".menu-link")) {
    link.ariaHasPopup = "dialog";
    link.addEventListener("click", (event) => {
      event.preventDefault();
      menu.showModal();
      menu.querySelector<HTMLElement>("[aria-current=location]")?.focus();
    });
  }
  menu.addEventListener("click", ({ target }) => {
    // Its children cover it, so a click on the dialog itself is one on the backdrop.
    if (target === menu || (target as Element).closest("a")) menu.close();
  });
}
