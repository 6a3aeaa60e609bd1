import { h } from "./dom.js";

/** Strokes on a 24 by 24 grid. */
const ICONS = {
  adjust: "M4 8h9m4 0h3M4 16h3m4 0h9M15 5v6M9 13v6",
  back: "M15 5l-7 7 7 7",
  barricade: "M3 7h18v4H3zM3 14h18v4H3zM7 4v17M17 4v17",
  branch: "M7 3v18M7 17c0-6 10-3 10-10M14 9l3-4 3 4",
  calendar: "M4 6h16v14H4zM4 11h16M8 3v5M16 3v5",
  check: "M5 13l5 5L19 7",
  close: "M6 6l12 12M18 6L6 18",
  crossroads: "M12 3v18M12 5h7l2 2.5-2 2.5h-7M12 12H5l-2 2.5L5 17h7",
  die: "M5 5h14v14H5zM9 9h.01M15 15h.01M12 12h.01",
  down: "M5 9l7 7 7-7",
  fit: "M4 9V4h5M15 4h5v5M20 15v5h-5M9 20H4v-5",
  forward: "M9 5l7 7-7 7",
  globe: "M12 3a9 9 0 100 18 9 9 0 000-18zM3 12h18M12 3c-5 5-5 13 0 18 5-5 5-13 0-18",
  history: "M12 3a9 9 0 100 18 9 9 0 000-18zM12 7v5l3 3",
  minus: "M5 12h14",
  pause: "M8 5v14M16 5v14",
  pencil: "M4 20l1-5L16 4l4 4L9 19zM14 6l4 4",
  people:
    "M9 4a3.5 3.5 0 100 7 3.5 3.5 0 000-7zM2 20c0-8 14-8 14 0M16 4c4 1 4 6 0 7M19 15c2 1 3 3 3 5",
  play: "M7 4l13 8-13 8z",
  plus: "M5 12h14M12 5v14",
  redo: "M15 5l5 5-5 5M20 10H9a5 5 0 000 10h3",
  star: "M12 3l2.7 6 6.3.6-4.8 4.3 1.4 6.4-5.6-3.3-5.6 3.3 1.4-6.4L3 9.6 9.3 9z",
  trap: "M12 2l2 7 7-3-4 6 5 4-7 0-1 6-3-6-7 3 4-6-6-4 8 0z",
  undo: "M9 5l-5 5 5 5M4 10h11a5 5 0 010 10h-3",
  up: "M5 15l7-7 7 7",
  zombie: "M8 21v-4a8 8 0 118 0v4zM9 11v1M15 11v1M12 18v3",
};

/** @typedef {keyof typeof ICONS} Icon */

export const icon = (/** @type {Icon} */ name) =>
  h("svg.icon", { viewBox: "0 0 24 24", "aria-hidden": true }, h("path", { d: ICONS[name] }));
