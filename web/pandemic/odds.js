import { h } from "../core/dom.js";
import { byName, locale, t } from "../core/language.js";
import { chance, disclosure, panel, stat, table, tag } from "../core/widgets.js";

/** @import { Odds, PandemicDrawOdds, PandemicForecast, PandemicSetupOdds } from "#api" */

export const figure = (/** @type {Odds} */ { decimal }) =>
  decimal.toLocaleString(locale, { minimumFractionDigits: 1, maximumFractionDigits: 1 });

export const copiesOf = (/** @type {{ name: string }[]} */ cards) =>
  [...Map.groupBy(cards, ({ name }) => name)]
    .map(([name, { length: count }]) => ({ name, count }))
    .sort(byName);

const tags = (/** @type {{ name: string, count: number }[]} */ cards) =>
  h(
    "div.row",
    cards.map(({ name, count }) => tag(count > 1 ? `${name} ×${count}` : name)),
  );

export const tally = (/** @type {{ name: string }[]} */ cards) => tags(copiesOf(cards));

export function nextEpidemic(/** @type {PandemicDrawOdds} */ { next_epidemic }) {
  const places = next_epidemic.map(({ count }) => count);
  const between = { first: places[0], last: Math.max(...places) };
  return (
    places.length > 0 &&
    h("p", t("The next Epidemic is between cards {first} and {last} from the top.", between))
  );
}

const draw = (/** @type {PandemicDrawOdds} */ odds) => [
  h("h3", t("Epidemics in the next draw")),
  h(
    "dl.stats",
    odds.epidemics.map((one) => stat(String(one.count), chance(one.chance))),
  ),
  nextEpidemic(odds),
];

function cities(/** @type {PandemicForecast} */ odds) {
  const rows = odds.cities
    .filter(({ overall }) => overall.drawn.decimal > 0 || overall.plague?.decimal)
    .toSorted(
      ({ overall: a }, { overall: b }) =>
        (b.plague?.decimal ?? 0) - (a.plague?.decimal ?? 0) || b.drawn.decimal - a.drawn.decimal,
    )
    .map(({ name, overall, without_epidemic, with_epidemic }) => [
      name,
      ...[overall.drawn, overall.plague, without_epidemic?.plague, with_epidemic?.plague].map(
        chance,
      ),
    ]);
  const headings = [t("City"), t("Drawn"), t("Plague"), t("if no Epidemic"), t("if Epidemic")];
  return rows.length > 0 && [h("h3", t("The coming infect step")), table(headings, rows)];
}

const setup = (/** @type {PandemicSetupOdds} */ { cards, cities }) => [
  h("h3", t("The {count} setup {count|card|cards}", { count: cards })),
  table(
    [t("City"), t("Hits to expect"), t("Escapes"), t("Plague")],
    cities.map((city) => [
      city.name,
      figure(city.expected_hits),
      chance(city.escapes),
      chance(city.plague),
    ]),
  ),
];

const layers = (/** @type {PandemicForecast} */ odds) =>
  disclosure(
    t("The infection deck's layers, from the top"),
    h(
      "ol.layers",
      odds.layers.map(({ cards }) => h("li", tags(cards))),
    ),
  );

/** @type {(left: NonNullable<PandemicForecast["player_cards"]>) => Drawn} */
const playerCards = ({ colours, cities, others }) =>
  disclosure(t("Left in the player deck"), tags(colours), tags(cities), tags(others));

export const oddsPanel = (/** @type {PandemicForecast} */ odds) =>
  panel(
    t("Odds"),
    odds.notes.map((note) => h("p.muted", note)),
    odds.draw && draw(odds.draw),
    odds.setup && setup(odds.setup),
    cities(odds),
    odds.layers.length > 0 && layers(odds),
    odds.player_cards && playerCards(odds.player_cards),
  );
