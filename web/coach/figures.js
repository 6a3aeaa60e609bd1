// How the coach's figures are written.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";

/** A bot's chance is an estimate, so only a game that is over reads as certain. */
export function share(/** @type {number} */ chance) {
  if (chance === 0 || chance === 1) return `${chance * 100}%`;
  return `${Math.min(99, Math.max(1, Math.round(chance * 100)))}%`;
}

/** A change of chance, in percentage points. */
export function swing(/** @type {number} */ change) {
  const points = Math.round(Math.abs(change) * 100);
  if (!points) return "0";
  return `${change < 0 ? "−" : "+"}${points}`;
}

export const whoseChance = () =>
  h("small", t("Every chance here is a bot's, knowing only what you knew. Yours may differ."));

/**
 * The commands of a line, in order.
 * @type {(title: string, labels: string[]) => Drawn}
 */
export const steps = (title, labels) =>
  h(
    "div.steps",
    h("strong", title),
    h(
      "ol",
      labels.map((label) => h("li", label)),
    ),
  );
