/** Whose work each model rests on. `docs/models.md` has the commits that were read. */

const repository = (place: string) => `<a href="https://github.com/${place}">${place}</a>`;

const cite = (title: string, address = "") =>
  `<cite>${address ? `<a href="${address}">${title}</a>` : title}</cite>`;

export const TYNER = `James Tyner’s ${cite("Quick Tip: Avoid ‘Game &amp; Watch’ Gravity in Your Characters’ Jumps", "https://gamedevelopment.tutsplus.com/tutorials/quick-tip-avoid-game-watch-gravity-in-your-characters-jumps--gamedev-6759")}`;
export const WAGAR = `Celia Alexis Wagar’s ${cite("5 Games, 5 Jumps", "https://critpoints.net/2015/05/18/5-games-5-jumps/")}`;
export const PITTMAN = `J. Kyle Pittman’s talk ${cite("Building a Better Jump", "https://gdcvault.com/play/1023148/Math-for-Game-Programmers-Building")}`;
export const UNITY = cite("Building a customizable jump in Unity using Animation Curves");
export const ALLAIN = `Rhett Allain’s ${cite("How to Calculate the Physics in Super Smash Bros. Ultimate", "https://www.wired.com/story/how-to-calculate-the-physics-in-super-smash-bros-ultimate/")}`;

/** `owner/name` is a GitHub repository. */
const SOURCES: Record<string, string[]> = {
  naive: [TYNER],
  gravity: [TYNER, WAGAR],
  castlevania: ["bogaa/DizCastlevania1"],
  "castlevania-2": ["FoxCunning/Castlevania2", "Bisqwit’s listing"],
  "donkey-kong": ["furrykef/dkdasm"],
  "metal-slug": ["correo415415/mslug-decompiled", "neogeodev/mslug-disasm"],
  megaman: ["plasticsmoke/megaman3-disassembly-ca65", "TASVideos"],
  "megaman-1": ["TheRealQuantam/mm1dasm", "plasticsmoke/megaman2-disassembly-ca65", "TASVideos"],
  mario: ["threecreepio/smb-disassembly"],
  "mario-3": ["captainsouthbird/smb3"],
  "mario-world": ["IsoFrieze/SMWDisX"],
  "mario-64": ["n64decomp/sm64"],
  sonic: ["sonicretro/s1disasm", "the Sonic Physics Guide"],
  melee: ["doldecomp/melee", "project-slippi/slippi-js", "j99thoms/smash-charts"],
  ultimate: ["j99thoms/smash-charts", "SmashWiki", "the smashsp_kensyou wiki"],
  kof: ["NeoSakuragi/NeoScanSDK"],
  "kof-13": ["the keykakko and senndaikof13 blogs"],
  "street-fighter": ["the SuperCombo wiki"],
  celeste: ["NoelFB/Celeste", "JamesMcMahon/monocle-engine"],
  "super-metroid": ["InsaneFirebat/sm_disassembly", "snesrev/sm"],
  "hollow-knight": ["windplusflower/hk-api-skill", "Ramora0/hkrl", "Jeffjewett27/AriadneAgent"],
  "cave-story": ["gameblabla/CSE2", "nxengine/nxengine-evo"],
  designer: [PITTMAN],
  curves: [UNITY],
  earth: [ALLAIN],
  "falcon-rules": [ALLAIN],
};

export function sourcesOf(model: string) {
  const sources = SOURCES[model];
  if (!sources) throw new Error(`Credit ${model}'s sources in www/content/games/sources.ts.`);
  return sources
    .map((each) => (/^[\w-]+\/[\w-]+$/.test(each) ? repository(each) : each))
    .join(", ");
}
