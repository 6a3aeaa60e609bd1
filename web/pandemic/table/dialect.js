// The controls that Pandemic adds to the forms: a map to place things on, and a haven's colour.

import { h } from "../../core/dom.js";
import { t } from "../../core/language.js";
import { field, menu, textInput } from "../../core/widgets.js";
import { PANDEMIC_WORDS } from "../../words/pandemic.js";
import { worldMap } from "../map.js";
import { COLOURS, word } from "../words.js";

/** @import { PandemicBoard } from "#api" */
/** @import { Child } from "../../core/dom.js" */
/** @import { Dialect, SchemaForm, Slot } from "../../forms/schema-form.js" */
/** @import { Spot } from "../camera.js" */

const boardIn = (/** @type {SchemaForm} */ form) =>
  /** @type {PandemicBoard} */ (form.session.head.board);

/** @type {(value: string, set: (at: string) => void, form: SchemaForm) => Child} */
function placeOnMap(value, set, form) {
  const [latitude, longitude] = value.split(",").map(Number);
  const at = Number.isFinite(latitude + longitude) ? { latitude, longitude } : undefined;
  const move = (/** @type {Spot} */ to) =>
    set(`${to.latitude.toFixed(1)}, ${to.longitude.toFixed(1)}`);
  const offTheGlobe = value && !(Math.abs(latitude) <= 90 && Math.abs(longitude) <= 180);
  return h(
    "div.stack.whole",
    worldMap({ id: "placing", board: { ...boardIn(form), players: [] } }, { at, move }),
    field(
      t("Tap the map, or give latitude and longitude"),
      textInput(value, set, { placeholder: t("Empty: found by its name") }),
      offTheGlobe && t("Write them as 6.5, 3.4."),
    ),
  );
}

/** A haven is a place with no colour, which must be said and not just left out. */
function colourOrHaven(/** @type {Slot} */ { label, value, set }) {
  const options = [...COLOURS, "haven"].map((id) => ({ id, name: word(id) }));
  const pick = (/** @type {string} */ id) => set(id === "haven" ? null : id || undefined);
  return menu(label, options, value === null ? "haven" : value, pick);
}

/**
 * @type {Record<string, (slot: Slot, form: SchemaForm) => Child>}
 */
const PLACE_CONTROLS = {
  at: ({ value, set }, form) => placeOnMap(value ?? "", set, form),
  colour: colourOrHaven,
};

/** @type {Dialect} */
export const DIALECT = {
  apply: "pandemic.apply",
  schema: "PandemicApplyCommand",
  words: PANDEMIC_WORDS,
  position: placeOnMap,
  control: (slot, owner, form) =>
    owner.type === "place" ? PLACE_CONTROLS[slot.schema.field]?.(slot, form) : undefined,
};
