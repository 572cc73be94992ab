/** Building DOM without markup strings, so that text always stays text. */

type Attributes = Record<string, string | number | boolean | undefined | ((event: Event) => void)>;
type Child = Node | string | false | undefined;

/** Makes an element. A function is a listener for the event that its key names. */
export function h<Tag extends keyof HTMLElementTagNameMap>(
  tag: Tag,
  attributes: Attributes = {},
  ...children: Child[]
): HTMLElementTagNameMap[Tag] {
  const element = document.createElement(tag);
  for (const [name, value] of Object.entries(attributes)) {
    if (typeof value === "function") element.addEventListener(name, value);
    else if (value !== undefined && value !== false) {
      element.setAttribute(name, value === true ? "" : String(value));
    }
  }
  setChildren(element, children);
  return element;
}

/** Replaces the children only if they differ, as moving an element takes its focus away. */
export function setChildren(parent: Element | ShadowRoot, children: Child[]): void {
  const wanted = children.filter((child) => child !== false && child !== undefined);
  for (const old of [...parent.childNodes]) if (!wanted.includes(old)) old.remove();
  wanted.forEach((child, index) => {
    const there = parent.childNodes[index];
    if (!there) parent.append(child);
    else if (there !== child) there.before(child);
  });
}

export function setText(node: Node, text: string): void {
  if (node.textContent !== text) node.textContent = text;
}

/** Gives an element a lane's colour, as `--ink`. A style attribute would break a strict CSP. */
export function inked<Inked extends HTMLElement>(element: Inked, ink: string): Inked {
  element.style.setProperty("--ink", `var(--${ink})`);
  return element;
}

/** A number to four significant digits, with a proper minus sign. */
export function formatNumber(value: number): string {
  return String(Number(Number(value.toFixed(6)).toPrecision(4))).replace("-", "−");
}

/** A stroked 24-pixel icon. */
export function icon(path: string): SVGElement {
  const make = (tag: string) => document.createElementNS("http://www.w3.org/2000/svg", tag);
  const [svg, shape] = [make("svg"), make("path")];
  svg.setAttribute("viewBox", "0 0 24 24");
  svg.setAttribute("aria-hidden", "true");
  shape.setAttribute("d", path);
  svg.append(shape);
  return svg;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

export function menu(options: string[], change: () => void): HTMLSelectElement {
  return h("select", { change }, ...options.map((name) => h("option", { value: name }, name)));
}
