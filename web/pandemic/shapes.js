// Each colour has a shape too, on the map and on the cards.

import { h } from "../core/dom.js";

export const SHAPES = {
  blue: "M0-11a11 11 0 100 22 11 11 0 000-22z",
  yellow: "M-6-10.5h12L12 0 6 10.5H-6L-12 0z",
  black: "M-10-10h20v20h-20z",
  red: "M0-13 13 0 0 13-13 0z",
  haven: "M-11-11h22V2C11 8 5 12 0 14-5 12-11 8-11 2z",
  supplies: "M-7-7H7V7H-7z",
  plague: "M0-11 10 7h-20z",
  centre: "M0-7 7-1v7H-7v-7z",
  site: "M-4 7V-7l11 4-11 4",
};

export const glyph = (/** @type {keyof typeof SHAPES} */ shape) =>
  h(
    "svg.glyph",
    { viewBox: "-14 -14 28 28", "aria-hidden": true },
    h(`path.shape.${shape}`, { d: SHAPES[shape] }),
  );
