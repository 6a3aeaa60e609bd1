// The chronicle, and the board as it stood after any entry. The marked entry, the board and the
// address always name the same position.

import { withQuery } from "../core/api.js";
import { fetched, isLoading, steady } from "../core/cache.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/language.js";
import { positionIn, route, setQuery } from "../core/route.js";
import { button, iconButton, loading } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { rowsOf, toldAt } from "./chronicle.js";
import { entryLine, entryTools } from "./entry.js";
import { filters, gamePicker, searchAt } from "./history-filters.js";
import { refreshMembers } from "./members.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */
/** @import { Focus } from "../games.js" */
/** @import { Row, Search } from "./chronicle.js" */

const STEP_MS = 900;
/** A long chronicle is drawn this far on either side of the marked entry, until more is asked for. */
const REACH = 150;

/** @type {(rows: Row[], position: number) => Row | undefined} */
const nearest = (rows, position) => rows.findLast((row) => row.position <= position) ?? rows[0];

/**
 * What is on show stays while the next is on its way, but fades, and says so.
 * @type {(awaited: boolean, words: string, content: Child) => Drawn}
 */
const replaceable = (awaited, words, content) =>
  h(
    "div.replaceable",
    { "aria-busy": awaited },
    awaited && h("p.loading", { role: "status" }, words),
    h("div.stack", content),
  );

export function historyScreen(/** @type {Session} */ session) {
  refreshMembers(session);
  const game = gameOf(session);
  let filtering = false;
  let timer = 0;
  let scrolledTo = "";
  let reach = { earlier: REACH, later: REACH };
  /** Where the reader was when they changed the search: the nearest match is marked next. */
  let cameFrom = 0;
  /** @type {Row[]} */
  let rows = [];

  const at = () => positionIn(route().query.at, session.head.position, cameFrom || undefined);
  const index = () => rows.findLastIndex((row) => row.position <= at());
  const stop = () => {
    clearInterval(timer);
    timer = 0;
  };

  function scrub(/** @type {number} */ to) {
    const row = rows[Math.max(0, Math.min(to, rows.length - 1))];
    if (row) setQuery({ at: row.position }, { replace: true });
  }

  function step(/** @type {number} */ by) {
    stop();
    scrub(index() + by);
  }

  function replay() {
    if (timer) return stop();
    if (index() === rows.length - 1) scrub(0);
    timer = setInterval(() => {
      if (isShowing() && !isLoading()) scrub(index() + 1);
      if (!isShowing() || index() >= rows.length - 1) stop();
      redraw();
    }, STEP_MS);
  }

  /** @type {Element | undefined} */
  let root;
  const isShowing = () => Boolean(root?.isConnected);
  addEventListener("keydown", function onkey(event) {
    if (!isShowing()) return removeEventListener("keydown", onkey);
    const by = { ArrowLeft: -1, ArrowRight: 1 }[event.key];
    const taken = /** @type {Element} */ (event.target).closest("input, select, dialog");
    if (by && !taken && !event.altKey && !event.metaKey) step(by);
  });

  function narrow(/** @type {Search} */ changes) {
    cameFrom = at();
    setQuery({ ...changes, at: null }, { replace: "find" in changes });
  }

  /** Only the plain history follows the newest entry. Any search gets its position written down. */
  function settleOn(/** @type {Row[]} */ found) {
    const { at: asked, game: label, subject, actor, find } = route().query;
    if (!asked && (cameFrom || label || subject || actor || find)) {
      setQuery({ at: nearest(found, at())?.position ?? at() }, { replace: true });
    }
    cameFrom = 0;
  }

  /** An entry that the address names is listed, even if it was undone or does not match. */
  function withMarked(/** @type {Row[]} */ found) {
    if (!route().query.at || found.some((row) => row.position === at())) return found;
    const named = toldAt(session, at());
    return named && [...found, named].sort((a, b) => a.position - b.position);
  }

  const scrubber = () =>
    h(
      "div.tools",
      iconButton(timer ? "pause" : "play", timer ? t("Pause") : t("Replay"), replay, {
        class: "square primary",
      }),
      iconButton("back", t("Previous entry"), () => step(-1)),
      h("input", {
        type: "range",
        "aria-label": t("Position"),
        "aria-valuetext": rows[index()]?.text,
        max: Math.max(0, rows.length - 1),
        value: Math.max(0, index()),
        oninput: (event) => step(Number(event.target.value) - index()),
      }),
      iconButton("forward", t("Next entry"), () => step(1)),
    );

  function keepInView(/** @type {Element} */ row) {
    const wanted = `${at()} ${rows.length} ${filtering} ${row.clientHeight}`;
    if (scrolledTo !== wanted) row.scrollIntoView({ block: "nearest" });
    scrolledTo = wanted;
  }

  /** @type {(search: Search, row: Row) => string} */
  function heading(search, row) {
    const turn = row.turn ? game.turnName(row.turn) : t("Setup");
    const name = row.game !== search.game && session.gameName(row.game);
    return name ? `${name} · ${turn}` : turn;
  }

  /** @type {(side: "earlier" | "later", label: string) => Drawn} */
  const more = (side, label) =>
    h(
      "li.more",
      button(label, () => (reach = { ...reach, [side]: reach[side] + 2 * REACH })),
    );

  /** @type {(search: Search, marked: Row | undefined) => Drawn} */
  function chronicle(search, marked) {
    const first = Math.max(0, index() - reach.earlier);
    const near = rows.slice(first, Math.max(0, index()) + reach.later);
    const about = search.subject && game.subjects(session).find(({ id }) => id === search.subject);
    const sought = search.find?.trim() || (about ? about.name : "");
    const beyond = rows.length - first - near.length;
    return h(
      "ol.chronicle",
      first > 0 && more("earlier", t("Show earlier entries ({count})", { count: first })),
      near.map((row, place) => [
        (place === 0 || heading(search, row) !== heading(search, near[place - 1])) &&
          h("li.turn", h("h2", heading(search, row))),
        row === marked
          ? h(
              "li.entry.current",
              { after: keepInView },
              entryLine(session, row, true),
              entryTools(session, row),
            )
          : h("li.entry", entryLine(session, row, false, sought)),
      ]),
      beyond > 0 && more("later", t("Show later entries ({count})", { count: beyond })),
    );
  }

  function stage(/** @type {Search} */ { subject }) {
    const [board, odds] = ["board", "odds"].map((view) =>
      fetched(withQuery(`${session.path}/${view}`, { at: at() })),
    );
    const views = steady(`${session.path}/past`, board && odds && { board, odds });
    const focus = subject ? { name: subject, ids: [subject] } : null;
    const onfocus = (/** @type {Focus} */ { ids }) =>
      narrow({ subject: ids[0] === subject ? "" : ids[0] });
    const scene = { id: `${session.path}/history`, ...views, focus, onfocus };
    return replaceable(
      !(board && odds),
      t("Waiting for the board after entry #{position}…", { position: at() }),
      views && [game.aside({ ...scene, focus: null }), game.board(scene)],
    );
  }

  return () => {
    const search = searchAt(session, at());
    const found = rowsOf(session, search);
    if (found) settleOn(found);
    const fresh = found && withMarked(found);
    rows = fresh ?? rows;
    const asked = Number.parseInt(route().query.at, 10);
    const marked = asked || !fresh ? rows.find((row) => row.position === at()) : rows.at(-1);
    const remark =
      asked > session.head.position
        ? t("This timeline has no entry #{position}. This is its newest.", { position: asked })
        : found?.length === 0 && t("Nothing matches.");
    return h(
      "div.table.history",
      { after: (element) => (root = element) },
      h("div.stage", { tabindex: 0 }, stage(search)),
      h(
        "section.dock",
        { "aria-label": t("Chronicle") },
        gamePicker(session, search, filtering, () => (filtering = !filtering)),
        filtering && filters(session, search, narrow),
        remark && h("p.warning", { role: "status" }, remark),
        h(
          "div.dock-body",
          { tabindex: 0 },
          rows.length || fresh
            ? replaceable(!fresh, t("Loading…"), chronicle(search, marked))
            : loading(),
        ),
        scrubber(),
      ),
    );
  };
}
