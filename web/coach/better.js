// "Which is better?": a bot plays two timelines out many times from where they part.
// If that is in a game, it plays to the game's end. If it is between games, to the campaign's.

import { request, withQuery } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { timelinePath, titleOf } from "../core/session.js";
import { button } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { progress } from "./asking.js";
import { share, steps, whoseChance } from "./figures.js";
import { forecastOf } from "./forecast.js";
import { openSimulation } from "./simulating.js";

/** @import { Diff, Entry, GamePlayed, PlanResult, Side, Simulation } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @import { Running, Trial } from "./simulating.js" */
/** @typedef {{ command: Entry["command"], drawn: string[], first: number, position: number }} Step */
/** @typedef {{ name: string, moves: string[] }} Plan */

const GAMES = 500;
const LOOKED_AT = 200;
const LONGEST_PLAN = 40;

/**
 * A side's choices, each with the cards that followed it, whether dealt or reported.
 * @type {(session: Session, side: Side, after: number) => Promise<Step[]>}
 */
async function stepsOf(session, { timeline, position }, after) {
  const query = { after, at: position, effective: true, limit: LOOKED_AT };
  const path = withQuery(`${timelinePath(session.campaign.id, timeline)}/entries`, query);
  /** @type {{ items: Entry[] }} */
  const { items } = await request("GET", path);
  /** @type {Step[]} */
  const found = [{ command: { type: "resume" }, drawn: [], first: after, position: after }];
  for (const { command, events, outcomes, position } of items) {
    // An entry in which nothing happened, such as an undo or an adoption, is no move of the game.
    if (!events.length) continue;
    const isChoice = !["report", "resume"].includes(command.type);
    if (isChoice) found.push({ command, drawn: [], first: position, position });
    const last = found[found.length - 1];
    last.drawn.push(...outcomes.map(({ value }) => value));
    last.position = position;
  }
  return found;
}

/** @type {(one: unknown, other: unknown) => boolean} */
const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

/** Up to the first draw: what came later answered cards that a simulation will not meet. */
function planOf(/** @type {Step[]} */ own) {
  const length = own.findIndex(({ drawn }) => drawn.length) + 1 || own.length;
  return own.slice(0, Math.min(length, LONGEST_PLAN));
}

/**
 * Each move's first sentence. The rest would tell of cards that the simulation does not meet.
 * @type {(side: Side, plan: Step[]) => string[]}
 */
const inWords = ({ commands }, plan) =>
  plan.flatMap(({ first }) => commands.find(({ position }) => position === first)?.lines[0] ?? []);

/**
 * The index of the first step at which the choices differ. Null if the cards differ first.
 * @type {(here: Step[], there: Step[]) => number | null}
 */
function fork(here, there) {
  for (let index = 1; index < Math.max(here.length, there.length); index++) {
    if (!same(here[index - 1].drawn, there[index - 1].drawn)) return null;
    if (!same(here[index]?.command, there[index]?.command)) return index;
  }
  return null;
}

/** @type {(session: Session, side: Side) => Promise<GamePlayed[]>} */
async function gamesOf(session, { timeline, position }) {
  const path = `${timelinePath(session.campaign.id, timeline)}/games`;
  return (await request("GET", withQuery(path, { at: position }))).items;
}

/**
 * Whether a game is being played out there. One that was recorded only by its result is not.
 * @type {(games: GamePlayed[], at: number) => boolean}
 */
const isInAGame = (games, at) =>
  games.some(({ start, end, turns }) => start <= at && (!end || (at < end && turns.length > 0)));

/**
 * Where a side stands once it has made its choices: just before its next game, or else at its end.
 * @type {(side: Side, games: GamePlayed[], step: Step | undefined) => number}
 */
function beforeItsNextGame(side, games, step) {
  const next = step && games.find(({ start }) => start > step.position);
  return next ? next.start - 1 : side.position;
}

/** @type {(compared: Plan, plan: PlanResult | undefined) => Drawn} */
function interval({ name, moves }, plan) {
  const { won, low, high } = plan ?? { won: 0.5, low: 0, high: 1 };
  const figures = { won: share(won), low: share(low), high: share(high) };
  return h(
    "li.stack.plan",
    h(
      "div.row.spread",
      h("strong", name),
      plan && h("span", t("won {won} (between {low} and {high})", figures)),
    ),
    h(
      "svg.interval",
      { height: 22, "aria-hidden": true },
      h("rect.track", { x: 0, y: 9, width: "100%", height: 4, rx: 2 }),
      h("rect.range", { x: `${low * 100}%`, y: 4, width: `${(high - low) * 100}%`, height: 14 }),
      plan && h("line", { x1: `${won * 100}%`, x2: `${won * 100}%`, y1: 0, y2: 22 }),
    ),
    moves.length > 0 ? steps(t("Its moves:"), moves) : h("small", t("The bot's own moves.")),
  );
}

/** @type {(compared: Plan[], asking: Running) => Drawn[]} */
function standing(compared, asking) {
  const { answer, sofar } = asking;
  const latest = answer ?? sofar;
  const verdict = (/** @type {Simulation} */ { best, of }) =>
    best === null
      ? t("{games} games each could not tell them apart.", { games: of })
      : t("“{name}” really is better, over {games} games each.", {
          name: compared[best].name,
          games: of,
        });
  const plans = compared.map((one, at) =>
    interval(one, latest?.done ? latest.plans[at] : undefined),
  );
  return [
    h("p", t("A bot makes each side's moves from where they part, then plays on with new cards.")),
    h("ul.stack", plans),
    answer
      ? h("p", { role: "status" }, h("strong", verdict(answer)))
      : progress(t("Games played so far: {count}", { count: sofar?.done ?? 0 }), asking),
    whoseChance(),
  ];
}

/** @type {(session: Session, diff: Diff) => Promise<Trial | string>} */
async function trialOf(session, { here, there, parted_at }) {
  const sides = [here, there];
  const nameOf = async (/** @type {Side} */ { timeline, position }) => {
    const title = titleOf(await request("GET", timelinePath(session.campaign.id, timeline)));
    return here.timeline === there.timeline
      ? t("{title}, entry {position}", { title, position })
      : title;
  };
  const [names, choices, games] = await Promise.all([
    Promise.all(sides.map(nameOf)),
    Promise.all(sides.map((side) => stepsOf(session, side, parted_at))),
    Promise.all(sides.map((side) => gamesOf(session, side))),
  ]);
  const index = fork(choices[0], choices[1]);
  if (index === null)
    return t("They made the same choices for as long as they met the same cards.");
  const parting = choices[0][index - 1].position;
  if (isInAGame(games[0], parting)) {
    const own = choices.map((all) => planOf(all.slice(index)));
    const plans = own.map((plan) => plan.map(({ command }) => command));
    const compared = sides.map((side, n) => ({ name: names[n], moves: inWords(side, own[n]) }));
    return { asked: { at: parting, plans, games: GAMES }, show: (one) => standing(compared, one) };
  }
  const [at, against_at] = sides.map((side, n) =>
    beforeItsNextGame(side, games[n], choices[n][index]),
  );
  return forecastOf(names, { at, against: there.timeline, against_at });
}

/** @type {(session: Session, diff: Diff) => Drawn | false} */
export const whichIsBetter = (session, diff) =>
  gameOf(session).coached &&
  session.campaign.role !== "viewer" &&
  diff.here.commands.length + diff.there.commands.length > 0 &&
  h(
    "div.row",
    button(
      t("Which is better?"),
      () => openSimulation(session, t("Which is better?"), () => trialOf(session, diff)),
      { "data-once": true },
    ),
  );
