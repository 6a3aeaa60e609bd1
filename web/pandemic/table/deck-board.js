// The board of a game of infection cards only: the two decks, and nothing that is not known.

import { h } from "../../core/dom.js";
import { percent, t } from "../../core/language.js";
import { amount, chance, panel, pile, stat, table } from "../../core/widgets.js";
import { advice } from "../advice.js";
import { copiesOf, nextEpidemic, tally } from "../odds.js";

/** @import { PandemicBoard, PandemicForecast } from "#api" */
/** @import { PandemicScene } from "../game.js" */

const MOST_AHEAD = 20;
/** How many cards the table of what is coming looks at, once someone has chosen. */
let cardsAhead = 0;

/** @type {(board: PandemicBoard, odds?: PandemicForecast) => Drawn} */
function figures(board, odds) {
  const coming = odds?.draw?.epidemic_to_come;
  return h(
    "div.tracks",
    h("h2", board.title),
    h(
      "dl.stats",
      coming && stat(t("Epidemic"), percent(coming), coming.decimal >= 0.5 && "bad"),
      board.turn > 0 && stat(t("Still to come"), board.epidemics_left),
      stat(t("Rate"), board.infection_rate),
      board.turn > 0 && [stat(t("Cards"), board.player_deck), stat(t("Turn"), board.turn)],
    ),
  );
}

/** @type {(title: string, size: number, cards: { name: string, count: number }[], look?: string) => Drawn} */
const group = (title, size, cards, look) =>
  h(
    "li",
    { class: look },
    h("strong", `${title} (${size}) `),
    cards.map(({ name, count }) => (count > 1 ? `${name}\u00a0×${count}` : name)).join(", ") || "–",
  );

/** @type {(board: PandemicBoard, odds?: PandemicForecast) => Drawn} */
function groups({ infection_discard }, odds) {
  const layers = odds?.layers ?? [];
  function title(/** @type {number} */ index) {
    if (layers.length === 1) return t("Deck");
    if (index === 0) return t("Top");
    return index === layers.length - 1 ? t("Bottom") : t("Then");
  }
  return h(
    "ol.deck-groups",
    { "aria-label": t("The infection deck's layers, from the top") },
    group(t("Discards"), infection_discard.length, copiesOf(infection_discard), "discards"),
    layers.map(({ size, cards }, index) => group(title(index), size, cards)),
  );
}

function ahead(/** @type {PandemicScene} */ { board, odds, oddsFor }) {
  if (!oddsFor) return null;
  const { deck, then, infections } = board.awaiting ?? {};
  const infecting = (deck === "player" ? then : deck) === "infection_top";
  const cards = cardsAhead || (infecting && infections) || board.infection_rate;
  /** @type {PandemicForecast | undefined} */
  const forecast = oddsFor({ cards });
  const drawn = (forecast?.ahead?.cities ?? [])
    .map(({ name, hits }) => ({ name, hits, none: hits[0].chance.decimal }))
    .filter(({ none }) => none < 1)
    .sort((a, b) => a.none - b.none);
  const counts = Array.from({ length: cards + 1 }, (_, count) => count).filter((count) =>
    drawn.some(({ hits }) => hits[count]?.chance.decimal),
  );
  const look = (/** @type {number} */ to) =>
    (cardsAhead = Math.max(1, Math.min(MOST_AHEAD, Math.round(to))));
  return panel(
    t("What is coming"),
    odds?.draw && nextEpidemic(odds.draw),
    amount(t("Infection cards ahead"), cards, [1, MOST_AHEAD], look, t("if no Epidemic comes")),
    table(
      [t("Times drawn"), ...counts],
      drawn.map(({ name, hits }) => [name, ...counts.map((count) => chance(hits[count]?.chance))]),
    ),
    forecast?.notes.map((note) => h("small", note)),
  );
}

export const deckBoard = (/** @type {PandemicScene} */ scene) =>
  h(
    "div.board.decks",
    figures(scene.board, scene.odds),
    advice(scene),
    groups(scene.board, scene.odds),
    ahead(scene),
    pile(t("Game end area"), scene.board.game_end, tally),
    pile(t("Store"), scene.board.store, tally),
  );
