/** What the site is made of. */

export interface Chapter {
  /** People link to it. If it must change, the old id goes in `formerly`. */
  id: string;
  name: string;
  question: string;
  /** HTML. */
  body: string;
  /** The ids that it had before. Links to them arrive here. */
  formerly?: string[];
}

export interface Prose {
  /** The HTML that comes before the first chapter. */
  introduction: string;
  chapters: Chapter[];
}

/** Somewhere on the site that menus and cards lead to. */
export interface Place {
  /** It is served as `ID.html`. */
  id: string;
  /** A word for it, in a row of links. */
  name: string;
  title: string;
  /** A sentence for its card, and for search engines. */
  blurb: string;
  /** The model whose creature is on its card. */
  mascot: string;
}

export interface Page extends Place, Prose {
  /** The ids of chapters that were once on the main page, which forwards links to them. */
  inherits?: string[];
}
