// How a table enters its own box: the forms' dialect, and the common corrections.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { field, textInput } from "../core/widgets.js";
import { PANDEMIC_WORDS } from "../words/pandemic.js";
import { worldMap } from "./map.js";

/** @import { PandemicBoard } from "#api" */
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
