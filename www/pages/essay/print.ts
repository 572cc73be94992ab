/** Opens every note for printing, where a stylesheet can't, and closes them again. */

addEventListener("beforeprint", () => {
  const closed = document.querySelectorAll<HTMLDetailsElement>(".essay details:not([open])");
  const setOpen = (open: boolean) => {
    for (const note of closed) note.open = open;
  };
  setOpen(true);
  addEventListener("afterprint", () => setOpen(false), { once: true });
});
