/** "Race": every hero plays its own route at once, and a table takes their times. */

import { h, inked, setText } from "../../lib/dom";
import { attempt } from "../shared/notice";
import { button, primary } from "./buttons";
import type { Card } from "./card";
import type { Game } from "./game";
import { isSameHero, lineUp, nameOf } from "./heroes";
import { inkOf, portrait } from "./portraits";
import { type Route, withRoutes } from "./routes";
import { seconds } from "./words";

export function race(game: Game, card: Card): void {
  withRoutes(game, card, lineUp(game.setup.hero), (routes) => {
    const [own] = routes.filter(({ finished }) => finished);
    runRace(game, card, routes, own ?? routes[0]);
  });
}

/** The camera follows `followed`. */
function runRace(game: Game, card: Card, routes: Route[], followed?: Route): void {
  const lanes = routes.toSorted((a, b) => Number(b === followed) - Number(a === followed));
  const racers = lanes.map(({ hero, input }) => ({ ...hero, input }));
  const tooLarge = () => "This level is too large to hold every hero’s route.";
  if (!attempt(() => game.change({ racers }), tooLarge)) {
    card.close();
    return;
  }
  game.replay();
  showTable(game, card, routes, lanes);
}

/** `lanes` are the `routes` in the order of the scene. A reader who joins in plays the first. */
function showTable(game: Game, card: Card, routes: Route[], lanes: Route[], isAside = false): void {
  const rows = routes.toSorted(byPlace).map((route) => {
    const follow = () => runRace(game, card, routes, route);
    return { route, ...row(game, route, route === lanes[0], follow) };
  });
  const table = h(
    "table",
    {},
    h("caption", {}, "Routes found by search, not records. Choose a hero to follow."),
    h("tbody", {}, ...rows.map(({ element }) => element)),
  );
  const signal = card.show({
    kind: "standings",
    title: "Race",
    body: [table],
    buttons: [primary("Your turn", () => game.restart()), button("Replay", () => game.replay())],
    isAside,
  });
  game.watchRun((run) => {
    for (const { route, element, time } of rows) {
      const lane = lanes.indexOf(route);
      const frames = lane === 0 && run.isReaders ? undefined : run.lanes[lane]?.finishedIn;
      element.classList.toggle("home", frames !== undefined);
      if (frames !== undefined) setText(time, seconds(frames));
    }
  }, signal);
  game.onTakingOver(() => {
    const hero = lanes[0]?.hero;
    if (!hero || isSameHero(hero, game.setup.hero)) return;
    // The time, the ghost and the link must be those of the hero that is played.
    game.change({ hero, racers: game.setup.racers });
    showTable(game, card, routes, lanes, true);
  }, signal);
}

function byPlace(a: Route, b: Route): number {
  return Number(b.finished) - Number(a.finished) || a.frames - b.frames;
}

function row({ wasm }: Game, route: Route, isFollowed: boolean, click: () => void) {
  const { hero, finished, frames } = route;
  const follow = { "aria-pressed": String(isFollowed), click };
  const name = h("button", follow, portrait(hero.model), nameOf(wasm, hero));
  const time = h("td", {}, finished ? seconds(frames) : "no route found");
  const element = inked(h("tr", {}, h("th", { scope: "row" }, name), time), inkOf(hero.model));
  return { element, time };
}
