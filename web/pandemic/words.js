// Parts of Pandemic's views, put into words.

import { percent, t } from "../core/language.js";
import { PANDEMIC_WORDS } from "../words/pandemic.js";
import { wordFor } from "../words/vocabulary.js";

/** @import { PandemicBoard, PandemicForecast, PandemicLocation, PandemicTrack } from "#api" */
/** @import { PandemicScene } from "./game.js" */

export const COLOURS = ["blue", "yellow", "black", "red"];

export const word = (/** @type {string} */ id) => wordFor(PANDEMIC_WORDS, "values", id);

/** The chance that a city is drawn in the coming infect step, if it can be. */
export function riskOf(/** @type {PandemicForecast | undefined} */ odds, /** @type {string} */ id) {
  const drawn = odds?.cities.find((city) => city.id === id)?.overall.drawn;
  return drawn?.decimal ? drawn : undefined;
}

/** @type {(scene: PandemicScene, place: PandemicLocation) => string[]} */
export function describePlace({ board, odds }, place) {
  const city = odds?.cities.find(({ id }) => id === place.id)?.overall;
  const facts = [
    word(place.colour ?? "haven"),
    t("Population {count}", { count: place.population }),
    board.detail === "actions" && t("Supplies {count}", { count: place.supplies }),
    place.plague > 0 && t("Plague {count}", { count: place.plague }),
    place.centre && t("Supply centre"),
    place.port && word("port"),
    place.forsaken && t("Forsaken"),
    !place.on_grid && t("Off the grid"),
    !place.positioned && t("No known position"),
    place.exposes && t("Exposes"),
    ...place.pieces.map(({ name, count }) => `${name} ${count}`),
    ...place.sites.map((site) =>
      [
        t("Recon, package {number}: {count} {count|card|cards}", {
          number: site.package,
          count: site.cards,
        }),
        site.colour && word(site.colour).toLowerCase(),
        site.different && t("all different"),
      ]
        .filter(Boolean)
        .join(", "),
    ),
    ...board.players.filter(({ at }) => at === place.id).map(({ name }) => name),
    city && t("Drawn next: {chance}", { chance: percent(city.drawn) }),
    city?.plague && t("Plague next: {chance}", { chance: percent(city.plague) }),
  ];
  return facts.filter((fact) => typeof fact === "string");
}

/** @type {(board: PandemicBoard, track: PandemicTrack) => string} */
export function describeTrack(board, { count, colour, place, piece, now, at_least, at_most }) {
  const where = board.places.find(({ id }) => id === place)?.name;
  const counted = board.places.flatMap(({ pieces }) => pieces).find(({ id }) => id === piece)?.name;
  const what = [counted ?? word(count), colour && word(colour).toLowerCase(), where]
    .filter(Boolean)
    .join(", ");
  const bound =
    at_most === null ? `/${at_least ?? 1}` : ` (${t("at most {count}", { count: at_most })})`;
  return `${what}: ${now}${bound}`;
}
