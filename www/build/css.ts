import { bundle, Features } from "lightningcss";

/** A stylesheet with its imports inlined, and minified. */
export function bundleCss(filename: string): string {
  // Browsers that are too old to play must still read the essay's media queries.
  const { code } = bundle({ filename, minify: true, include: Features.MediaQueries });
  return new TextDecoder().decode(code);
}
