// Who did what: each seat's and member's actions, and the mistakes that reviews have listed.

import { Asking, progress } from "../coach/asking.js";
import { read, withQuery } from "../core/api.js";
import { fetched, refresh, steady } from "../core/cache.js";
import { h } from "../core/dom.js";
import { locale, percent, t } from "../core/language.js";
import { button, panel, table } from "../core/widgets.js";
import { actorName } from "./members.js";

/** @import { ListedMistake, MemberRecord, Mistakes, Review, ReviewProgress } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */
/** @typedef {Omit<MemberRecord, "id">} Counts */

export const oneDecimal = (/** @type {number} */ figure) =>
  figure.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export const luckier = (/** @type {{ luckier_than: number }} */ { luckier_than }) =>
  percent({ decimal: Math.min(0.999, Math.max(0.001, luckier_than)), fraction: "" });

/** @type {{ path: string, left: string[], asking?: Asking<ReviewProgress, Review> } | undefined} */
let reviewing;

/** One game at a time, since a member may have only a few jobs waiting. */
function reviewNext(/** @type {Session} */ { path }) {
  if (reviewing?.path !== path) return undefined;
  const run = reviewing;
  if (run.asking?.answer) {
    refresh(`${path}/mistakes`);
    run.left.shift();
    run.asking = undefined;
  }
  const [game] = run.left;
  if (!game) return undefined;
  run.asking ??= new Asking(withQuery(`${path}/review`, { game }), () => reviewing === run);
  return { game, asking: run.asking };
}

/** @type {(session: Session, games: Mistakes["items"]) => Child} */
function unreviewed(session, games) {
  const labels = (/** @type {string} */ status) =>
    games.filter((one) => one.status === status).map(({ game }) => game);
  const names = (/** @type {string[]} */ some) => ({
    games: some.map((game) => session.gameName(game)).join("; "),
  });
  const [left, unjudged] = [labels("not_reviewed"), labels("unjudged")];
  const now = reviewNext(session);
  const start = () => (reviewing = { path: session.path, left });
  return [
    left.length > 0 &&
      h("small", t("Not reviewed, so their mistakes are not counted: {games}.", names(left))),
    unjudged.length > 0 &&
      h("small", t("The coach cannot judge these games: {games}.", names(unjudged))),
    now?.asking.failure && h("p.error", now.asking.failure),
    now && !now.asking.failure
      ? progress(t("Review: {game}", { game: session.gameName(now.game) ?? "" }), now.asking)
      : left.length > 0 &&
        h("div.row", button(t("Review {count|it|them}", { count: left.length }), start)),
  ];
}

/** @type {(session: Session, seats: (Counts & { id: string, name: string })[], members: MemberRecord[], note?: string) => Child} */
export function playersPanel(session, seats, members, note) {
  if (!members.length) return null;
  const { items } = session.head.games;
  const path = `${session.path}/mistakes`;
  // The ends of the games are in the key, so that it is read again when one of them changes.
  const key = `${path}?${items.map(({ end }) => end)}`;
  /** @type {Mistakes | undefined} */
  const found = steady(
    path,
    fetched(key, () => read(path)),
  );
  const games = (found?.items ?? []).filter(({ game }) =>
    items.some((one) => one.game === game && one.counts),
  );
  const mistakes = games.flatMap((one) => one.mistakes);
  const isKnown = games.some(({ status }) => status === "reviewed");
  /** @type {(name: string, counts: Counts, whose: (mistake: ListedMistake) => boolean) => Child[]} */
  const row = (name, { actions, unused_actions }, whose) => [
    name,
    actions,
    unused_actions,
    isKnown ? mistakes.filter(whose).length : "–",
  ];
  const headings = [t("Actions"), t("Unused"), t("Mistakes")];
  const ofTheTeam = mistakes.filter(({ seat }) => !seat).length;
  const bySeat = seats.map((one) => row(one.name, one, ({ seat }) => seat === one.id));
  if (ofTheTeam) bySeat.push([t("The whole team"), "–", "–", ofTheTeam]);
  const actors = new Set([...members.map(({ id }) => id), ...mistakes.map((one) => one.member)]);
  const byMember = [...actors].map((id) =>
    row(
      actorName(session, id),
      members.find((one) => one.id === id) ?? { turns: 0, actions: 0, unused_actions: 0 },
      ({ member }) => member === id,
    ),
  );
  return panel(
    t("Who did what"),
    seats.length > 0 && table([t("Seat"), ...headings], bySeat),
    table([t("Entered by"), ...headings], byMember),
    note && h("small", note),
    unreviewed(session, games),
  );
}
