// Taking a timeline to any other of its entries: back to one, or on to one that was undone.

import { fetched } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/route.js";
import { button, loading } from "../core/widgets.js";
import { openBranch } from "./branch.js";
import { toldFrom } from "./chronicle.js";
import { shortList } from "./differences.js";

/** @import { GamePlayed } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */
/** @typedef {{ position: number, text: string }} Target */

/** @type {(games: GamePlayed[], others: GamePlayed[]) => GamePlayed[]} */
const notAmong = (games, others) =>
  games.filter(({ start }) => !others.some((other) => other.start === start));

const span = (/** @type {GamePlayed[]} */ games) => ({
  count: games.length,
  first: games[0].name,
  last: games[games.length - 1].name,
});

/**
 * What going from one list of games to another costs, and what it brings.
 * @type {(now: GamePlayed[], then: GamePlayed[]) => { lost: string[], gained: string[] }}
 */
function stakes(now, then) {
  const [leaving, coming] = [notAmong(now, then), notAmong(then, now)];
  const last = then.at(-1);
  const reopened =
    !last?.result && now.find(({ start, result }) => result && start === last?.start);
  const lost = [
    leaving.length === 1 && t("One game leaves this timeline: {first}.", span(leaving)),
    leaving.length > 1 &&
      t("{count} games leave this timeline, from “{first}” to “{last}”.", span(leaving)),
    reopened && t("“{game}” loses its result, and is in play again.", { game: reopened.name }),
  ];
  const gained = [
    coming.length === 1 && t("One game comes back: {first}.", span(coming)),
    coming.length > 1 && t("{count} games come back, from “{first}” to “{last}”.", span(coming)),
  ];
  const said = (/** @type {unknown[]} */ all) => all.filter((one) => typeof one === "string");
  return { lost: said(lost), gained: said(gained) };
}

/** @type {(session: Session, target: Target, words: { title: string, confirm: string, gist: string }) => void} */
function openJump(session, target, { title, confirm, gist }) {
  /** @type {() => GamePlayed[] | undefined} */
  const gamesThen = () => fetched(`${session.path}/games?at=${target.position}`)?.items;

  const opened = session.head.position;
  /** The head that is on show, which is the only one that it may be written on. */
  let shown = session.head;
  let sent = false;

  /** @type {(close: () => void) => Child} */
  function body(close) {
    if (!sent) shown = session.head;
    const then = gamesThen();
    const since = shown.position > opened && !sent ? toldFrom(session, opened + 1) : [];
    if (!then || !since) return loading();
    const { lost, gained } = stakes(session.head.games.items, then);
    const branch = () => {
      close();
      openBranch(session, target);
    };
    return [
      h("blockquote", target.text),
      since.length > 0 &&
        h(
          "div.warning",
          { role: "status" },
          h("p", t("Someone has played meanwhile. This goes too:")),
          shortList(since),
        ),
      lost.length > 0 && h("p.error", lost.join(" ")),
      h("p", [gist, ...gained].join(" ")),
      h("p.muted", t("Nothing is erased: whatever leaves can be restored from the history.")),
      lost.length > 0 && h("p", button(t("Leave it as it is, and branch from here"), branch)),
    ];
  }

  async function submit() {
    sent = true;
    await session.write("undo", { to: target.position }, shown.hash).catch((error) => {
      sent = false;
      throw error;
    });
    go({ screen: "play" });
  }

  const isRead = () => sent || shown.position === opened || toldFrom(session, opened + 1);
  openDialog({ title, confirm, ready: () => Boolean(gamesThen() && isRead()), body, submit });
}

/** @type {(session: Session, target: Target) => void} */
export const openUndo = (session, target) =>
  openJump(session, target, {
    title: t("Undo to here"),
    confirm: t("Undo"),
    gist: t("The game goes back to just after this."),
  });

/** @type {(session: Session, target: Target) => void} */
export const openRestore = (session, target) =>
  openJump(session, target, {
    title: t("Restore"),
    confirm: t("Restore"),
    gist: t("The game goes on from there, and what was played since is undone."),
  });
