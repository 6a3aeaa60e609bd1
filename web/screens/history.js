// The chronicle, and the board as it stood after any entry.

import { withQuery } from "../core/api.js";
import { fetched, isLoading, steady } from "../core/cache.js";
import { h } from "../core/dom.js";
import { byName, plain, t } from "../core/language.js";
import { positionIn, route, setQuery } from "../core/route.js";
import {
  button,
  checkbox,
  field,
  iconButton,
  loading,
  select,
  tag,
  textInput,
} from "../core/widgets.js";
import { gameOf } from "../games.js";
import { entryLine, entryTools } from "./entry.js";
import { membersOf, refreshMembers } from "./members.js";

/** @import { Told } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @import { Focus } from "../games.js" */

const STEP_MS = 900;
/** A long chronicle is drawn only this far on either side of the entry on show. */
const REACH = 120;
const ALL = "all";

export function historyScreen(/** @type {Session} */ session) {
  refreshMembers(session);
  const game = gameOf(session);
  let words = "";
  let filtering = false;
  let timer = 0;
  let scrolledTo = "";
  /** @type {Told[]} */
  let entries = [];

  const at = () => positionIn(route().query.at, session.head.position);
  const index = () => entries.findLastIndex((told) => told.position <= at());
  const stop = () => {
    clearInterval(timer);
    timer = 0;
  };

  function scrub(/** @type {number} */ to) {
    const told = entries[Math.max(0, Math.min(to, entries.length - 1))];
    if (told) setQuery({ at: told.position }, { replace: true });
  }

  function step(/** @type {number} */ by) {
    stop();
    scrub(index() + by);
  }

  function replay() {
    if (timer) return stop();
    if (index() === entries.length - 1) scrub(0);
    timer = setInterval(() => {
      if (!isShowing() || index() >= entries.length - 2) stop();
      if (isShowing() && !isLoading()) scrub(index() + 1);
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

  /** The game that the address asks for, or else the one that its position is in. */
  const shownGame = () =>
    route().query.game ??
    session.head.games.items.findLast((one) => one.start <= at())?.game ??
    ALL;

  function filters() {
    const { subject = "", actor = "", undone } = route().query;
    const subjects = game.subjects(session.head.board).sort(byName);
    const actors = [{ id: "server", name: t("The host") }, ...membersOf(session)];
    const any = { id: "", name: t("Any") };
    return h(
      "div.fields.filters",
      field(
        t("About"),
        select([any, ...subjects], subject, (id) => setQuery({ subject: id })),
      ),
      field(
        t("Entered by"),
        select([any, ...actors], actor, (id) => setQuery({ actor: id })),
      ),
      field(
        t("Find"),
        textInput(words, (text) => (words = text), { type: "search" }),
      ),
      checkbox(t("Show undone and amended"), Boolean(undone), (on) =>
        setQuery({ undone: on ? "yes" : null }),
      ),
    );
  }

  function gamePicker() {
    const games = session.head.games.items;
    const options = games.map(({ game: id, name }) => ({ id, name }));
    const pick = (/** @type {string} */ id) =>
      setQuery({ game: id, at: games.find((one) => one.game === id)?.start });
    const { subject, actor, undone } = route().query;
    const count = [subject, actor, undone, words].filter(Boolean).length;
    return h(
      "div.row.unbroken.game-picker",
      select([{ id: ALL, name: t("The whole campaign") }, ...options], shownGame(), pick, {
        "aria-label": t("Game"),
      }),
      button([t("Filters"), count > 0 && tag(count, "warm")], () => (filtering = !filtering), {
        "aria-expanded": filtering,
      }),
    );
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
        "aria-valuetext": entries[index()]?.text,
        max: Math.max(0, entries.length - 1),
        value: Math.max(0, index()),
        oninput: (event) => step(Number(event.target.value) - index()),
      }),
      iconButton("forward", t("Next entry"), () => step(1)),
    );

  function keepInView(/** @type {Element} */ row) {
    const wanted = `${at()} ${entries.length}`;
    if (scrolledTo !== wanted) row.scrollIntoView({ block: "nearest" });
    scrolledTo = wanted;
  }

  function heading(/** @type {Told} */ told) {
    const name = session.gameName(told.game);
    const turn = told.turn ? game.turnName(told.turn) : t("Setup");
    return shownGame() === ALL && name ? `${name} · ${turn}` : turn;
  }

  function chronicle() {
    const current = entries[index()];
    const near = entries.slice(Math.max(0, index() - REACH), index() + REACH);
    if (!near.length) return h("p.muted", t("Nothing matches."));
    return h(
      "ol.chronicle",
      near.map((told, place) => [
        (place === 0 || heading(told) !== heading(near[place - 1])) &&
          h("li.turn", h("h2", heading(told))),
        told === current
          ? h(
              "li.entry.current",
              { after: keepInView },
              entryLine(told, true),
              entryTools(session, told),
            )
          : h("li.entry", entryLine(told, false)),
      ]),
    );
  }

  return () => {
    const { subject, actor, undone } = route().query;
    const query = { game: shownGame() === ALL ? null : shownGame(), subject, actor };
    const told = session.view("chronicle", { ...query, effective: !undone, limit: 1000 });
    entries = (told?.items ?? []).filter((/** @type {Told} */ one) =>
      plain(one.text).includes(plain(words)),
    );

    const [board, odds] = ["board", "odds"].map((view) =>
      fetched(withQuery(`${session.path}/${view}`, { at: at() })),
    );
    const views = steady(`${session.path}/past`, board && odds && { board, odds });
    const focus = subject ? { name: subject, ids: [subject] } : null;
    const onfocus = (/** @type {Focus} */ { ids }) =>
      setQuery({ subject: ids[0] === subject ? null : ids[0] });
    const scene = { id: `${session.path}/history`, ...views, focus, onfocus };
    return h(
      "div.table",
      { after: (element) => (root = element) },
      h(
        "div.stage",
        { tabindex: 0 },
        views
          ? h("div.stack", game.aside({ ...scene, focus: null }), game.board(scene))
          : loading(),
      ),
      h(
        "section.dock",
        { "aria-label": t("Chronicle") },
        gamePicker(),
        filtering && filters(),
        h("div.dock-body", { tabindex: 0 }, told ? chronicle() : loading()),
        scrubber(),
      ),
    );
  };
}
