import { centre, FRAME } from "./fixtures.js";

/**
 * Two thumbs on a widget's buttons, and never a third point, on a `manualDisplay`. A button is named
 * by its script letter. Time passes only in `wait`.
 */
export function twoThumbs(display, widget) {
  let frame = 0;
  const now = () => 5 + frame * FRAME;
  const points = new Map();
  const placeOf = (letter) => centre(widget.locator(`button[data-hold=${letter}]`));
  const thumb = (id) => {
    const move = async (type, { x, y }) => {
      points.set(id, { x, y, id });
      await display.touch(type, [...points.values()], now());
    };
    return {
      press: async (letter) => move("touchStart", await placeOf(letter)),
      slideTo: async (letter) => move("touchMove", await placeOf(letter)),
      /** Moves up the screen by so many pixels, a few at a time. */
      async slip(pixels) {
        const { x, y } = points.get(id);
        for (const share of [0.3, 0.6, 1]) await move("touchMove", { x, y: y - share * pixels });
      },
      async lift() {
        await display.touch("touchEnd", [points.get(id)], now());
        points.delete(id);
      },
    };
  };
  const wait = (frames) => display.show(Array.from({ length: frames }, () => ++frame * FRAME));
  return {
    left: thumb(0),
    right: thumb(1),
    wait,
    /** The letters of the buttons that are lit a frame from now. */
    async lit() {
      await wait(1);
      const lit = widget.locator("button.down");
      return lit.evaluateAll((all) => all.map(({ dataset }) => dataset.hold).join(""));
    },
  };
}
