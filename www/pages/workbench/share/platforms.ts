/** Where a figure can go, and which forms work there. Each one's steps are a recipe of the guide. */

import type { Format } from "../image-request";

export type Form = "Shortcode" | "Script" | "Iframe" | "Address" | "Image";

export interface Platform {
  name: string;
  /** Its recipe's anchor in docs/embedding.md. */
  recipe: string;
  /** The best comes first. */
  forms: Form[];
  formats: Format[];
  /** What goes before and after a shortcode's attributes. */
  shortcode?: [string, string];
  isJsx?: boolean;
  /** The largest picture to offer, in bytes. */
  largest?: number;
}

const ANY_FORMAT: Format[] = ["png", "gif", "svg", "card"];

const selfHosted = (name: string, recipe: string, more?: Partial<Platform>): Platform => ({
  name,
  recipe,
  forms: [...(more?.shortcode ? (["Shortcode"] as const) : []), "Script", "Iframe", "Image"],
  formats: ANY_FORMAT,
  ...more,
});

const imagesOnly = (name: string): Platform => ({
  name,
  recipe: "images",
  forms: ["Image"],
  formats: ["gif", "png", "card"],
  largest: 5e6,
});

export const PLATFORMS: Platform[] = [
  selfHosted("Any web page", "any-web-page"),
  selfHosted("Hugo", "hugo", { shortcode: ["{{< hold-to-jump", " >}}"] }),
  selfHosted("Jekyll", "jekyll", { shortcode: ["{% include hold-to-jump.html", " %}"] }),
  selfHosted("WordPress", "wordpress", {
    shortcode: ["[hold-to-jump", "]"],
    formats: ["gif", "png", "card"],
  }),
  selfHosted("Ghost", "ghost"),
  selfHosted("MDX or React", "mdx-and-react", { isJsx: true }),
  { name: "Notion", recipe: "notion", forms: ["Address"], formats: [] },
  ...["Substack", "Medium", "dev.to", "WordPress.com"].map(imagesOnly),
  { ...imagesOnly("A link preview"), recipe: "link-previews", formats: ["card"] },
];

/** An image's steps are the same everywhere. */
export const recipeFor = (platform: Platform, form: Form): string =>
  form === "Image" && platform.forms.length > 1 ? "images" : platform.recipe;
