// Joining mid-campaign: a table pastes its deck, mends it a row a city, and says the month.

import { openDialog, STAY } from "../../core/dialogs.js";
import { h } from "../../core/dom.js";
import { monthName, t } from "../../core/language.js";
import {
  button,
  checkbox,
  disclosure,
  field,
  loading,
  menu,
  numberField,
  pile,
  select,
  sentences,
} from "../../core/widgets.js";
import { draftFor } from "../../forms/corrections.js";
import { SchemaForm } from "../../forms/schema-form.js";
import { howItWasRead, SheetBox } from "../../forms/sheet.js";
import { spoilerWarning } from "../../forms/spoilers.js";
import { gameOf } from "../../games.js";
import { dateField } from "../../screens/game-date.js";
import { cityRows } from "./join-cities.js";
import { linkRows } from "./join-links.js";
import { dayKey, joinCommand, pastGames, rowsOfBoard, sum, takeSheet } from "./join-plan.js";
import { lateFields } from "./late.js";

/** @import { PandemicBoard, PandemicPastGame } from "#api" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Errand } from "../../forms/corrections.js" */
/** @import { Plan, Row } from "./join-plan.js" */

const EXAMPLE = ["Lagos 3", "Recife 2", "Paris 2", "…"].join("\n");

const MONTHS = Array.from({ length: 12 }, (_, index) => ({
  id: `${index + 1}`,
  name: monthName(index + 1),
}));

/** How a month went, as the results of its games. */
const OUTCOMES = [
  { id: "", name: t("Not sure") },
  { id: "won", name: t("Won") },
  { id: "lost,won", name: t("Lost, then won") },
  { id: "lost,lost", name: t("Lost twice") },
];

/** @type {Plan} */
const FRESH = {
  text: "",
  answers: {},
  listing: true,
  rows: [],
  notes: [],
  lines: [],
  hasCityCards: false,
  cityless: false,
  events: [],
  month: "",
  late: false,
  epidemics: null,
  outcomes: {},
  days: {},
  links: [],
  rest: {},
  mechanisms: {},
};

/** These list every new city, and the rows show them better. */
const isGuess = (/** @type {{ kind?: string }} */ { kind }) => kind === "defaults";

function summary(/** @type {Plan} */ plan) {
  const cities = plan.rows.filter((row) => row.colour !== "haven" && row.infection_cards);
  const figures = [
    t("Cities: {count}", { count: cities.length }),
    t("Infection cards: {count}", { count: sum(plan, "infection_cards") }),
    plan.hasCityCards && t("City cards: {count}", { count: sum(plan, "city_cards") }),
  ];
  return h(
    "div.focus",
    h(
      "div.totals",
      figures.map((figure) => figure && h("strong", figure)),
    ),
    button(t("Change the list"), () => (plan.listing = true), { "data-once": true }),
  );
}

/**
 * A deck that has grown may have been given more Epidemics.
 * @type {(plan: Plan, board: PandemicBoard) => boolean}
 */
const asksEpidemics = (plan, { next_deck }) =>
  plan.hasCityCards && sum(plan, "city_cards") >= (next_deck?.epidemic_steps[0] ?? 0);

/** @type {(plan: Plan, board: PandemicBoard) => Drawn} */
const whenAndHowMany = (plan, board) =>
  h(
    "div.fields",
    menu(t("Next month to play"), MONTHS, plan.month, (id) => (plan.month = id)),
    checkbox(t("Its second game"), plan.late, (late) => (plan.late = late)),
    asksEpidemics(plan, board) &&
      h(
        "div.whole",
        numberField(
          t("How many Epidemics does the deck have?"),
          plan.epidemics,
          [1, 20],
          (to) => (plan.epidemics = to),
          { required: true },
        ),
      ),
  );

/** Each month's results, and a date for each game that they come to. */
function earlierMonths(/** @type {Plan} */ plan) {
  /** @type {(game: PandemicPastGame) => Drawn} */
  function day({ month, late }) {
    const [key, name] = [dayKey(month, late), monthName(month)];
    const label = late
      ? t("{name}, second game: played on", { name })
      : t("{name}: played on", { name });
    return dateField(plan.days[key] ?? "", (to) => (plan.days[key] = to), label);
  }
  const games = pastGames(plan);
  return h(
    "div.fields",
    MONTHS.filter(({ id }) => Number(id) <= Number(plan.month)).map(({ id, name }) => [
      id !== plan.month &&
        h(
          "div.whole",
          { key: id },
          field(
            name,
            select(OUTCOMES, plan.outcomes[id] ?? "", (went) => (plan.outcomes[id] = went)),
          ),
        ),
      games.filter(({ month }) => month === Number(id)).map(day),
    ]),
  );
}

/** @type {(errand: Errand, title: string) => void} */
export function openJoin(errand, title) {
  const { session, at, save } = errand;
  const draft = draftFor(session, title, FRESH);
  const plan = draft.value;
  const board = /** @type {PandemicBoard} */ (session.head.board);
  const form = new SchemaForm(session, at, gameOf(session).dialect, plan);
  const list = new SheetBox(errand, plan, (sheet) => takeSheet(plan, sheet, board));

  const replacesRows = () =>
    plan.rows.length > 0 &&
    h("p.warning", t("A new list replaces the rows, and your changes to them."));

  const listStep = () => [
    list.view(t("Paste your infection deck: a city a line, with its number of cards"), EXAMPLE),
    h(
      "small",
      t("Cells from a spreadsheet do too, with columns for City cards, population and colour."),
    ),
    replacesRows(),
  ];

  function planStep() {
    if (!form.ready) return loading();
    const added = plan.rows.filter((row) => row.isNew && row.name);
    const havens = added.filter(({ colour }) => colour === "haven");
    /**
     * The server does not know the new places yet, so each part is told which of them to offer.
     * @type {(fields: string[], place?: Row[]) => Child}
     */
    function part(fields, place = added) {
      form.added = { place };
      return form.fields(form.schemas.PandemicJoinCommand, plan.rest, fields);
    }
    return [
      summary(plan),
      whenAndHowMany(plan, board),
      sentences(plan.notes.filter((note) => !isGuess(note))),
      cityRows(session, plan),
      h(
        "p.muted",
        t("That is enough for odds. The rest can be left out, or recorded by hand later."),
      ),
      h(
        "div",
        disclosure(t("Earlier months and rationing"), earlierMonths(plan), part(["rationing"])),
        disclosure(t("Links"), linkRows(plan, board)),
        disclosure(t("Characters"), part(["characters"], havens), part(["perks"])),
        disclosure(
          t("Stickers, packages and rules"),
          part(["stickers", "packages", "rules", "effects"]),
        ),
        pile(t("What was guessed"), plan.notes.filter(isGuess), sentences),
        howItWasRead(plan.lines),
        spoilerWarning(session, () => lateFields(plan.mechanisms, form)),
      ),
      plan.lines.length > 0 && list.reviewButton(),
    ];
  }

  const unread = () => plan.text.trim() !== "" && plan.text !== plan.read;

  async function submit() {
    if (!plan.listing && !list.asking) return save(joinCommand(plan, asksEpidemics(plan, board)));
    draft.touched = true;
    if (list.asking || unread()) await list.read();
    else
      Object.assign(plan, {
        listing: false,
        rows: plan.rows.length > 0 ? plan.rows : rowsOfBoard(board),
      });
    return STAY;
  }

  function confirm() {
    if (list.asking || (plan.listing && unread())) return list.confirm;
    if (!plan.listing) return t("Join");
    return plan.rows.length > 0 ? t("Go on") : t("Go on without a list");
  }

  function step() {
    if (list.asking) return [list.questionsView(() => (plan.listing = true)), replacesRows()];
    return plan.listing ? listStep() : planStep();
  }

  // A second Join would overwrite the first.
  const overtaken = () => !session.busy && !gameOf(session).canJoin(session.head.board);
  const body = () =>
    overtaken()
      ? h("p", t("Someone else played first, so this was not saved."))
      : h("div.stack", { key: `${list.asking} ${plan.listing}` }, step());
  openDialog({ title, confirm, draft, ready: () => !overtaken(), body, submit });
}
