// The year's own record: the score's growth, who did what, the Epidemics' luck and the purchases.

import { lineChart } from "../core/chart.js";
import { h } from "../core/dom.js";
import { monthName, t } from "../core/language.js";
import { panel, table } from "../core/widgets.js";
import { entryLink, more } from "../screens/figures.js";
import { luckier, oneDecimal, playersPanel } from "../screens/record.js";

/** @import { PandemicPurchase, PandemicStatistics } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */

const FIRST_SHOWN = 4;

export function scorePanel(/** @type {PandemicStatistics} */ { games, first_score }) {
  const after = games.flatMap(({ name, month, score }) =>
    score === null
      ? []
      : [{ name: t("After {game}", { game: name }), short: monthName(month, "short"), score }],
  );
  if (first_score === null || !after.length) return null;
  const steps = [{ name: t("At the start"), short: t("Outset"), score: first_score }, ...after];
  const series = [{ name: t("Score so far"), values: steps.map(({ score }) => score) }];
  return panel(
    t("The score's growth"),
    lineChart(t("The score's growth"), t("Game"), steps, series),
  );
}

/** @type {(session: Session, statistics: PandemicStatistics) => Child} */
export const seatsPanel = (session, { seats, members }) =>
  playersPanel(
    session,
    seats.map((one) => ({ ...one, name: t("Seat {number}", { number: one.id.slice(1) }) })),
    members,
  );

export function epidemicsPanel(/** @type {PandemicStatistics} */ { games, luck }) {
  const rows = games
    .filter((one) => one.luck || one.epidemic_timings.length)
    .map(({ name, luck, epidemic_timings }) => [
      name,
      epidemic_timings.map(({ turn, resolved }) => (resolved ? turn : `(${turn})`)).join(", ") ||
        "–",
      luck ? luckier(luck) : "–",
    ]);
  if (!rows.length) return null;
  const values = luck && { cards: oneDecimal(Math.abs(luck.cards_late)), share: luckier(luck) };
  return panel(
    t("Luck with the Epidemics"),
    values &&
      h(
        "p",
        luck.cards_late < 0
          ? t(
              "In all they came {cards} cards early on average: luckier than {share} of years.",
              values,
            )
          : t(
              "In all they came {cards} cards late on average: luckier than {share} of years.",
              values,
            ),
      ),
    table([t("Game"), t("In turns"), t("Luckier than")], rows),
    h("small", t("Later is luckier, and even luck is 50%. A turn in brackets only discarded one.")),
  );
}

const bought = (/** @type {PandemicPurchase} */ { item, target }) =>
  target ? `${item.name}: ${target.name}` : item.name;

/** @type {(session: Session, statistics: PandemicStatistics) => Child} */
export function purchasesPanel(session, { purchases }) {
  const lines = [...Map.groupBy(purchases, ({ game }) => game)].map(([game, some]) =>
    h(
      "li",
      h(
        "strong",
        entryLink(some[0].position, t("After {game}", { game: session.gameName(game) ?? "" })),
      ),
      h(
        "p",
        [...Map.groupBy(some, bought)]
          .map(([what, { length }]) => (length > 1 ? `${what}\u00a0×${length}` : what))
          .join(" · "),
      ),
    ),
  );
  const units = purchases.reduce((sum, one) => sum + one.units, 0);
  const later = lines.slice(FIRST_SHOWN);
  return (
    lines.length > 0 &&
    panel(
      t("What was bought"),
      h("small", t("Production units spent: {count}", { count: units })),
      h("ul.glossary", lines.slice(0, FIRST_SHOWN)),
      more(later.length, h("ul.glossary", later)),
    )
  );
}
