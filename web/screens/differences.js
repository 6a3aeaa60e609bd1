// How two moments differ, in words.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { disclosure, sentences, table } from "../core/widgets.js";

/** @import { Differences, Headline } from "#api" */

const FEW = 4;

/** The first few sentences, and the rest behind a tap. */
export const shortList = (/** @type {{ text: string }[]} */ items) => [
  sentences(items.slice(0, FEW)),
  items.length > FEW &&
    disclosure(t("{count} more", { count: items.length - FEW }), sentences(items.slice(FEW))),
];

/** Copies of a card have one name, so they can differ in the very same words. */
const counted = (/** @type {{ text: string }[]} */ items) =>
  [...Map.groupBy(items, ({ text }) => text)].map(([text, { length }]) => ({
    text: length > 1 ? t("{text} ({count} copies)", { text, count: length }) : text,
  }));

/** What matters most, side by side. */
export function headlineTable(/** @type {Headline} */ { score, won, lost, population, ending }) {
  /** @type {[string, { here: string | number | null, there: string | number | null } | null][]} */
  const figures = [
    [t("Score"), score],
    [t("Games won"), won],
    [t("Games lost"), lost],
    [t("Population"), population],
    [t("Ending"), ending.here || ending.there ? ending : null],
  ];
  const rows = figures.flatMap(([name, pair]) =>
    pair ? [[name, `${pair.here ?? "–"}`, `${pair.there ?? "–"}`]] : [],
  );
  return h("div.headline", table([h("span.unseen", t("In all")), t("Here"), t("There")], rows));
}

export function differenceList(/** @type {Differences} */ { results, board, population, legacy }) {
  /** @type {[string, { text: string }[]][]} */
  const parts = [
    [t("Results"), results],
    [t("Board"), board],
    [t("Population"), population],
    [t("Legacy"), legacy],
  ];
  const differing = parts.filter(([, items]) => items.length);
  if (!differing.length) return h("p", t("Nothing differs."));
  return h(
    "div.differences",
    differing.map(([title, items]) => h("div", h("h3", title), shortList(counted(items)))),
  );
}
