/** A constructed sheet belongs to one document, and a widget may be in a frame's. */
const sheetsByDocument = new WeakMap<Document, Map<string, CSSStyleSheet>>();

/** One sheet serves every widget in the document. Unlike `<style>`, a strict CSP allows it. */
function sheetOf(styles: string, page: Document): CSSStyleSheet | undefined {
  const sheets = sheetsByDocument.get(page) ?? new Map<string, CSSStyleSheet>();
  sheetsByDocument.set(page, sheets);
  if (!sheets.has(styles) && page.defaultView) {
    const sheet = new page.defaultView.CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(styles, sheet);
  }
  return sheets.get(styles);
}

/** Gives the widget that `element` is in a stylesheet. */
export function adoptStyles(element: Element, styles: string): void {
  const root = element.getRootNode();
  const sheet = sheetOf(styles, element.ownerDocument);
  if (sheet && root instanceof ShadowRoot && !root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets.push(sheet);
  }
}

/** Frees the widget around `element` from the height that its page reserved, which has no room for more. */
export function letGrow(element: Element): void {
  adoptStyles(element, ":host{height:auto!important}");
}
