// A forecast: a bot plays the rest of the campaign many times, and its totals are drawn.

import { h } from "../core/dom.js";
import { locale, t } from "../core/language.js";
import { href } from "../core/route.js";
import { button } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { progress } from "./asking.js";
import { openSimulation } from "./simulating.js";

/** @import { PlanResult, Spread } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */
/** @import { Running, Trial } from "./simulating.js" */

/** Enough for a mean score that is good to about 13 points. */
const YEARS = 100;

/** @type {(value: number, top: number) => string} */
const written = (value, top) =>
  value.toLocaleString(locale, { maximumFractionDigits: top < 50 ? 1 : 0 });

/**
 * One plan's years on a scale that all the plans share. The line runs from the worst year to the
 * best, the box holds the middle half, and the bar beneath is the interval of the mean.
 * @type {(name: string, spread: Spread, from: number, to: number) => Drawn}
 */
function boxPlot(name, { mean, low, high, quartiles, least, most }, from, to) {
  const along = (/** @type {number} */ value) =>
    to > from ? Math.min(100, Math.max(0, ((value - from) / (to - from)) * 100)) : 50;
  /** @type {(left: number, right: number) => object} */
  const span = (left, right) => ({ x: `${along(left)}%`, width: `${along(right) - along(left)}%` });
  const at = (/** @type {number} */ value) => ({ x1: `${along(value)}%`, x2: `${along(value)}%` });
  const [lower, median, upper] = /** @type {number[]} */ (quartiles);
  const say = (/** @type {number} */ value) => written(value, to);
  const average =
    low === null || high === null || least === most
      ? say(mean)
      : t("{mean} on average ({low} to {high})", {
          mean: say(mean),
          low: say(low),
          high: say(high),
        });
  return h(
    "li.stack.plan",
    h("div.row.spread", name && h("strong", name), h("span", average)),
    least < most && [
      h(
        "svg.box-plot",
        { height: 30, "aria-hidden": true },
        h("rect.whiskers", { ...span(least, most), y: 9, height: 2 }),
        h("rect.half", { ...span(lower, upper), y: 1, height: 18 }),
        h("line", { ...at(median), y1: 1, y2: 19 }),
        h("rect.mean", { ...span(low ?? mean, high ?? mean), y: 24, height: 5, rx: 2 }),
      ),
      h(
        "small",
        t("From {least} to {most}, and half the time from {lower} to {upper}.", {
          least: say(least),
          most: say(most),
          lower: say(lower),
          upper: say(upper),
        }),
      ),
    ],
  );
}

/** @type {(title: string, names: string[], spreads: (Spread | null | undefined)[]) => Child} */
function total(title, names, spreads) {
  const known = spreads.flatMap((spread) => spread ?? []);
  const from = Math.min(...known.map(({ least }) => least));
  const to = Math.max(...known.map(({ most }) => most));
  const plots = known.map((spread, plan) => boxPlot(names[plan], spread, from, to));
  return known.length > 0 && h("section.stack.total", h("h3", title), h("ul.stack", plots));
}

/** @type {(names: string[], running: Running) => Child} */
function standing(names, running) {
  const { answer, sofar } = running;
  const { plans = [], measure, done = 0 } = answer ?? sofar ?? {};
  const each = (/** @type {(plan: PlanResult) => Spread | null | undefined} */ pick) =>
    plans.map(pick);
  const winner = answer?.best ?? null;
  const gaveUp = plans.some(({ finished }) => (finished ?? 1) < 1);
  return [
    h("p", t("This is what would have happened had a bot played on, with new cards each time.")),
    answer
      ? h(
          "p",
          { role: "status" },
          winner === null
            ? h("strong", answer.text)
            : [
                h("strong", t("“{name}” really is better.", { name: names[winner] })),
                gaveUp && ` ${answer.text}`,
              ],
        )
      : progress(t("Campaigns played so far: {count}", { count: done }), running),
    total(
      measure ?? "",
      names,
      each(({ score }) => score),
    ),
    total(
      t("Games won"),
      names,
      each(({ games_won }) => games_won),
    ),
    total(
      t("Population at the end"),
      names,
      each(({ population }) => population),
    ),
    h(
      "small",
      t(
        "The box holds half of the campaigns. The bar under it is where their true average lies, 19 times in 20. Nothing sealed is shown.",
      ),
    ),
  ];
}

const insteadOfAFuture = () =>
  h(
    "div.row",
    h("a.button", { href: href({ screen: "play" }) }, t("Ask for a hint")),
    h("a.button", { href: href({ screen: "timelines" }) }, t("Try a what-if")),
  );

/**
 * `sides` says where the plans start, and `names` has one for each.
 * @type {(names: string[], sides: object) => Trial}
 */
export const forecastOf = (names, sides) => ({
  asked: { ...sides, until: "campaign", games: YEARS },
  show: (running) => standing(names, running),
  instead: (rule) => rule === "coach.no-future" && insteadOfAFuture(),
});

/** @type {(session: Session) => Drawn | false} */
export const forecastButton = (session) =>
  gameOf(session).coached &&
  session.campaign.role !== "viewer" &&
  session.head.moves.waiting_for !== "nothing" &&
  button(
    t("Forecast"),
    () =>
      openSimulation(session, t("Forecast"), async () =>
        forecastOf([""], { at: session.head.position }),
      ),
    { "data-once": true },
  );
