// The board as it stands, and what can be done next.

import { hintButton } from "../coach/hint.js";
import { reviewLink } from "../coach/review.js";
import { request } from "../core/api.js";
import { hasDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { leftOpen } from "../core/drafts.js";
import { icon } from "../core/icons.js";
import { t } from "../core/language.js";
import { attempt } from "../core/notices.js";
import { href, route, setQuery } from "../core/route.js";
import { button, disclosure, glossary, iconButton } from "../core/widgets.js";
import { openCorrections, recipesOf } from "../forms/by-hand.js";
import { draftKey, openRecipe } from "../forms/corrections.js";
import { notListed } from "../forms/listed.js";
import { MovePicker } from "../forms/move-picker.js";
import { Sender } from "../forms/sender.js";
import { gameOf } from "../games.js";
import { debrief } from "../learn/debrief.js";
import { stakes, tip } from "../learn/guidance.js";
import { rulesButton } from "../learn/rulebook.js";
import { carryButton } from "./carry.js";
import { recent } from "./recent.js";

/** @import { Command, ListedMove } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Icon } from "../core/icons.js" */
/** @import { Session } from "../core/session.js" */
/** @import { Errand, Recipe } from "../forms/corrections.js" */
/** @import { Focus, Scene } from "../games.js" */

/** With more moves than this, the board is the quicker way to one. */
const MANY_MOVES = 8;
/** A prompt that is longer than this would push its answers off a phone's screen. */
const LONGEST_HEADING = 80;
const ONCE = { "data-once": true };

/** A long prompt's question, and the rest of it. */
function split(/** @type {string} */ prompt) {
  const parts = prompt.length > LONGEST_HEADING && prompt.match(/^(.+?[.?]) (\p{Lu}.*)$/su);
  return parts ? parts.slice(1) : [prompt];
}

/**
 * A finger cannot hover over a picture, so each has its name under it.
 * @type {(symbol: Icon, name: string, act: () => unknown, idle?: boolean) => Drawn}
 */
const tool = (symbol, name, act, idle = false) =>
  button([icon(symbol), name], act, { class: "tool", "aria-disabled": idle, ...ONCE });

function spoilerGate(/** @type {Session} */ session) {
  const allow = async () => {
    await request("PATCH", session.path, { body: { allow_spoilers: true } });
    await session.write("commands", { command: { type: "resume" } });
  };
  return button(t("Allow spoilers on this timeline"), () => attempt(allow), {
    class: "danger",
    ...ONCE,
  });
}

function tableOnly(/** @type {Session} */ { timeline }) {
  const notes = timeline.from ? timeline.cannot_run : [];
  return (
    notes.length > 0 &&
    disclosure(t("What only your table knows"), glossary(notes.map((name) => ({ name }))))
  );
}

/** @type {(session: Session) => Recipe | undefined} */
function joining(session) {
  const game = gameOf(session);
  const possible = session.campaign.chance === "reported" && game.canJoin(session.head.board);
  return possible ? { name: t("Join mid-campaign"), open: game.join } : undefined;
}

/** @type {(session: Session) => Recipe | undefined} */
const unexpected = (session) => (session.head.moves.pad?.not_listed ? notListed() : undefined);

/**
 * The form that the address asks for, or the one that a reload interrupted. Null until the server
 * has listed the corrections, which it may be among.
 * @type {(errand: Errand) => Recipe | undefined | null}
 */
function formToResume(errand) {
  const { session } = errand;
  const game = gameOf(session);
  if (route().query.join) {
    setQuery({ join: null }, { replace: true });
    return joining(session);
  }
  if (!leftOpen()) return undefined;
  const recipes = recipesOf(errand);
  if (!recipes) return null;
  const ofMoves = session.head.moves.items.map((move) => game.formFor(move, session));
  return [joining(session), unexpected(session), ...ofMoves, ...recipes].find(
    (form) => form && leftOpen() === draftKey(session, form.name),
  );
}

export function playScreen(/** @type {Session} */ session) {
  const game = gameOf(session);
  const sender = new Sender(session);
  /** @type {() => Errand} */
  const errand = () => ({
    session,
    at: session.head.position,
    focus: picker.focus,
    save: (...commands) =>
      session.write("commands", commands.length > 1 ? { commands } : { command: commands[0] }),
  });
  /** @type {(form: Recipe | undefined) => Child} */
  const opener = (form) => form && button(form.name, () => openRecipe(errand(), form), ONCE);
  function ownForm(/** @type {ListedMove} */ move) {
    const form = game.formFor(move, session);
    return form && { name: form.name, open: () => openRecipe(errand(), form) };
  }
  const play = (/** @type {Command} */ command) => sender.send("commands", { command });
  const picker = new MovePicker(play, { session, game, sender, ownForm });
  let folded = false;
  /** Whether the keyboard has just picked something on the board. */
  let pickedByKey = false;
  /** @type {Element | undefined} */
  let shown;

  const { at } = route().query;
  if (at) location.replace(href({ screen: "history", query: { at } }));
  let resuming = session.canPlay;

  function resume() {
    const form = resuming && !hasDialog() ? formToResume(errand()) : undefined;
    resuming = form === null;
    if (form) openRecipe(errand(), form);
  }
  resume();

  /** What the ledger asks about the table's box stays in view until it is answered. */
  function questions() {
    const asked = session.canPlay ? (session.head.moves.questions ?? []) : [];
    return [...Map.groupBy(asked, ({ group }) => group).values()].map((answers) =>
      h(
        "div.boxed.stack",
        { role: "group", "aria-label": answers[0].group_label },
        h("p", answers[0].question),
        h(
          "div.row",
          answers.map(({ label, command }) => button(label, () => play(command), ONCE)),
        ),
      ),
    );
  }

  function onfocus(/** @type {Focus} */ focus) {
    picker.tap(focus);
    folded = false;
    pickedByKey = !picker.isFilling && Boolean(document.activeElement?.matches(":focus-visible"));
  }

  /** The button that had the focus goes when the moves change, and the keyboard would be lost. */
  function catchFocus(/** @type {HTMLElement} */ list) {
    const isLost = shown && shown !== list && document.activeElement === document.body;
    if (isLost) list.focus();
    else if (pickedByKey && picker.focus)
      /** @type {HTMLElement} */ (list.querySelector(".move button") ?? list).focus();
    [shown, pickedByKey] = [list, false];
  }

  /** How much of a phone's screen the moves take. */
  function dockSize(/** @type {boolean} */ keyed) {
    if (folded) return "folded";
    if (keyed) return "keyed";
    if (picker.isFilling) return "tall";
    return session.head.moves.waiting_for === "report" && "reporting";
  }

  /** @type {(route: "undo" | "redo", label: string, possible: boolean) => Drawn} */
  const step = (route, label, possible) =>
    tool(route, label, () => possible && sender.send(route), !possible || session.busy);

  function tools(/** @type {Child[]} */ ...main) {
    const { can_undo, can_redo } = session.timeline;
    const byHand = () => openCorrections(errand());
    return h(
      "div.tools",
      step("undo", t("Undo"), can_undo),
      can_redo && step("redo", t("Redo"), true),
      game.dialect && tool("pencil", t("Edit by hand"), byHand),
      main,
    );
  }

  function choices() {
    const { waiting_for, items, yours } = session.head.moves;
    if (!session.canPlay) {
      return h(
        "p.muted",
        session.campaign.role === "viewer" ? t("You are watching.") : t("Archived"),
      );
    }
    return [
      !yours &&
        items.length === 0 &&
        waiting_for !== "nothing" &&
        h("p.muted", t("It is someone else's go.")),
      opener(joining(session)),
      waiting_for === "spoilers" && spoilerGate(session),
      picker.view(),
      !picker.focus &&
        !picker.isFilling &&
        items.length > MANY_MOVES &&
        waiting_for === "choice" &&
        h("small", t("Tap anything on the board to see its moves.")),
      picker.explanations(session.head.moves),
      tableOnly(session),
    ];
  }

  /** @type {(scene: Scene<unknown, unknown>, smallPrint?: string) => Child} */
  function moveList(scene, smallPrint) {
    const lastGame = session.head.games.items.at(-1);
    return [
      lastGame?.result && h("div.stack.aftermath", debrief(session), reviewLink(session, lastGame)),
      lastGame?.result && carryButton(session),
      !picker.isFilling && picker.focusChip(),
      !picker.focus && game.aside(scene),
      choices(),
      smallPrint && h("small", smallPrint),
      picker.focus && game.aside(scene),
    ];
  }

  return () => {
    const { board, moves, odds } = session.head;
    // Joining has a button of its own.
    const items = moves.items.filter(({ group }) => group !== "join");
    resume();
    sender.watch();
    picker.show({ ...moves, items }, session.head, session.busy);
    const keypad = session.canPlay ? game.keypad(errand(), sender) : undefined;
    const [question, smallPrint] = split(keypad?.prompt ?? moves.prompt);
    const events = session.latest.flatMap((entry) => (entry.origin ? [] : entry.events));
    const news = game.headlines(events, board);
    /** @type {Scene<unknown, unknown>} */
    const scene = {
      id: `${session.path}/play`,
      board,
      odds,
      oddsFor: (query) => session.view("odds", query),
      struck: new Set(news.flatMap(({ subjects = [] }) => subjects)),
      focus: picker.focus,
      onfocus,
      pending: picker.pending,
      answering: session.canPlay && items.length > 0,
    };
    return h(
      "div.table",
      h(
        "div.arena",
        !keypad && stakes(session),
        // A tip lies on the board, where it pushes no answer out of sight.
        h("div.stage", { tabindex: 0 }, !keypad && tip(session), game.board(scene)),
      ),
      h(
        "section.dock",
        { class: dockSize(Boolean(keypad)), "aria-label": t("Moves") },
        recent(session, news),
        h(
          "div.prompt",
          h("h2", { "aria-live": "polite" }, question),
          !keypad && !moves.stakes && rulesButton(),
          !keypad && hintButton(session, sender),
          iconButton(folded ? "up" : "down", t("Show the moves"), () => (folded = !folded), {
            class: "square fold",
            "aria-expanded": !folded,
          }),
        ),
        h(
          "div.dock-body.stack",
          { key: keypad ? "keys" : picker.page, tabindex: 0, after: catchFocus },
          questions(),
          keypad?.keys ?? moveList(scene, smallPrint),
        ),
        session.canPlay &&
          (keypad ? tools(keypad.main) : tools(opener(unexpected(session)), picker.mainButton())),
      ),
    );
  };
}
