import AxeBuilder from "@axe-core/playwright";

/** What axe finds wrong with the page, or with the part of it that `within` selects. */
export async function violations(page, { within, ...options } = {}) {
  // Gathering the details of all that passes is slow. So is finishing in a second tab, which only
  // a page with frames from another origin needs.
  const axe = new AxeBuilder({ page })
    .setLegacyMode()
    .options({ resultTypes: ["violations"], ...options });
  if (within) axe.include(within);
  return (await axe.analyze()).violations;
}
