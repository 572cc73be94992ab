/**
 * Runs in the page. From then on its clock skips ahead, so that each animation frame is a fifth of
 * a second after the last and a jump is over in a few. Frames and events are still the browser's.
 *
 * What a script plays doesn't depend on the display's rate. How long a real press lasts does, so
 * this is not for tests of a tap.
 */
export function hurry() {
  // The widget would take over 250 ms for a hidden tab.
  const STRIDE = 200;
  let [skipped, latest] = [0, Number.NEGATIVE_INFINITY];

  const request = requestAnimationFrame.bind(window);
  window.requestAnimationFrame = (callback) =>
    request((time) => {
      if (time > latest) skipped += Math.max(0, STRIDE - (time - latest));
      latest = time;
      callback(time + skipped);
    });

  const now = performance.now.bind(performance);
  performance.now = () => now() + skipped;
  const { get: stamp } = Object.getOwnPropertyDescriptor(Event.prototype, "timeStamp");
  Object.defineProperty(Event.prototype, "timeStamp", {
    get() {
      return stamp.call(this) + skipped;
    },
  });
}
