// The chance over a game's turns, above what luck and choices did in each.

import { h, redraw } from "../core/dom.js";
import { t } from "../core/language.js";
import { disclosure, table } from "../core/widgets.js";
import { share, swing } from "./figures.js";

/** @import { Moment, Turn } from "./turns.js" */

const [LEFT, RIGHT, TOP] = [42, 8, 14];
const CURVE = 150;
/** How far a bar may reach, up or down, from the line that they stand on. */
const REACH = 40;
const BASE = TOP + CURVE + 22 + REACH;
const HEIGHT = BASE + REACH + 24;

/** It is drawn in pixels, so that its text is the same size on any screen. */
let width = 320;

function measure(/** @type {Element} */ svg) {
  if (!svg.clientWidth || svg.clientWidth === width) return;
  width = svg.clientWidth;
  redraw();
}

/** @type {(label: string, y: number) => Drawn[]} */
const rule = (label, y) => [
  h("line", { x1: LEFT, x2: width - RIGHT, y1: y, y2: y }),
  h("text", { x: LEFT - 6, y: y + 4, "text-anchor": "end" }, label),
];

/** @type {(look: string, name: string) => Drawn} */
const key = (look, name) =>
  h("li", h("svg", { width: 12, height: 12 }, h(`rect.${look}`, { width: 12, height: 12 })), name);

/** @type {(turns: Turn[], moments: Moment[], nameOf: (turn: number) => string) => Drawn} */
export function curve(turns, moments, nameOf) {
  const stride = (width - LEFT - RIGHT) / turns.length;
  const x = (/** @type {number} */ index) => LEFT + (index + 0.5) * stride;
  const y = (/** @type {number} */ chance) => TOP + (1 - chance) * CURVE;
  const sizes = turns.flatMap(({ luck, choices }) => [Math.abs(luck), -choices]);
  const most = Math.ceil(Math.max(0.1, ...sizes) * 10) / 10;
  const thickness = Math.min(14, stride * 0.4);
  const every = Math.ceil(22 / stride);

  /** @type {(look: string, left: number, change: number) => Drawn} */
  function bar(look, left, change) {
    const height = (Math.abs(change) / most) * REACH;
    const top = change > 0 ? BASE - height : BASE;
    return h(`rect.${look}`, { x: left, y: top, width: thickness, height });
  }

  /** @type {(turn: Turn, index: number) => Drawn} */
  function dot({ turn, chance }, index) {
    const numbers = moments.flatMap((one, at) => (one.turn === turn ? [at + 1] : []));
    const [cx, cy] = [x(index), y(chance)];
    if (!numbers.length) return h("circle", { cx, cy, r: 3 });
    return h(
      "g.marked",
      h("circle", { cx, cy, r: 6 + 4 * numbers.length }),
      h("text", { x: cx, y: cy + 4, "text-anchor": "middle" }, numbers.join(",")),
    );
  }

  return h(
    "div.stack",
    h(
      "svg.chart.curve",
      { height: HEIGHT, role: "img", "aria-label": t("The chance of winning"), after: measure },
      [0, 0.5, 1].map((chance) => rule(share(chance), y(chance))),
      [most, 0, -most].map((change) => rule(swing(change), BASE - (change / most) * REACH)),
      turns.map(({ turn, luck, choices }, index) => [
        bar("luck", x(index) - thickness, luck),
        bar("choices", x(index), choices),
        index % every === 0 &&
          h("text", { x: x(index), y: HEIGHT - 4, "text-anchor": "middle" }, turn),
      ]),
      h("path", { d: `M${turns.map(({ chance }, at) => `${x(at)} ${y(chance)}`).join("L")}` }),
      turns.map(dot),
    ),
    h("ul.legend", key("luck", t("Luck")), key("choices", t("Mistakes"))),
    disclosure(
      t("As a table"),
      table(
        [t("When"), t("Chance"), t("Luck"), t("Mistakes")],
        turns.map((one) => [
          nameOf(one.turn),
          share(one.chance),
          swing(one.luck),
          swing(one.choices),
        ]),
      ),
    ),
  );
}
