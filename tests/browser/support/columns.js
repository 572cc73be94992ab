/** Ways in which themes lay out a post's column. On a screen of 360 px, each is 320 wide. */
export const COLUMNS = {
  grid: "display:grid;grid-template-columns:minmax(0,640px);justify-items:center;padding:0 20px",
  flex: "display:flex;flex-direction:column;align-items:center;padding:0 20px",
};
