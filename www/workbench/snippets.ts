/** What a blogger pastes. Each is valid HTML, Markdown and MDX: closed tags, no styles, no comments. */

import { linkTo } from "../shared/links";

export interface Embedding {
  /** The packed scene. */
  scene: string;
  theme: string;
  /** What it shows, in words that may come from anyone. */
  title: string;
}

/** Writes as character references whatever HTML, Markdown, MDX or a template language would act on. */
export function escapeText(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[&<>"'{}[\]`*_~\\|$%]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export const workbenchLink = ({ scene }: Embedding): string => linkTo("workbench.html", { scene });

export const framedPage = ({ scene, theme }: Embedding): string =>
  linkTo("embed.html", theme === "auto" ? { scene } : { scene, theme });

/** Addresses come from the browser already encoded, but for these. */
const href = (address: string) => address.replaceAll("&", "&amp;");

export function scriptSnippet(embedding: Embedding): string {
  const theme = embedding.theme === "auto" ? "" : ` theme="${embedding.theme}"`;
  return `<script type="module" src="${href(linkTo("hold-to-jump.js"))}"></script>
<hold-to-jump scene="${embedding.scene}"${theme}>
  <a href="${href(workbenchLink(embedding))}">${escapeText(embedding.title)}</a>
</hold-to-jump>`;
}

export function iframeSnippet(embedding: Embedding, height: number): string {
  const [src, title] = [href(framedPage(embedding)), escapeText(embedding.title)];
  // React wants frameBorder's capital, and HTML doesn't mind it.
  return `<iframe src="${src}" title="${title}" width="100%" height="${height}" loading="lazy" allow="gamepad" frameBorder="0"></iframe>`;
}

export function imageSnippet(embedding: Embedding, file: string, alt: string): string {
  return `<a href="${href(workbenchLink(embedding))}"><img src="${file}" alt="${escapeText(alt)}" /></a>`;
}
