// What matters in the newest events, gravest first.

import { t } from "../core/language.js";

/** @import { Event, PandemicBoard } from "#api" */
/** @import { Headline } from "../games.js" */

/** @type {(events: Event[], board: PandemicBoard) => Headline[]} */
export function pandemicHeadlines(events, board) {
  const nameOf = (/** @type {string | null} */ id) =>
    board.places.find((place) => place.id === id)?.name;
  const placesOf = (/** @type {Event["type"]} */ type) =>
    events.flatMap((event) =>
      event.type === type && "place" in event && typeof event.place === "string" ? event.place : [],
    );
  const struck = events.flatMap((event) =>
    event.type === "pandemic.infection_drawn" ? event.card.replace(/-infection-\d+$/, "") : [],
  );
  /** @type {(ids: string[], words: (places: string) => string, grave?: boolean) => Headline[]} */
  function about(ids, words, grave = true) {
    const names = [...Map.groupBy(ids.filter(nameOf), (id) => id)].map(([id, { length }]) =>
      length > 1 ? `${nameOf(id)} ×${length}` : nameOf(id),
    );
    return names.length > 0
      ? [{ text: words(names.join(", ")), grave, subjects: grave ? ids : [] }]
      : [];
  }
  const epidemic = events.some(
    (event) => event.type === "pandemic.epidemic_drawn" && event.resolved,
  );
  const faces = {
    blank: t("Exposure: no harm"),
    scar: t("Exposure: a scar"),
    skull: t("Exposure: death"),
  };
  const found = events.flatMap((event) =>
    event.type === "pandemic.box_scratched"
      ? { text: faces[event.face], grave: event.face !== "blank" }
      : [],
  );
  // At a table the box is scratched in an entry of its own.
  const exposed = found.length > 0 ? [] : placesOf("pandemic.exposed");
  return [
    ...found,
    ...about(placesOf("pandemic.character_died"), (places) => t("A death: {places}", { places })),
    ...about(placesOf("pandemic.broke_out"), (places) => t("Outbreak: {places}", { places })),
    ...about(placesOf("pandemic.plague_placed"), (places) => t("Plague: {places}", { places })),
    ...(epidemic ? [{ text: t("Epidemic!"), grave: true }] : []),
    ...about(exposed, (places) => t("Exposure: {places}", { places })),
    ...about(struck, (places) => t("Infection: {places}", { places }), false),
  ];
}
