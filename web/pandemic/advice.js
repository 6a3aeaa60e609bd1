// What the odds advise: how to stock, how many cubes are enough, and which cards to destroy.

import { h } from "../core/dom.js";
import { byName, locale, percent, t } from "../core/language.js";
import { amount, button, chance, disclosure, loading, panel, table } from "../core/widgets.js";

/** @import { Odds, PandemicCardWorth, PandemicProspect, PandemicStockingPlan } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { PandemicScene } from "./game.js" */

const [MOST_TURNS, MOST_CUBES] = [4, 99];
/** What someone has asked for in place of the usual. */
const asked = { turns: 0, cubes: /** @type {number | null} */ (null), worth: false };

/** @type {(odds: Odds | number, sign?: boolean) => string} */
const hundredths = (odds, sign = false) =>
  (typeof odds === "number" ? odds : odds.decimal).toLocaleString(locale, {
    minimumFractionDigits: 2,
    maximumFractionDigits: 2,
    signDisplay: sign ? "exceptZero" : "auto",
  });

/** Places with the same number of cubes share a line, the most first. */
const byCubes = (/** @type {{ name: string, cubes: number }[]} */ places) =>
  h(
    "ul.by-cubes",
    [...Map.groupBy(places.toSorted(byName), ({ cubes }) => cubes)]
      .filter(([cubes]) => cubes > 0)
      .sort(([a], [b]) => b - a)
      .map(([cubes, some]) =>
        h("li", h("strong", cubes), " ", h("span", some.map(({ name }) => name).join(", "))),
      ),
  );

const planFigures = (/** @type {PandemicStockingPlan} */ plan) =>
  t("Plague to expect from setup and the first round: {plan}. With an even spread: {even}.", {
    plan: hundredths(plan.expected_plague),
    even: hundredths(plan.even_plague),
  });

/** Above the stocking form, which starts from the plan. */
export function stockingNote(/** @type {PandemicScene} */ { odds, answering }) {
  const plan = answering && odds?.setup?.plan;
  return plan && h("small", t("This starts from the best spread."), " ", planFigures(plan));
}

function stocking(/** @type {PandemicScene} */ { board, odds, oddsFor }) {
  const cubes = asked.cubes ?? odds?.setup?.stockpile ?? 0;
  const plan = oddsFor?.({ cubes })?.setup?.plan;
  const places = board.places.map(({ id, name }) => ({ name, cubes: plan?.cubes[id] ?? 0 }));
  const ask = (/** @type {number} */ to) =>
    (asked.cubes = Math.max(0, Math.min(MOST_CUBES, Math.round(to))));
  return panel(
    t("How to stock"),
    plan && [byCubes(places), h("small", planFigures(plan))],
    amount(t("Cubes to place"), cubes, [0, MOST_CUBES], ask),
  );
}

function enough(/** @type {PandemicScene} */ { odds: usual, oddsFor }) {
  const odds = asked.turns ? (oddsFor?.({ turns: asked.turns }) ?? usual) : usual;
  const { cover = [], cover_turns: turns = 1 } = odds ?? {};
  const ask = (/** @type {number} */ to) =>
    (asked.turns = Math.max(1, Math.min(MOST_TURNS, Math.round(to))));
  const rows = cover
    .filter(({ cubes, wiped }) => cubes > 0 || wiped.decimal > 0)
    .toSorted((a, b) => b.cubes - a.cubes || b.wiped.decimal - a.wiped.decimal)
    .map(({ name, cubes, enough, wiped }) => [name, cubes, percent(enough), percent(wiped)]);
  return panel(
    t("Cubes that are enough for {count} {count|turn|turns}", { count: turns }),
    cover.some(({ cubes }) => cubes > 0) ? byCubes(cover) : h("p", t("No city needs any.")),
    disclosure(
      t("Nine times in ten, unless an Epidemic wipes them"),
      oddsFor && amount(t("Turns"), turns, [1, MOST_TURNS], ask),
      table([t("City"), t("Cubes"), t("Enough"), t("Wiped")], rows),
    ),
  );
}

/** @type {(worth: PandemicCardWorth) => Child} */
function cardWorth({ now, city_card, infection_cards }) {
  /** @type {(then: PandemicProspect | null) => Child} */
  const change = (then) =>
    then
      ? h(
          "span.chance",
          hundredths(then.expected_plague.decimal - now.expected_plague.decimal, true),
          h("small", t("{count} {count|cube|cubes}", { count: then.cubes_needed })),
        )
      : "–";
  const saved = (/** @type {PandemicProspect | null} */ then) =>
    then?.expected_plague.decimal ?? Infinity;
  /** @type {(name: string, then: PandemicProspect | null) => Child[][]} */
  const deck = (name, then) =>
    then ? [[name, then.epidemics, chance(then.early_epidemic), then.cubes_needed]] : [];
  const { fewer, more, to_lose_an_epidemic: lose, to_gain_an_epidemic: gain } = city_card;
  return [
    h("h3", t("A City card")),
    table(
      [h("span.unseen", t("Deck")), t("Epidemics"), t("One in the first round"), t("Cubes needed")],
      [...deck(t("As it is"), now), ...deck(t("One fewer"), fewer), ...deck(t("One more"), more)],
    ),
    lose && h("p", t("Destroying {count} takes an Epidemic away.", { count: lose })),
    gain && h("p", t("Adding {count} brings another Epidemic.", { count: gain })),
    h("h3", t("An infection card")),
    h(
      "small",
      t(
        "The change in the plague to expect by the end of the first round, and the cubes that all cities would then need.",
      ),
    ),
    table(
      [t("City"), t("Cards"), t("One fewer"), t("One more")],
      infection_cards
        .toSorted((a, b) => saved(a.fewer) - saved(b.fewer) || byName(a, b))
        .map((city) => [city.name, city.cards, change(city.fewer), change(city.more)]),
    ),
  ];
}

function destroying(/** @type {PandemicScene} */ { oddsFor }) {
  const question = t("What is a card worth destroying?");
  if (!asked.worth)
    return h(
      "p",
      button(question, () => (asked.worth = true)),
    );
  const odds = oddsFor?.({ worth: true, cubes: asked.cubes });
  const worth = odds?.setup?.worth;
  return panel(question, worth ? cardWorth(worth) : (odds?.notes.at(-1) ?? loading()));
}

/** @type {(scene: PandemicScene) => Child} */
export function advice(scene) {
  const { board, odds, oddsFor } = scene;
  if (odds?.cover.length) return enough(scene);
  if (!odds?.setup || !oddsFor) return null;
  const isBetween = !["setup", "turn"].includes(board.phase);
  // Where the cubes are recorded, the stocking form has the plan.
  const isUnstocked =
    board.detail !== "actions" && board.infection_discard.every(({ city }) => !city);
  if (!isBetween) return isUnstocked && stocking(scene);
  return (
    (board.label || board.joined) && [
      (board.detail !== "actions" || !board.label) && stocking(scene),
      destroying(scene),
    ]
  );
}
