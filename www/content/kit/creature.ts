import { portrait } from "./engine";

/**
 * A model's creature with nothing behind it, as an SVG that takes the page's inks.
 * `attributes` say where it goes, if it is inside another SVG.
 */
export function creature(model: string, attributes = 'class="creature"') {
  const [, shapes] = portrait({ lanes: [model] }).match(/<g[^>]*>(.*)<\/g>/s) ?? [];
  return `<svg ${attributes} viewBox="0 0 100 120" aria-hidden="true" fill="none" stroke-linecap="round">${shapes}</svg>`;
}
