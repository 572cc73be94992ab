/** The site's pages keep their state in the fragment of their address. */

export const addressOptions = (): URLSearchParams => new URLSearchParams(location.hash.slice(1));

/** A link to `page` on this site, wherever that is being served. */
export function linkTo(page: string, options?: Record<string, string>): string {
  return new URL(options ? `${page}#${new URLSearchParams(options)}` : page, location.href).href;
}
