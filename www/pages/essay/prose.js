/** The essay's recurring parts. */

/**
 * @typedef {object} Chapter
 * @property {string} id Its link, which must never change.
 * @property {string} name
 * @property {string} question
 * @property {string} body
 * @property {string[]} [formerly] The ids of figures that have gone. Links to them arrive here.
 */

/**
 * Somewhere on the site that menus and cards lead to.
 * @typedef {object} Place
 * @property {string} id It is served as `ID.html`.
 * @property {string} name A word for it, in a row of links.
 * @property {string} title
 * @property {string} blurb A sentence for its card, and for search engines.
 * @property {string} mascot The model whose creature is on its card.
 */

/**
 * @typedef {object} Writing
 * @property {string} introduction What comes before the first chapter.
 * @property {Chapter[]} chapters
 * @property {string[]} [inherits] Ids that were once on the main page, which forwards links to them.
 */

/** @typedef {Place & Writing} Page */

/**
 * An aside that opens on demand, such as where the real game differs from the usual account.
 * @param {string} summary A short teaser.
 * @param {string} text
 */
export const note = (summary, text) =>
  `<details class="note"><summary>${summary}</summary><p>${text}</p></details>`;

/** A question to answer before reading on. */
export const guess = (/** @type {string} */ question, /** @type {string} */ answer) =>
  `<details class="guess"><summary><b>Guess first.</b> ${question}</summary><p>${answer}</p></details>`;

/** The colour of the hold, as the charts shade it. */
export const held = (/** @type {string} */ words) => `<mark>${words}</mark>`;

/** The colour of the release, as the stage marks it. */
export const letGo = (/** @type {string} */ words) => `<b class="let-go">${words}</b>`;

/** Words that play a script in the nearest figure. */
export const cue = (/** @type {string} */ words, /** @type {string} */ input) =>
  `<a href="#hold-to-jump=${encodeURIComponent(input)}">${words}</a>`;

/** Words from elsewhere, made safe for a page or an attribute. */
export const escaped = (/** @type {string} */ text) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");
