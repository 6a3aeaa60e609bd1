// The crisis, the objective and the hand at a glance, where their cards are far down the board.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";

/** @import { WinterBoard } from "#api" */

/** @type {(part: string, label: string, figure?: string | number) => Drawn} */
function wayTo(part, label, figure) {
  const onclick = (/** @type {{ currentTarget: Element }} */ { currentTarget }) =>
    currentTarget.closest(".board")?.querySelector(part)?.scrollIntoView();
  return h(
    "button",
    { type: "button", onclick },
    label,
    figure !== undefined && [" ", h("strong", figure)],
  );
}

function progress(/** @type {NonNullable<WinterBoard["objective"]>} */ { goal }) {
  const [{ count, at_least } = { count: null, at_least: null }] = goal;
  if (goal.length === 1 && count !== null && at_least) return `${count}/${at_least}`;
  return goal.length > 0 ? `${goal.filter(({ met }) => met).length}/${goal.length}` : undefined;
}

export const glance = (/** @type {WinterBoard} */ { crisis, objective, hand = [] }) =>
  h(
    "div.glance",
    { role: "group", "aria-label": t("Go to") },
    wayTo(".town", t("Town")),
    wayTo(".the-hand", t("Hand"), hand.length),
    crisis && wayTo(".the-crisis", t("Crisis"), `${crisis.score}/${crisis.target}`),
    objective && wayTo(".the-goal", t("Goal"), progress(objective)),
  );
