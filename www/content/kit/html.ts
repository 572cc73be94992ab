/** Words from elsewhere, made safe for a page or an attribute. */
export const escaped = (text: string) =>
  text.replaceAll("&", "&amp;").replaceAll("<", "&lt;").replaceAll('"', "&quot;");

/** Words in the colour of a lane. */
export const inInk = (ink: string, words: string) => `<b style="color:var(--${ink})">${words}</b>`;
