/**
 * Runs in the page. Lists the first few pixels in which a widget's canvases differ from a fresh painting.
 *
 * Under a clip, Chromium smooths the odd edge pixel differently. So a pixel may differ by a share
 * of the contrast round it, if that contrast is in both pictures. A stale mark, however faint, is
 * in only one.
 */
export async function stalePixels(element) {
  const [EDGE_SHARE, MOST, ROUNDING] = [0.5, 96, 3];
  const canvases = [...element.shadowRoot.querySelectorAll("canvas")];
  const read = () => canvases.map((c) => c.getContext("2d").getImageData(0, 0, c.width, c.height));
  const patched = read();
  // A change of theme repaints everything.
  for (const colour of ["red", ""]) {
    element.style.setProperty("--htj-paper", colour);
    await null;
  }

  /** The greatest difference between two pixels, out of 255, with colours weighted by opacity. */
  function difference(a, b) {
    const weighted = ([red, green, blue, alpha]) =>
      [red, green, blue, 255].map((part) => (part * alpha) / 255);
    const other = weighted(b);
    return Math.max(...weighted(a).map((part, index) => Math.abs(part - other[index])));
  }
  function pixel({ data, width, height }, x, y) {
    const within = (value, size) => Math.min(Math.max(value, 0), size - 1);
    const at = 4 * (within(y, height) * width + within(x, width));
    return data.subarray(at, at + 4);
  }
  function contrast(image, x, y) {
    const near = [-1, 0, 1].flatMap((dx) => [-1, 0, 1].map((dy) => pixel(image, x + dx, y + dy)));
    return Math.max(...near.flatMap((a) => near.map((b) => difference(a, b))));
  }

  const stale = [];
  for (const [canvas, fresh] of read().entries()) {
    const old = patched[canvas];
    const [was, is] = [old, fresh].map(({ data }) => new Uint32Array(data.buffer));
    for (let at = 0; at < is.length && stale.length < 10; at++) {
      if (was[at] === is[at]) continue;
      const [x, y] = [at % fresh.width, Math.floor(at / fresh.width)];
      const off = difference(pixel(old, x, y), pixel(fresh, x, y));
      const edge = Math.min(contrast(old, x, y), contrast(fresh, x, y));
      const allowed = Math.min(ROUNDING + EDGE_SHARE * edge, MOST);
      if (off > allowed) stale.push({ canvas, x, y, off, allowed });
    }
  }
  return stale;
}
