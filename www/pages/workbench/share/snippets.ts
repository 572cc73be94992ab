/** What a blogger pastes. Each is valid HTML and Markdown, or else JSX: closed tags, and no comments. */

import { linkTo } from "../../../lib/links";
import { asCss, asWords, type Step } from "./room";

export interface Embedding {
  /** The packed scene. */
  scene: string;
  theme: string;
  /** With the theme `page`, what an iframe or a picture is told of it. */
  look?: { paper: string; text: string; font: string };
  /** What it shows, in words that may come from anyone. */
  title: string;
  room: Step[];
  /** In pixels, unless it fills its column. */
  widest?: number;
  isJsx?: boolean;
}

/** An iframe has its link beneath the widget. */
const LINK_ROOM = 16;

/** Writes as character references whatever HTML, Markdown, MDX or a template language would act on. */
export function escapeText(text: string): string {
  return text
    .replace(/\s+/g, " ")
    .replace(/[&<>"'{}[\]`*_~\\|$%]/g, (mark) => `&#${mark.charCodeAt(0)};`);
}

export const workbenchLink = ({ scene }: Embedding): string => linkTo("workbench.html", { scene });

export function framedPage({ scene, theme, look }: Embedding): string {
  return linkTo("embed.html", { scene, ...(theme !== "auto" && { theme }), ...look });
}

/** Addresses come from the browser already encoded, but for these. */
const href = (address: string) => address.replaceAll("&", "&amp;");

function style(rules: Record<string, string>, { isJsx }: Embedding): string {
  const entries = Object.entries(rules);
  if (isJsx)
    return `style={{ ${entries.map(([name, value]) => `${name}: "${value}"`).join(", ")} }}`;
  const hyphenated = (name: string) => name.replace(/[A-Z]/g, "-$&").toLowerCase();
  return `style="${entries.map(([name, value]) => `${hyphenated(name)}:${value}`).join(";")}"`;
}

/** The box whose width the figure's height follows. */
function inColumn(figure: string, embedding: Embedding): string {
  const { widest } = embedding;
  const narrowed = widest ? { maxWidth: `${widest}px`, marginInline: "auto" } : undefined;
  // A container has no width of its own to offer a grid or a flex column.
  const rules = { containerType: "inline-size", width: "100%", marginBlock: "1em", ...narrowed };
  return `<div ${style(rules, embedding)}>\n${figure}\n</div>`;
}

const script = (name: string) => `<script type="module" src="${href(linkTo(name))}"></script>`;

export function scriptSnippet(embedding: Embedding): string {
  const theme = embedding.theme === "auto" ? "" : ` theme="${embedding.theme}"`;
  const room = style({ display: "block", height: asCss(embedding.room) }, embedding);
  const element = `<hold-to-jump scene="${embedding.scene}"${theme} ${room}>
<a href="${href(workbenchLink(embedding))}">${escapeText(embedding.title)}</a>
</hold-to-jump>`;
  return `${script("hold-to-jump.js")}\n${inColumn(element, embedding)}`;
}

export function frameHeight({ room }: Embedding): string {
  return asCss(room.map(({ width, height }) => ({ width, height: height + LINK_ROOM })));
}

export function iframeSnippet(embedding: Embedding, sizesItself: boolean): string {
  const [src, title] = [href(framedPage(embedding)), escapeText(embedding.title)];
  const height = frameHeight(embedding);
  const rules = { display: "block", width: "100%", height, border: "0", borderRadius: "14px" };
  // The attributes are for where styles are stripped.
  const tallest = LINK_ROOM + Math.max(...embedding.room.map((step) => step.height));
  const frame = `<iframe src="${src}" title="${title}" width="100%" height="${tallest}" loading="lazy" allow="gamepad; clipboard-write" ${style(rules, embedding)}></iframe>`;
  return inColumn(frame, embedding) + (sizesItself ? `\n${script("hold-to-jump-frames.js")}` : "");
}

export function shortcodeSnippet(embedding: Embedding, [open, close]: [string, string]): string {
  const { scene, theme, room, widest, title } = embedding;
  const attributes = {
    title: escapeText(title),
    theme: theme !== "page" && theme,
    width: widest,
    height: asWords(room),
    scene,
  };
  const given = Object.entries(attributes).filter(([, value]) => value);
  return open + given.map(([name, value]) => ` ${name}="${value}"`).join("") + close;
}

export function imageSnippet(embedding: Embedding, file: string, alt: string): string {
  return `<a href="${href(workbenchLink(embedding))}"><img src="${file}" alt="${escapeText(alt)}" /></a>`;
}
