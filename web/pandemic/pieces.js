// The pieces that later months bring. Each kind has a shape and a colour, also a table's own.

import { h } from "../core/dom.js";

/** @import { PandemicBoard } from "#api" */

/** Each has room for a digit. With more kinds than shapes, the colours tell them apart. */
const SHAPES = [
  "M0-7.5a7.5 7.5 0 100 15 7.5 7.5 0 000-15z",
  "M0-9.5 9.5 0 0 9.5-9.5 0z",
  "M-9-6.5H9L0 10.5z",
  "M0-8.5 8.5-2.4 5.3 7.5H-5.3L-8.5-2.4z",
  "M-4-8h8v4h4v8H4v4h-8V4h-4v-8h4z",
  "M-7 7V0a7 7.5 0 0114 0v7z",
  "M0-10 3-4.5 9.5-3.1 5.2 1.7 5.9 8.1 0 5.5-5.9 8.1-5.2 1.7-9.5-3.1-3-4.5z",
];
const COLOURS = 6;

export const pieceShape = (/** @type {number} */ kind) =>
  h(`path.shape.piece.tint-${kind % COLOURS}`, { d: SHAPES[kind % SHAPES.length] });

export const pieceGlyph = (/** @type {number} */ kind) =>
  h("svg.glyph", { viewBox: "-12 -12 24 24", "aria-hidden": true }, pieceShape(kind));

/** One of each kind that stands on the map. */
export const piecesOn = (/** @type {PandemicBoard} */ { places }) => [
  ...new Map(places.flatMap(({ pieces }) => pieces.map((piece) => [piece.id, piece]))).values(),
];
