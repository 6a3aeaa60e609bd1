// How a table enters its own box: the common corrections, and joining mid-campaign.

import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { monthName, t } from "../core/language.js";
import {
  checkbox,
  disclosure,
  field,
  loading,
  select,
  stepper,
  textInput,
} from "../core/widgets.js";
import { SchemaForm } from "../forms/schema-form.js";
import { PANDEMIC_WORDS } from "../words/pandemic.js";
import { worldMap } from "./map.js";

/** @import { PandemicBoard, PandemicJoinCommand, PandemicPastGame } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @import { Recipe } from "../forms/corrections.js" */
/** @import { Dialect, Slot } from "../forms/schema-form.js" */
/** @import { Spot } from "./camera.js" */

/** @type {(slot: Slot, session: Session) => Element} */
function placeOnMap({ value, set }, session) {
  const board = /** @type {PandemicBoard} */ (session.head.board);
  const [latitude, longitude] = String(value).split(",").map(Number);
  const at = Number.isFinite(latitude + longitude) ? { latitude, longitude } : undefined;
  const move = (/** @type {Spot} */ to) =>
    set(`${to.latitude.toFixed(1)}, ${to.longitude.toFixed(1)}`);
  return h(
    "div.stack.whole",
    worldMap({ id: "placing", board: { ...board, players: [] } }, { at, move }),
    field(
      t("Tap the map, or give latitude and longitude"),
      textInput(value ?? "", set, { required: true }),
    ),
  );
}

/** @type {Dialect} */
export const DIALECT = {
  apply: "pandemic.apply",
  effects: "AnyPandemicEffect",
  words: PANDEMIC_WORDS,
  upFront: [
    ...["name", "text", "note", "colour", "population", "port", "city_cards", "infection_cards"],
    ...["mandatory", "kind", "city", "count", "cost", "stock", "copies", "job", "perks", "boxes"],
    ...["to", "amount", "at_least", "stored_cards"],
  ],
  spoilers: [
    ...["piece", "pieces", "herald", "store", "stored_cards", "discard_from_deck", "colours"],
    ...["action", "retire_action", "setup_pieces", "store_epidemics", "deck_drain"],
  ],
  control: (slot, owner, form) =>
    owner.type === "place" && slot.schema.field === "at"
      ? placeOnMap(slot, form.session)
      : undefined,
};

/** @type {Recipe[]} */
export const RECIPES = [
  {
    name: t("A new city"),
    effects: () => [
      { type: "place", colour: "blue", population: 1, city_cards: 1, infection_cards: 1 },
    ],
  },
  { name: t("A new link"), effects: ({ place }) => [{ type: "link", a: place, by: "sea" }] },
  { name: t("A new objective"), effects: () => [{ type: "objective" }] },
  { name: t("An objective is done"), effects: () => [{ type: "complete_objective" }] },
  { name: t("A new event"), effects: () => [{ type: "event" }] },
  {
    name: t("A new ability, job, scar or sticker"),
    effects: () => [{ type: "perk", kind: "ability" }],
  },
  { name: t("A sticker on a card"), effects: ({ place }) => [{ type: "sticker", city: place }] },
  { name: t("A scar or ability on a character"), effects: () => [{ type: "give_perk" }] },
  { name: t("A package was opened"), effects: () => [{ type: "open_package" }] },
  { name: t("A forgotten exposure"), effects: ({ player }) => [{ type: "expose", player }] },
  { name: t("Supplies"), effects: ({ place }) => [{ type: "supplies", place, by: 1 }] },
  { name: t("Population"), effects: ({ place }) => [{ type: "population", place, by: 1 }] },
  { name: t("Concede the game"), effects: () => [{ type: "end_game", result: "lost" }] },
];

/** How a month went, as the results of its games. */
const OUTCOMES = [
  { id: "", name: t("Not sure") },
  { id: "won", name: t("Won") },
  { id: "lost,won", name: t("Lost, then won") },
  { id: "lost,lost", name: t("Lost twice") },
];

/** @type {(command: PandemicJoinCommand, outcomes: Record<number, string>) => PandemicPastGame[]} */
function pastGames({ month: now, late }, outcomes) {
  const months = Object.entries({ ...outcomes, [now]: late ? "lost" : "" });
  return months
    .filter(([month, outcome]) => outcome && Number(month) <= now)
    .flatMap(([month, outcome]) =>
      outcome.split(",").map((result, index) => ({
        month: Number(month),
        result: /** @type {"won" | "lost"} */ (result),
        late: index > 0,
      })),
    );
}

export function openJoin(/** @type {Session} */ session) {
  /** @type {PandemicJoinCommand} */
  const command = { type: "pandemic.join", month: 2 };
  /** @type {Record<number, string>} */
  const outcomes = {};
  /** @type {Record<string, number>} */
  const populations = {};
  const form = new SchemaForm(session, session.head.position, DIALECT, command);
  const { places } = /** @type {PandemicBoard} */ (session.head.board);
  const months = Array.from({ length: 12 }, (_, index) => ({
    id: `${index + 1}`,
    name: monthName(index + 1),
  }));

  function body() {
    if (!form.ready) return loading();
    /** @type {(...fields: string[]) => import("../core/dom.js").Child} */
    const part = (...fields) => form.fields(form.schemas.PandemicJoinCommand, command, fields);
    return [
      h(
        "div.fields",
        field(
          t("Next month to play"),
          select(months, `${command.month}`, (id) => (command.month = Number(id))),
        ),
        checkbox(t("Its second game"), Boolean(command.late), (late) => (command.late = late)),
      ),
      h(
        "div.fields",
        months.slice(0, command.month - 1).map(({ id, name }) =>
          field(
            name,
            select(OUTCOMES, outcomes[+id] ?? "", (went) => (outcomes[+id] = went)),
          ),
        ),
      ),
      part("rationing"),
      disclosure(
        t("Populations on the starting map"),
        places.map(({ id, name, population }) =>
          h(
            "div.amount",
            h("span", name),
            stepper(name, populations[id] ?? population, [0, 9], (to) => (populations[id] = to)),
          ),
        ),
      ),
      disclosure(t("New cities and links"), part("places", "links")),
      disclosure(t("Cards added or destroyed, and stickers"), part("cities", "stickers")),
      disclosure(t("Characters"), part("characters", "perks")),
      disclosure(t("Packages and rules"), part("packages", "rules", "effects")),
      h("p.muted", t("Anything that you leave out can be recorded by hand later.")),
      form.spoilerWarning(),
    ];
  }

  function submit() {
    const changed = Object.entries(populations).map(([place, population]) => ({
      place,
      population,
    }));
    const cities = [...changed, ...(command.cities ?? [])];
    return session.write("commands", {
      command: { ...command, cities, results: pastGames(command, outcomes) },
    });
  }

  openDialog({
    title: t("Join mid-campaign"),
    confirm: t("Join"),
    ready: () => form.ready,
    body,
    submit,
  });
}
