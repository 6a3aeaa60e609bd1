// What to know before choosing: the odds of a city being stocked, or the text of an upgrade.

import { h } from "../core/dom.js";
import { percent, t } from "../core/language.js";
import { symbols } from "./board.js";
import { figure } from "./odds.js";

/** @import { Command, ListedMove, PandemicBoard, PandemicForecast, PandemicLegacy } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */
/** @import { Hinted } from "../forms/params.js" */

const WITH_TEXTS = [
  ...["pandemic.buy_ability", "pandemic.buy_sticker", "pandemic.take_scar", "pandemic.take_action"],
  ...["pandemic.create_characters", "pandemic.take_character", "pandemic.ration_events"],
];

const boardOf = (/** @type {Session} */ { head }) => /** @type {PandemicBoard} */ (head.board);

/** @type {(session: Session, id: string) => Child} */
export function pandemicSymbol(session, id) {
  const held = boardOf(session).players.flatMap(({ hand }) => hand);
  const card = held.find((one) => one.id === id);
  return card && h("span.symbols", symbols(card));
}

/** @type {(session: Session, move: ListedMove) => Command | undefined} */
export function pandemicSuggestion({ head }, { command }) {
  const plan = /** @type {PandemicForecast} */ (head.odds).setup?.plan;
  return plan && command.type === "pandemic.stock_grid"
    ? { ...command, cubes: plan.cubes }
    : undefined;
}

/** @type {(session: Session, move: ListedMove, id: string) => Hinted} */
export function pandemicHint(session, { command }, id) {
  if (command.type === "pandemic.stock_grid") {
    const { setup } = /** @type {PandemicForecast} */ (session.head.odds);
    const city = setup?.cities.find((one) => one.id === id);
    return (
      city &&
      t("Expect {hits} hits · none {chance}", {
        hits: figure(city.expected_hits),
        chance: percent(city.escapes),
      })
    );
  }
  if (command.type === "pandemic.pick_option") {
    return boardOf(session).options.find((option) => option.id === command.option)?.text;
  }
  if (!WITH_TEXTS.includes(command.type)) return null;
  /** @type {PandemicLegacy | undefined} */
  const legacy = session.view("legacy");
  if (!legacy) return null;
  const sheet = legacy.characters.find((one) => one.id === id);
  if (sheet && command.type === "pandemic.take_character") {
    return [sheet.job ?? [], sheet.abilities, sheet.scars]
      .flat()
      .map(({ name }) => name)
      .join(", ");
  }
  // A card's id is its event's, with the number of the copy.
  const ids = [id, id?.replace(/-\d+$/, "")];
  return [...legacy.perks, ...legacy.actions, ...legacy.events].find((one) => ids.includes(one.id))
    ?.text;
}
