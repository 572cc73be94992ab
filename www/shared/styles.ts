const sheets = new Map<string, CSSStyleSheet>();

/** Gives the widget that `element` is in a stylesheet that has loaded on use. */
export function adoptStyles(element: Element, styles: string): void {
  const root = element.getRootNode();
  let sheet = sheets.get(styles);
  if (!sheet) {
    sheet = new CSSStyleSheet();
    sheet.replaceSync(styles);
    sheets.set(styles, sheet);
  }
  if (root instanceof ShadowRoot && !root.adoptedStyleSheets.includes(sheet)) {
    root.adoptedStyleSheets.push(sheet);
  }
}

/** Frees the widget around `element` from the height that its page reserved, which has no room for more. */
export function letGrow(element: Element): void {
  adoptStyles(element, ":host{height:auto!important}");
}
