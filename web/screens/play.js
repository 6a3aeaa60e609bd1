// The board as it stands, and what can be done next.

import { request } from "../core/api.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { t } from "../core/language.js";
import { attempt } from "../core/notices.js";
import { href, route, setQuery } from "../core/route.js";
import { button, disclosure, glossary, iconButton, resultLine } from "../core/widgets.js";
import { openCorrections } from "../forms/corrections.js";
import { MovePicker } from "../forms/move-picker.js";
import { gameOf } from "../games.js";

/** @import { Command } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @import { Focus } from "../games.js" */

/** With more moves than this, the board is the quicker way to one. */
const MANY_MOVES = 8;

function recent(/** @type {Session} */ session) {
  const [newest, ...older] = session.recent.toReversed();
  const body = () =>
    h(
      "ol.glossary",
      [newest, ...older].map(({ text }) => h("li", text)),
    );
  return h(
    "div.recent",
    older
      .slice(0, 2)
      .toReversed()
      .map(({ text }) => h("p", text)),
    button(
      [h("span", { "aria-live": "polite" }, newest?.text), icon("up")],
      () => openDialog({ title: t("Just now"), body }),
      { class: "bare" },
    ),
  );
}

function spoilerGate(/** @type {Session} */ session) {
  const allow = async () => {
    await request("PATCH", session.path, { body: { allow_spoilers: true } });
    await session.write("commands", { command: { type: "resume" } });
  };
  return button(t("Allow spoilers on this timeline"), () => attempt(allow), { class: "danger" });
}

function tableOnly(/** @type {Session} */ { timeline }) {
  const notes = timeline.from ? timeline.cannot_run : [];
  return (
    notes.length > 0 &&
    disclosure(t("What only your table knows"), glossary(notes.map((name) => ({ name }))))
  );
}

export function playScreen(/** @type {Session} */ session) {
  const game = gameOf(session);
  /** @type {(route: "commands" | "undo" | "redo", body?: object) => unknown} */
  const write = (route, body = {}) => session.busy || attempt(() => session.write(route, body));
  const picker = new MovePicker(
    (command) => write("commands", { command }),
    (move, id) => game.hint(session, move, id),
    session.path,
  );
  const correct = (/** @type {Command} */ command) => session.write("commands", { command });
  let folded = false;
  /** @type {Element | undefined} */
  let shown;

  const { at, join } = route().query;
  if (at) location.replace(href({ screen: "history", query: { at } }));
  if (join) {
    setQuery({ join: null }, { replace: true });
    game.join(session);
  }

  function onfocus(/** @type {Focus} */ focus) {
    picker.toggle(focus);
    folded = false;
  }

  /** The button that had the focus goes when the moves change, and the keyboard would be lost. */
  function catchFocus(/** @type {HTMLElement} */ list) {
    if (shown && shown !== list && document.activeElement === document.body) list.focus();
    shown = list;
  }

  /** How much of a phone's screen the moves take. */
  function dockSize() {
    if (folded) return "folded";
    if (picker.isFilling) return "tall";
    return session.head.moves.waiting_for === "report" && "reporting";
  }

  function tools() {
    const { can_undo, can_redo } = session.timeline;
    const main = picker.mainButton();
    const byHand = () =>
      openCorrections({ session, at: session.head.position, focus: picker.focus, save: correct });
    return h(
      "div.tools",
      iconButton("undo", t("Undo"), () => can_undo && write("undo"), {
        "aria-disabled": !can_undo || session.busy,
      }),
      can_redo &&
        iconButton("redo", t("Redo"), () => write("redo"), { "aria-disabled": session.busy }),
      main
        ? iconButton("pencil", t("Record by hand"), byHand)
        : button([icon("pencil"), t("Record by hand")], byHand),
      main,
    );
  }

  return () => {
    const { board, moves, odds, games, hash } = session.head;
    const lastGame = games.items.at(-1);
    picker.show(moves, hash, session.busy);
    const scene = { id: `${session.path}/play`, board, odds, focus: picker.focus, onfocus };
    const choices = () => [
      session.campaign.chance === "reported" &&
        game.canJoin(board) &&
        button(t("Join mid-campaign"), () => game.join(session)),
      moves.waiting_for === "spoilers" && spoilerGate(session),
      picker.view(),
      !picker.focus &&
        !picker.isFilling &&
        moves.items.length > MANY_MOVES &&
        moves.waiting_for === "choice" &&
        h("small", t("Tap anything on the board to see its moves.")),
      tableOnly(session),
    ];
    const onlooker = session.campaign.role === "viewer" ? t("You are watching.") : t("Archived");
    return h(
      "div.table",
      h("div.stage", { tabindex: 0 }, game.board(scene)),
      h(
        "section.dock",
        { class: dockSize(), "aria-label": t("Moves") },
        recent(session),
        h(
          "div.prompt",
          h("h2", { "aria-live": "polite" }, moves.prompt),
          iconButton(folded ? "up" : "down", t("Show the moves"), () => (folded = !folded), {
            class: "square fold",
            "aria-expanded": !folded,
          }),
        ),
        h(
          "div.dock-body.stack",
          { key: picker.page, tabindex: 0, after: catchFocus },
          lastGame?.result && resultLine(lastGame),
          picker.focusChip(),
          !picker.focus && game.aside(scene),
          session.canPlay ? choices() : h("p.muted", onlooker),
          picker.focus && game.aside(scene),
        ),
        session.canPlay && tools(),
      ),
    );
  };
}
