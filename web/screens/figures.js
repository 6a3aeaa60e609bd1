// The pieces with which a game's Campaign tab draws its statistics.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { href } from "../core/route.js";
import { button, resultTag } from "../core/widgets.js";
import { openDebrief } from "../learn/debrief.js";
import { bgStatsLink } from "./bg-stats.js";
import { dateLine, dayOf } from "./game-date.js";
import { whatIfs } from "./what-if.js";

/** @import { GamePlayed } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */
/** @typedef {Pick<GamePlayed, "game" | "name" | "result" | "why">} Outcome */

const LATEST = 6;
const LEADERS = 8;

/** @type {(position: number, label: Child) => Drawn} */
export const entryLink = (position, label) =>
  h("a", { href: href({ screen: "history", query: { at: position } }) }, label);

/** @type {(pairs: [string, Child][]) => Drawn} Labelled figures, in a line. */
export const figures = (pairs) =>
  h(
    "span.figures",
    pairs.map(([label, value]) => h("span", `${label} `, h("b", value))),
  );

/** @type {(count: number, content: Child) => Child} The rest of a list. On paper it is unfolded. */
export const more = (count, content) =>
  count > 0 && h("details.more", h("summary", t("{count} more", { count })), content);

const heading = (/** @type {Pick<Outcome, "name" | "result">} */ { name, result }) =>
  h("div.row.unbroken.spread", h("h3", name), resultTag(result));

/**
 * Each game's date, result and cause, newest first, with whatever figures the game adds.
 * @type {<T extends Outcome>(session: Session, games: T[], details: (game: T) => Child) => Child}
 */
export function gameList(session, games, details) {
  const { items, earlier } = session.head.games;
  const joined = earlier.map((one, index) =>
    h(
      "li",
      heading(one),
      dateLine(session, one.name, one.played_on, one.entry, `results/${index}/played_on`),
    ),
  );
  const recorded = games.map((one) => {
    const played = items.find(({ game }) => game === one.game);
    return h(
      "li",
      heading(one),
      played && dateLine(session, one.name, dayOf(played), played.start, "played_on"),
      one.why && h("p", one.why),
      details(one),
      played &&
        h(
          "div.links",
          entryLink(played.end ?? played.start, t("In the history")),
          one.result && [
            button(t("How it ended"), () => openDebrief(session, one.game), { class: "bare" }),
            h("a", { href: href({ screen: "review", query: { game: one.game } }) }, t("Review")),
          ],
          whatIfs(session, played),
          bgStatsLink(session, one.game),
        ),
    );
  });
  const cards = [...joined, ...recorded].reverse();
  const older = cards.slice(LATEST);
  return [h("ol.games", cards.slice(0, LATEST)), more(older.length, h("ol.games", older))];
}

/**
 * Things in order of a figure, each with a bar that long, and its story behind a tap.
 * @type {<T extends { name: string }>(things: T[], size: (thing: T) => number, show: (thing: T) => { figures: Child, story: Child }) => Child}
 */
export function ranking(things, size, show) {
  const most = Math.max(1, ...things.map(size));
  const rows = things
    .toSorted((a, b) => size(b) - size(a))
    .map((thing) => {
      const { figures, story } = show(thing);
      const width = `${(100 * size(thing)) / most}%`;
      const bar = h("svg.length", { "aria-hidden": true }, h("rect", { width, height: 6, rx: 3 }));
      return h("details", h("summary", h("strong", thing.name), figures, bar), story);
    });
  const rest = rows.slice(LEADERS);
  return h("div.ranking", rows.slice(0, LEADERS), more(rest.length, h("div.ranking", rest)));
}

/** @type {(lines: Child[], otherwise: string) => Drawn} */
export const story = (lines, otherwise) =>
  lines.length
    ? h(
        "ul.sentences",
        lines.map((line) => h("li", line)),
      )
    : h("p.muted", otherwise);
