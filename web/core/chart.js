import { h, redraw } from "./dom.js";
import { t } from "./language.js";
import { disclosure, table } from "./widgets.js";

/** @typedef {{ name: string, values: number[] }} Series */

const HEIGHT = 200;
const MARGIN = { left: 34, right: 22, top: 18, bottom: 26 };

/** Charts are drawn in pixels, so that their text is the same size on any screen. */
let width = 320;

function measure(/** @type {Element} */ svg) {
  if (!svg.clientWidth || svg.clientWidth === width) return;
  width = svg.clientWidth;
  redraw();
}

/**
 * A line for each series, told apart by its dashes too, with the same figures as a table.
 * @type {(title: string, axis: string, steps: { name: string, short: string }[], series: Series[]) => Drawn}
 */
export function lineChart(title, axis, steps, series) {
  const most = Math.max(1, ...series.flatMap((one) => one.values));
  const unit = [1, 2, 5, 10, 20, 50, 100].find((size) => most / size <= 5) ?? 200;
  const ticks = Array.from({ length: Math.ceil(most / unit) + 1 }, (_, index) => index * unit);
  const stride = (width - MARGIN.left - MARGIN.right) / Math.max(1, steps.length - 1);
  const rise = (HEIGHT - MARGIN.top - MARGIN.bottom) / ticks[ticks.length - 1];
  const x = (/** @type {number} */ index) => MARGIN.left + index * stride;
  const y = (/** @type {number} */ value) => HEIGHT - MARGIN.bottom - value * rise;
  const [every, last] = [Math.ceil(48 / stride), steps.length - 1];
  // Both ends are named, and between them as many steps as there is room for.
  const isNamed = (/** @type {number} */ at) =>
    at === 0 || at === last || (at % every === 0 && last - at >= every);

  /** @type {(one: Series, index: number) => Drawn} */
  const line = ({ values }, index) =>
    h(
      `g.series.series-${index}`,
      h("path", { d: `M${values.map((value, at) => `${x(at)} ${y(value)}`).join("L")}` }),
      values.map((value, at) => h("circle", { cx: x(at), cy: y(value), r: 3.5 })),
      index === 0 &&
        [0, last].map((at) =>
          h(
            "text.value",
            { x: x(at), y: y(values[at]) - 8, "text-anchor": at ? "middle" : "start" },
            values[at],
          ),
        ),
    );
  /** @type {(one: Series, index: number) => Drawn} */
  const key = ({ name }, index) =>
    h(
      "li",
      h(`svg.series.series-${index}`, { width: 28, height: 8 }, h("path", { d: "M0 4h28" })),
      name,
    );

  return h(
    "div.stack",
    h(
      "svg.chart",
      {
        height: HEIGHT,
        viewBox: `0 0 ${width} ${HEIGHT}`,
        role: "img",
        "aria-label": title,
        after: measure,
      },
      ticks.map((tick) => [
        h("line", { x1: MARGIN.left, x2: width - MARGIN.right, y1: y(tick), y2: y(tick) }),
        h("text", { x: MARGIN.left - 8, y: y(tick) + 4, "text-anchor": "end" }, tick),
      ]),
      steps.map(
        ({ short }, at) =>
          isNamed(at) && h("text", { x: x(at), y: HEIGHT - 6, "text-anchor": "middle" }, short),
      ),
      series.map(line),
    ),
    h("ul.legend", series.map(key)),
    disclosure(
      t("As a table"),
      table(
        [axis, ...series.map((one) => one.name)],
        steps.map(({ name }, at) => [name, ...series.map((one) => one.values[at])]),
      ),
    ),
  );
}
