import { game } from "../facts.js";
import { figure } from "../figure.js";
import { held } from "../prose.js";

const slug = game("metal-slug");

const two = figure("metal-slug", {
  lanes: ["metal-slug"],
  scale: "units",
  controls: "jump",
  ghosts: [1, 60],
  charts: ["apex", "code"],
});

/** @type {import("../prose.js").Chapter} */
export const metalSlug = {
  id: "metal-slug",
  name: "Metal Slug’s hidden hop",
  question: "Can a fixed arc have two heights?",
  body: `
<p>${two.lane(0)} is on Celia Alexis Wagar’s list of jumps that ignore the ${held("hold")}. In a game that fills the
screen with bullets, an arc you can predict lets you keep your mind on aiming. But try the very quickest tap
you can.</p>
${two.withCaption(`Too quick for you? Open Charts, and drag the hold down to ${slug.fullFrom - 1} frames.`)}

<p>It has two heights, ${slug.tap.height} pixels and ${slug.full.height}. The game glances at the button
just once, as you leave the ground, and a press has to be over in about a twentieth of a second to get
the hop, which may be why it is easy to miss. It also updates on only every other frame, so a
one-frame tap can go unseen altogether.</p>`,
};
