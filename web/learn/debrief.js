// A game's end, a legacy card and a package are moments: each gets the screen, on every device.

import { reviewLink } from "../coach/review.js";
import { withQuery } from "../core/api.js";
import { fetched } from "../core/cache.js";
import { hasDialog, openDialog, STAY } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { icon } from "../core/icons.js";
import { t } from "../core/language.js";
import { recall, remember } from "../core/storage.js";
import { button, loading, resultTag } from "../core/widgets.js";
import { bgStatsLink } from "../screens/bg-stats.js";
import { whatIfs } from "../screens/what-if.js";

/** @import { Debrief, Entry, ReadAloud } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */

const READ_ALOUD = /\.(legacy_card_read|package_opened|story_told|ending_read)$/;

/** @type {WeakMap<Session, number>} How far each has been shown, even if it was only closed. */
const shownUpTo = new WeakMap();

/** @type {(session: Session, game?: string) => Debrief | undefined} */
const debriefOf = ({ path, head }, game) =>
  fetched(withQuery(`${path}/debrief`, { at: head.position, game }));

/** @type {(title: string, lines?: string[]) => Child} */
const listed = (title, lines = []) =>
  lines.length > 0 &&
  h(
    "section.stack",
    h("h4", title),
    h(
      "ul.sentences",
      lines.map((line) => h("li", line)),
    ),
  );

/** @type {(reading: ReadAloud, index: number, all: ReadAloud[]) => Drawn} */
const card = ({ title, name, text, adds }, index, { length }) =>
  h(
    "article.reading",
    h("small", title, length > 1 && ` · ${index + 1}/${length}`),
    h("h3", name ?? t("Open it, and record what it holds.")),
    text && h("p", text),
    listed(t("What it adds"), adds),
  );

/** @type {(session: Session, debrief: Debrief) => Child} */
function outcome(session, { game, result, why, account, changes }) {
  const played = session.head.games.items.find((one) => one.game === game);
  if (!(played && result && why)) return false;
  return [
    h(
      "div.verdict",
      { class: result },
      h("h3", result === "won" ? t("Victory") : t("Defeat")),
      h("p", `${why[0].toUpperCase()}${why.slice(1)}.`),
    ),
    edition.afterAGame(session),
    listed(t("How it came to that"), account),
    listed(t("Changed for good"), changes),
    h("p.row", reviewLink(session, played), bgStatsLink(session, played.game)),
    h("div.links", whatIfs(session, played)),
  ];
}

/** One game again, with all that was read in it. */
export function openDebrief(/** @type {Session} */ session, /** @type {string} */ game) {
  const body = () => {
    const debrief = debriefOf(session, game);
    return debrief ? [outcome(session, debrief), debrief.readings.map(card)] : loading();
  };
  const title = session.gameName(game) ?? game;
  const outdated = () => !session.gameName(game);
  openDialog({ title, look: "moment", confirm: t("Go on"), body, outdated });
}

/** The last game's result, which opens its debrief. */
export function debrief(/** @type {Session} */ session) {
  const last = session.head.games.items.at(-1);
  if (!last?.result) return false;
  return button(
    [resultTag(last.result), h("span", last.name), icon("forward")],
    () => openDebrief(session, last.game),
    { class: "result", "aria-haspopup": "dialog" },
  );
}

/** What an amendment repeats has been read before. */
const isNews = (/** @type {Entry} */ { origin, events }) =>
  !origin && events.some(({ type }) => READ_ALOUD.test(type));

/** Whether the entries since a position are all at hand, and plainly hold no such moment. */
function isQuietSince(/** @type {Session} */ { latest, head }, /** @type {number} */ seen) {
  const ending = latest.find(({ position }) => position === head.games.items.at(-1)?.end);
  // An amendment's entries may have streamed by while its dialog was open.
  const first = (latest[0]?.origin && latest[0].write?.first) || latest[0]?.position;
  return first <= seen + 1 && !latest.some(isNews) && !(ending && !ending.origin);
}

/** Shows what this device has yet to see. It comes back after a reload, until "Go on". */
export function announce(/** @type {Session} */ session) {
  const key = `seen.${session.path}`;
  const { position } = session.head;
  const seen = shownUpTo.get(session) ?? recall(key, 0);
  if (position <= seen || hasDialog()) return;
  // A device that has never been here is not told all that it has missed.
  const debrief = seen && !isQuietSince(session, seen) ? debriefOf(session) : null;
  if (debrief === undefined) return;
  shownUpTo.set(session, position);
  const readings = debrief?.readings.filter((one) => one.position > seen) ?? [];
  const ended = (debrief?.end ?? 0) > seen;
  if (!debrief || !(ended || readings.length > 0)) return remember(key, position);
  // One card fills a phone, so each has a page, and none can be passed over unseen.
  const pages = [
    ...(ended ? [() => outcome(session, debrief)] : []),
    ...readings.map((reading, index) => () => card(reading, index, readings)),
  ];
  let page = 0;
  openDialog({
    title: (ended && debrief.name) || t("Read this aloud"),
    look: "moment",
    confirm: t("Go on"),
    page: () => page,
    body: () => [
      pages[page](),
      page > 0 &&
        h(
          "p",
          button([icon("back"), t("Back")], () => page--, { "data-once": true }),
        ),
    ],
    submit() {
      if (page === pages.length - 1) return remember(key, position);
      page++;
      return STAY;
    },
    outdated() {
      if (session.head.position === position) return false;
      const game = session.head.games.items.find((one) => one.game === debrief.game);
      if (!game || ended) return game?.result !== debrief.result;
      return (
        debriefOf(session, game.game)?.readings.every(({ id }) => id !== readings[0].id) ?? false
      );
    },
  });
}
