// The Join form's cities, a row each. A row unfolds for what is seldom changed.

import { h } from "../../core/dom.js";
import { faultLine, outOfRange } from "../../core/faults.js";
import { plain, t } from "../../core/language.js";
import {
  adder,
  button,
  checkbox,
  field,
  iconButton,
  menu,
  numberField,
  numberInput,
  textInput,
} from "../../core/widgets.js";
import { spoilersShown } from "../../forms/spoilers.js";
import { glyph } from "../shapes.js";
import { COLOURS, word } from "../words.js";
import { stored } from "./join-plan.js";

/** @import { PandemicBoard } from "#api" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Fault } from "../../core/faults.js" */
/** @import { Session } from "../../core/session.js" */
/** @import { Figure, Plan, Row } from "./join-plan.js" */
/** @typedef {{ figure: Figure, heading: string, label: string, most: number }} Column */

const MOST_COPIES = 30;

/** @type {(row: Row, changes: Partial<Row>) => void} */
function say(row, changes) {
  Object.assign(row, changes);
  row.guessed = row.guessed.filter((name) => !(name in changes));
}

/** @type {(plan: Plan, row: Row) => Fault} */
function namesake({ rows }, row) {
  const same = (/** @type {Row} */ other) =>
    other !== row && plain(other.name.trim()) === plain(row.name.trim());
  return row.isNew && rows.some(same) && t("There is already one of this name.");
}

/** @type {(row: Row, column: Column) => Drawn} */
function cell(row, { figure, label, most }) {
  if (row.colour === "haven" && figure !== "population") return h("span");
  const value = row[figure];
  return h(
    "span",
    numberInput(value, (to) => say(row, { [figure]: to }), {
      "aria-label": `${row.name}: ${label}`,
      class: row.guessed.includes(figure) && "guessed",
      required: true,
      min: 0,
      max: most,
    }),
  );
}

/** @type {(session: Session, plan: Plan, row: Row) => Child} */
function details(session, plan, row) {
  const remove = () => (plan.rows = plan.rows.filter((other) => other !== row));
  const colours = [...COLOURS, "haven"].map((id) => ({ id, name: word(id) }));
  const rename = (/** @type {string} */ name) =>
    say(row, { name, names: undefined, id: row.byHand ? name.trim() : row.id });
  const stores = row.colour !== "haven" && (spoilersShown(session) || stored(row) !== 0);
  /** @type {(figure: Figure, label: string) => Drawn} */
  const inStore = (figure, label) =>
    numberField(label, row[figure], [0, MOST_COPIES], (to) => (row[figure] = to), {
      required: true,
    });
  return [
    h(
      "div.fields",
      row.isNew && [
        field(t("Name"), textInput(row.name, rename, { required: true }), namesake(plan, row)),
        menu(
          row.guessed.includes("colour") ? t("Colour (a guess)") : t("Colour"),
          colours,
          row.colour,
          (colour) => say(row, { colour }),
        ),
        checkbox(word("port"), row.port, (port) => say(row, { port })),
      ],
      stores && [
        inStore("stored_cards", t("Stored infection cards")),
        inStore("stored_city_cards", t("Stored City cards")),
      ],
      row.isNew && button(t("Remove {name}", { name: row.name }), remove, { "data-once": true }),
    ),
  ];
}

/** A colour that was guessed is a dashed button, which unfolds the row to correct it. */
function colourMark(/** @type {Row} */ row) {
  const mark = glyph(/** @type {"haven"} */ (row.colour));
  if (!row.guessed.includes("colour")) return mark;
  return button(mark, () => (row.unfolded = !row.unfolded), {
    class: "guessed-colour",
    "aria-label": t("{name}: {colour} is a guess", { name: row.name, colour: word(row.colour) }),
  });
}

/** @type {(session: Session, plan: Plan, row: Row, columns: Column[]) => Drawn} */
function cityRow(session, plan, row, columns) {
  const { name, colour, notes } = row;
  const counted = columns.filter(({ figure }) => colour !== "haven" || figure === "population");
  const faults = counted.flatMap(({ figure, label, most }) => {
    const fault = outOfRange(row[figure] ?? -1, [0, most]);
    return fault ? `${label}. ${fault}` : [];
  });
  const hasMore = row.isNew || (colour !== "haven" && spoilersShown(session));
  // What is wrong inside a folded row must not be hidden.
  const wrongInside =
    !name.trim() ||
    !colour ||
    namesake(plan, row) ||
    [row.stored_cards, row.stored_city_cards].some((count) =>
      outOfRange(count ?? -1, [0, MOST_COPIES]),
    );
  if (wrongInside) row.unfolded = true;
  return h(
    "div.city",
    { role: "group", "aria-label": name || t("A new city") },
    h(
      "span.city-name",
      colour && colourMark(row),
      h("span", name, stored(row) > 0 && h("small", t("{count} stored", { count: stored(row) }))),
    ),
    columns.map((column) => cell(row, column)),
    hasMore
      ? iconButton(
          row.unfolded ? "up" : "down",
          t("More about {name}", { name }),
          () => (row.unfolded = !row.unfolded),
          {
            "aria-expanded": Boolean(row.unfolded),
          },
        )
      : h("span"),
    h("div.under", faultLine(faults.join(" "))),
    h(
      "div.under.stack",
      notes.map(({ text }) => h("small.note", text)),
      row.unfolded ? details(session, plan, row) : [],
    ),
  );
}

/** @type {() => Row} */
const blankRow = () => ({
  id: "",
  name: "",
  byHand: true,
  isNew: true,
  colour: "",
  port: false,
  at: null,
  guessed: [],
  notes: [],
  infection_cards: 1,
  city_cards: 1,
  stored_cards: 0,
  stored_city_cards: 0,
  population: null,
});

/** @type {(session: Session, plan: Plan) => Child} */
export function cityRows(session, plan) {
  const { most_population } = /** @type {PandemicBoard} */ (session.head.board);
  /** @type {Column[]} */
  const columns = [
    {
      figure: "infection_cards",
      heading: t("Infection"),
      label: t("Infection cards"),
      most: MOST_COPIES,
    },
    { figure: "population", heading: t("Pop."), label: t("Population"), most: most_population },
  ];
  if (plan.hasCityCards) {
    columns.splice(1, 0, {
      figure: "city_cards",
      heading: t("City"),
      label: t("City cards"),
      most: MOST_COPIES,
    });
  }
  return [
    h(
      "div.cities",
      { class: plan.hasCityCards && "with-city-cards" },
      h(
        "div.city.headings",
        { "aria-hidden": true },
        h("span"),
        columns.map(({ heading }) => h("small", heading)),
      ),
      plan.rows.map((row) => cityRow(session, plan, row, columns)),
    ),
    plan.rows.some(({ guessed }) => guessed.includes("population") || guessed.includes("colour")) &&
      h("small", t("Dashed figures and colours are guesses. Tap one to correct it.")),
    adder(t("City"), () => plan.rows.push(blankRow())),
    checkbox(
      t("Say how many City cards each has"),
      plan.hasCityCards,
      (on) => (plan.hasCityCards = on),
    ),
  ];
}
