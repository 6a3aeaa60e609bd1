// What the Join form holds, how a sheet fills it, and the command that it becomes.

import { byName } from "../../core/language.js";
import { lateEffects, switchOn } from "./late.js";

/** @import { PandemicBoard, PandemicJoinCommand, PandemicLocation, PandemicPastGame, SheetReading } from "#api" */
/** @import { Fields } from "../../forms/schema-form.js" */
/** @import { Late } from "./late.js" */
/** @typedef {"infection_cards" | "city_cards" | "stored_cards" | "stored_city_cards" | "population"} Figure */
/**
 * @typedef {object} Place
 * @property {string} id for a city that is added by hand, its name: the server gives it an id
 * @property {boolean} [byHand]
 * @property {string} name
 * @property {boolean} isNew whether the starting map lacks it
 * @property {string} colour or "haven"; empty until it is said
 * @property {boolean} port
 * @property {string | null} at
 * @property {string[]} guessed the values that nobody has said
 * @property {{ kind: string, text: string }[]} notes
 * @property {unknown} [names] in each language, where the sheet knew them
 * @property {boolean} [unfolded]
 */
/** @typedef {Place & Record<Figure, number | null>} Row */
/**
 * @typedef {object} Plan
 * @property {string} text
 * @property {Record<string, string>} answers to the questions about the list
 * @property {string} [read] the text that the rows came from
 * @property {boolean} listing whether the form is at its first step
 * @property {Row[]} rows
 * @property {{ kind?: string, text: string }[]} notes those that are about no one city
 * @property {SheetReading["lines"]} lines
 * @property {boolean} hasCityCards whether the table has said what the player deck holds
 * @property {boolean} cityless whether the list has cards that name no city
 * @property {Fields[]} events the effects that add the list's events
 * @property {string} month
 * @property {boolean} late
 * @property {number | null} epidemics
 * @property {Record<string, string>} outcomes by month
 * @property {Record<string, string>} days on which the earlier games were played, by `dayKey`
 * @property {{ a: string, b: string, by: string }[]} links
 * @property {Fields} rest the parts of the command that are entered as it has them
 * @property {Late} mechanisms
 */

/** @type {(place: PandemicLocation) => Row} */
const rowOfPlace = (place) => ({
  id: place.id,
  name: place.name,
  isNew: false,
  colour: place.colour ?? "haven",
  port: place.port,
  at: null,
  infection_cards: place.infection_cards,
  city_cards: place.city_cards,
  stored_cards: place.stored_cards,
  stored_city_cards: place.stored_city_cards,
  population: place.population,
  guessed: ["population"],
  notes: [],
});

/** The starting map as a new box has it, havens last. */
export function rowsOfBoard(/** @type {PandemicBoard} */ { places }) {
  const sorted = places.toSorted(byName);
  return [...sorted.filter((one) => one.colour), ...sorted.filter((one) => !one.colour)].map(
    rowOfPlace,
  );
}

/** @type {(sheet: SheetReading, board: PandemicBoard) => Row[]} */
function rowsOfSheet({ rows: all, notes, command }, board) {
  const rows = all.filter(({ kind }) => kind === "city" || kind === "haven");
  const { places = [], cities = [] } = /** @type {PandemicJoinCommand} */ (command);
  const hasPopulation = (/** @type {string} */ id) =>
    cities.some(({ place, population }) => place === id && population != null);
  const listed = rows.map(({ id, name, guessed, values, new: isNew }) => ({
    .../** @type {Row} */ (/** @type {Fields} */ (values)),
    colour: /** @type {Fields} */ (values).colour ?? "haven",
    stored_city_cards: 0,
    id,
    name,
    isNew,
    guessed: isNew || hasPopulation(id) ? guessed : [...guessed, "population"],
    notes: notes.filter((note) => note.id === id),
    names: places.find((place) => place.id === id)?.name,
  }));
  return [...listed, ...rowsOfBoard(board).filter(({ id }) => !rows.some((row) => row.id === id))];
}

/** @type {(plan: Plan, sheet: SheetReading, board: PandemicBoard) => void} */
export function takeSheet(plan, sheet, board) {
  const { effects = [] } = /** @type {PandemicJoinCommand} */ (sheet.command);
  const rows = rowsOfSheet(sheet, board);
  const cityless = sheet.rows.filter(({ kind }) => kind === "cityless");
  // They go among the mechanisms, where their figures can be changed.
  if (plan.cityless)
    for (const id of /** @type {const} */ (["pieces", "heralds", "setup"]))
      delete plan.mechanisms[id];
  if (cityless[0]) {
    switchOn(plan.mechanisms, "pieces").name = cityless[0].name;
    const counts = cityless.map(({ values }) => Number(values.copies));
    switchOn(plan.mechanisms, "heralds").count = counts.reduce((all, count) => all + count);
  }
  Object.assign(plan, {
    rows,
    lines: sheet.lines,
    // Notes on a city go on its row, and the month is asked for anyway.
    notes: sheet.notes.filter(({ id, kind }) => !id && kind !== "month"),
    hasCityCards: sheet.totals.city_cards != null,
    cityless: cityless.length > 0,
    events: effects.filter(({ type }) => type === "event"),
    listing: false,
    read: plan.text,
  });
}

/** @type {(plan: Plan, figure: Figure) => number} */
export const sum = ({ rows }, figure) =>
  rows.reduce((all, row) => all + (row.colour === "haven" ? 0 : (row[figure] ?? 0)), 0);

/** @type {(month: string | number, late?: boolean) => string} */
export const dayKey = (month, late) => `${month} ${late ? "late" : "early"}`;

/** @type {(plan: Plan) => PandemicPastGame[]} */
export function pastGames({ month: now, late, outcomes, days }) {
  const months = Object.entries({ ...outcomes, [now]: late ? "lost" : "" });
  return months
    .filter(([month, outcome]) => outcome && Number(month) <= Number(now))
    .flatMap(([month, outcome]) =>
      outcome.split(",").map((result, index) => ({
        month: Number(month),
        result: /** @type {"won" | "lost"} */ (result),
        late: index > 0,
        played_on: days[dayKey(month, index > 0)] || null,
      })),
    );
}

/** @type {(row: Row, plan: Plan) => Fields} */
function figuresOf({ colour, population, infection_cards, city_cards }, { hasCityCards }) {
  if (colour === "haven") return { population };
  return { population, infection_cards, ...(hasCityCards && { city_cards }) };
}

/** @type {(row: Row, plan: Plan) => Fields} */
function newPlace(row, plan) {
  const { id, name, names, at, colour, port, byHand } = row;
  return {
    type: "place",
    ...(!byHand && { id, at: at ?? "" }),
    name: names ?? name.trim(),
    colour: colour === "haven" ? null : colour,
    port,
    on_grid: true,
    ...figuresOf(row, plan),
  };
}

export const stored = (/** @type {Row} */ row) =>
  (row.stored_cards ?? 0) + (row.stored_city_cards ?? 0);

/** @type {(row: Row, plan: Plan) => Fields} */
function standing(row, plan) {
  const { id: place, stored_cards, stored_city_cards } = row;
  return {
    place,
    ...figuresOf(row, plan),
    ...(stored(row) > 0 && { stored_cards, stored_city_cards }),
  };
}

/** @type {(plan: Plan, withEpidemics: boolean) => PandemicJoinCommand} */
export const joinCommand = (plan, withEpidemics) =>
  /** @type {PandemicJoinCommand} */ ({
    ...plan.rest,
    type: "pandemic.join",
    month: Number(plan.month),
    late: plan.late,
    results: pastGames(plan),
    ...(withEpidemics && { epidemics: plan.epidemics }),
    places: plan.rows.filter((row) => row.isNew).map((row) => newPlace(row, plan)),
    links: plan.links.map((link) => ({ type: "link", ...link })),
    cities: plan.rows
      .filter((row) => !row.isNew || stored(row) > 0)
      .map((row) => standing(row, plan)),
    effects: [...plan.events, ...(plan.rest.effects ?? []), ...lateEffects(plan.mechanisms)],
  });
