// Two boards side by side, with what differs marked on them and told in words.

import { whichIsBetter } from "../coach/better.js";
import { withQuery } from "../core/api.js";
import { fetched, refusalOf } from "../core/cache.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { positionIn, route, setQuery } from "../core/route.js";
import { timelinePath, titleOf } from "../core/session.js";
import {
  disclosure,
  field,
  loading,
  panel,
  resultTag,
  select,
  sentences,
  tag,
} from "../core/widgets.js";
import { gameOf } from "../games.js";
import { carryButton, justCarried } from "./carry.js";
import { differenceList, headlineTable } from "./differences.js";

/** @import { Diff, GamePlayed, Side, Timeline } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */

const NOW = "now";

/** @type {(line: Timeline, label: string) => GamePlayed | undefined} */
const gameOn = (line, label) => line.games.find(({ game }) => game === label);

/**
 * The games that both sides have, that one at least has decided, and that they do not share.
 * @type {(here: Timeline, there: Timeline) => GamePlayed[]}
 */
const contested = (here, there) =>
  here.games.filter((ours) => {
    const theirs = gameOn(there, ours.game);
    return theirs && (ours.end !== theirs.end || ours.ended !== theirs.ended);
  });

/** @type {(line: Timeline, at: number) => { id: string, name: string }[]} */
function moments(line, at) {
  const ends = line.games
    .filter(({ end }) => end && end < line.position)
    .map(({ end, name }) => ({ id: String(end), name: t("The end of {game}", { game: name }) }));
  const all = [...ends, { id: String(line.position), name: t("Now") }];
  return all.some(({ id }) => id === String(at))
    ? all
    : [{ id: String(at), name: `#${at}` }, ...all];
}

/** @type {(session: Session, lines: Timeline[], label: string) => Child} */
function verdicts(session, lines, label) {
  const played = lines.flatMap((line) => gameOn(line, label) ?? []);
  const both = (/** @type {string} */ result) => played.every((one) => one.result === result);
  return [
    both("lost") && h("h3", t("Both were lost.")),
    both("won") && h("h3", t("Both were won.")),
    played.map(({ result, why, turns }, side) => {
      const turn = turns.length > 0 && gameOf(session).turnName(turns.length).toLowerCase();
      const story = [why, turn].filter(Boolean).join(" · ");
      const words = h("span", h("strong", titleOf(lines[side])), story && `: ${story}`);
      return h("p.result", resultTag(result), words);
    }),
  ];
}

export function compareScreen(/** @type {Session} */ session) {
  /** @type {(title: string, line: Timeline, side: Side, key: string, marked: Set<string>) => Drawn} */
  function half(title, line, side, key, marked) {
    const board = fetched(
      `${timelinePath(session.campaign.id, line.name)}/board?at=${side.position}`,
    );
    const pick = (/** @type {string} */ at) => setQuery({ [key]: at });
    const count = `${side.commands.length}${side.more ? "+" : ""}`;
    return h(
      "section.half.stack",
      { "aria-label": title },
      h(
        "div.row.unbroken",
        h("h2", tag(title, "warm"), " ", titleOf(line)),
        select(moments(line, side.position), String(side.position), pick, {
          "aria-label": t("Moment"),
        }),
      ),
      // Both maps have the same id, so they pan and zoom together.
      board ? gameOf(session).board({ id: `${session.path}/compare`, board, marked }) : loading(),
      side.commands.length > 0 &&
        disclosure(t("Played only on this side: {count}", { count }), sentences(side.commands)),
    );
  }

  /** @type {(here: Timeline, there: Timeline) => Drawn} */
  function comparison(here, there) {
    const asked = route().query;
    const games = contested(here, there);
    const usual = asked.game === NOW ? undefined : games.at(-1);
    const label = (games.find(({ game }) => game === asked.game) ?? usual)?.game ?? NOW;
    const at = positionIn(asked.at, here.position, gameOn(here, label)?.end ?? undefined);
    const theirEnd = gameOn(there, label)?.end ?? undefined;
    const against_at = positionIn(asked.against_at, there.position, theirEnd);
    const query = { against: there.name, at, against_at };
    /** @type {Diff | undefined} */
    const diff = fetched(withQuery(`${session.path}/diff`, query));
    if (!diff) return h("div.page", loading());

    const own = asked.at || asked.against_at ? [{ id: "", name: t("As chosen below") }] : [];
    const options = [
      ...own,
      ...games.map(({ game, name }) => ({
        id: game,
        name: t("The end of {game}", { game: name }),
      })),
      { id: NOW, name: t("Now") },
    ];
    const pick = (/** @type {string} */ game) => setQuery({ game, at: null, against_at: null });
    const differing = [...diff.board, ...diff.population, ...diff.legacy];
    const marked = new Set(differing.map((one) => one.subject));
    const parting = { position: diff.parted_at };
    return h(
      "div.page.wide",
      panel(
        t("{here} (here) and {there} (there)", { here: titleOf(here), there: titleOf(there) }),
        options.length > 1 &&
          field(t("Compared at"), select(options, own.length ? "" : label, pick)),
        here.games.length + there.games.length > 2 && headlineTable(diff.headline),
        diff.carried && h("p.muted", t("Had everything else gone as it did.")),
        justCarried(session),
        label !== NOW && !own.length && verdicts(session, [here, there], label),
        h("p.muted", t("They part after entry #{position}. What differs is marked ≠.", parting)),
        h("div.row", carryButton(session)),
        whichIsBetter(session, diff),
        differenceList(diff),
      ),
      h(
        "div.halves",
        half(t("Here"), here, diff.here, "at", marked),
        half(t("There"), there, diff.there, "against_at", marked),
      ),
    );
  }

  return () => {
    const against = encodeURIComponent(route().query.against || "main");
    const path = timelinePath(session.campaign.id, against);
    const { position, games } = session.head;
    const there = fetched(path);
    if (there) return comparison({ ...session.timeline, position, games: games.items }, there);
    return h("div.page", refusalOf(path) ? h("p.error", refusalOf(path)) : loading());
  };
}
