// Beginning and ending a game at a table.

import { openDialog } from "../../core/dialogs.js";
import { h } from "../../core/dom.js";
import { byName, t } from "../../core/language.js";
import { numberField, question, radios } from "../../core/widgets.js";
import { boardOf, draftOfMove, movesOf } from "../../forms/corrections.js";
import { setAt, valueAt } from "../../forms/filling.js";
import { paramControl } from "../../forms/params.js";
import { dateField, today } from "../../screens/game-date.js";

/** @import { Command, DistributeParam, ListedMove, PandemicBoard, PickParam } from "#api" */
/** @import { Session } from "../../core/session.js" */
/** @import { Errand, Recipe } from "../../forms/corrections.js" */
/** @import { Fields } from "../../forms/schema-form.js" */

const DETAILS = [
  {
    id: "infections",
    name: t("Only the infection cards"),
    text: t("One tap a card. Odds for both decks."),
  },
  { id: "cards", name: t("Every card drawn"), text: t("Also which player cards are left.") },
  {
    id: "actions",
    name: t("Every action and card"),
    text: t("The whole board, and the chance of plague."),
  },
  {
    id: "result",
    name: t("Only the result"),
    text: t("No odds. The calendar and populations are kept."),
  },
];
const RESULTS = [
  { id: "won", name: t("Won") },
  { id: "lost", name: t("Lost") },
];
const ANY = [
  { id: "none", name: t("None") },
  { id: "some", name: t("Some") },
];

/** @type {(errand: Errand, title: string, prologue: boolean) => void} */
function openStart(errand, title, prologue) {
  /** @type {PandemicBoard} */
  const board = boardOf(errand);
  const was = errand.replaces?.type === "pandemic.start_game" ? errand.replaces : undefined;
  const { player_cards, epidemics } = was ?? {};
  const starts = movesOf(errand).flatMap(({ command, params }) =>
    command.type === "pandemic.start_game" && Boolean(command.prologue) === prologue
      ? { command, params }
      : [],
  );
  const sizes = starts.map(({ command }) => ({
    id: `${command.players}`,
    name: `${command.players}`,
  }));
  const offered = starts[0].params.flatMap((param) =>
    param.type === "pick" && param.field === "detail" ? param.options : [],
  );
  const details = DETAILS.filter(({ id }) => offered.some((option) => option.id === id));
  const draft = draftOfMove(errand, title, {
    players: `${was?.players ?? board.next_deck?.last?.players ?? ""}`,
    played_on: was?.played_on ?? null,
    detail: /** @type {string} */ (
      was?.detail ?? (board.label ? board.detail : (starts[0].command.detail ?? "actions"))
    ),
    deck: /** @type {Record<string, number | null>} */ (
      player_cards ? { player_cards, epidemics } : {}
    ),
  });
  const form = draft.value;
  const asksDeck = () =>
    form.detail === "infections" && Boolean(player_cards || !board.next_deck?.known);
  const last = board.next_deck?.last;
  /** What has been typed, or else the deck as it was last counted. */
  const deck = () => ({
    player_cards: last?.player_cards[form.players],
    epidemics: last?.epidemics,
    ...form.deck,
  });
  /** @type {(name: "player_cards" | "epidemics", label: string, range: [number, number]) => Drawn} */
  const count = (name, label, range) =>
    numberField(label, deck()[name], range, (to) => (form.deck[name] = to), { required: true });

  const body = () => [
    question(t("Players"), sizes, form.players, (id) => (form.players = id)),
    question(t("How much will you record?"), details, form.detail, (id) => (form.detail = id)),
    ["cards", "actions"].includes(form.detail) &&
      board.next_deck?.known === false &&
      h(
        "p.warning",
        t(
          "The list had no City cards, so the new cities have none. Add them with the pencil, under “A city's cards”.",
        ),
      ),
    asksDeck() &&
      h(
        "div.fields",
        count("player_cards", t("Player cards after the deal"), [1, 300]),
        count("epidemics", t("Epidemics"), [0, 20]),
        last &&
          h("small.whole", t("As last time. Change them if cards or events have come or gone.")),
        h("small.whole", t("Count the player deck before the Epidemics are shuffled in.")),
      ),
    dateField(form.played_on ?? today(), (day) => (form.played_on = day)),
  ];
  function submit() {
    const { players, detail, played_on } = form;
    const command = {
      ...starts[0].command,
      players: Number(players),
      detail,
      played_on: played_on || today(),
      ...(asksDeck() && deck()),
    };
    return errand.save(/** @type {Command} */ (command));
  }
  openDialog({ title, confirm: t("Start"), draft, body, submit });
}

const resultMoves = (/** @type {Errand} */ errand) =>
  movesOf(errand).filter(({ command }) => command.type === "pandemic.record_result");

/** @type {(command: object, field: string) => boolean} */
const isEmpty = (command, field) => Object.keys(valueAt(command, field) ?? {}).length === 0;

/**
 * The ledger has not seen the board, and the updates need it.
 * @type {(errand: Errand, title: string, known?: string) => void}
 */
function openResult(errand, title, known) {
  const moves = resultMoves(errand);
  const [move] = moves;
  const results = RESULTS.filter(({ id }) =>
    moves.some(({ command }) => "result" in command && command.result === id),
  );
  const result = known ?? (results.length === 1 ? results[0].id : "");
  const { places } = /** @type {PandemicBoard} */ (boardOf(errand));
  const was = errand.replaces?.type === "pandemic.record_result" ? errand.replaces : undefined;
  const centres = places.filter(({ centre }) => centre).map(({ id }) => id);
  const draft = draftOfMove(errand, title, {
    command: /** @type {Command & Fields} */ ({ ...move.command, result, centres, ...was }),
    any: /** @type {Record<string, string>} */ (
      was
        ? Object.fromEntries(
            move.params.map(({ field }) => [field, isEmpty(was, field) ? "none" : "some"]),
          )
        : centres.length > 0
          ? { centres: "some" }
          : {}
    ),
  });
  const form = draft.value;

  /** An empty list is also what a form looks like unread, so "none" has to be said. */
  function part(/** @type {PickParam | DistributeParam} */ param) {
    const { field, label, options, type } = param;
    const { command, any } = form;
    const sorted = /** @type {typeof param} */ ({ ...param, options: options.toSorted(byName) });
    const list = () => paramControl(sorted, command);
    if (field === "objectives") return list();
    function answer(/** @type {string} */ id) {
      any[field] = id;
      if (id === "none") setAt(command, field, type === "pick" ? [] : {});
    }
    const empty = isEmpty(command, field);
    const fault =
      any[field] === "some" ? empty && t("Say where.") : !any[field] && t("Choose one.");
    return h(
      "div.stack",
      radios(t("{name} on the board", { name: label }), ANY, any[field], answer, fault),
      any[field] === "some" && list(),
    );
  }

  const body = () => [
    question(
      t("How did it end?"),
      results,
      form.command.result,
      (id) => (form.command.result = id),
    ),
    h(
      "p.muted",
      t("Say where the plague and the supply centres stand. Populations follow from them."),
    ),
    move.params.map((param) => "options" in param && param.options.length > 0 && part(param)),
  ];
  openDialog({ title, confirm: t("Record"), draft, body, submit: () => errand.save(form.command) });
}

/** @type {Recipe["when"]} */
const boardIsOwed = (_, errand) => resultMoves(errand).length > 0;

/** @type {Recipe} */
const END_THE_GAME = { name: t("End the game"), open: openResult, when: boardIsOwed };

/** @type {Recipe[]} */
export const RECIPES = [
  END_THE_GAME,
  {
    id: "concede",
    name: t("Concede the game"),
    open: (errand, title) => openResult(errand, title, "lost"),
    when: boardIsOwed,
  },
];

/** @type {(move: ListedMove, session: Session) => Recipe | undefined} */
export function formFor({ command, params }, { campaign }) {
  if (command.type === "pandemic.record_result") return END_THE_GAME;
  if (
    command.type !== "pandemic.start_game" ||
    params.length === 0 ||
    campaign.chance !== "reported"
  )
    return undefined;
  const prologue = Boolean(command.prologue);
  const name = prologue ? t("Play the prologue") : t("Start the game");
  return { name, open: (errand) => openStart(errand, name, prologue) };
}
