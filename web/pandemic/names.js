// Where the map's names go. A name never covers a marker or another name, and is never cut by the
// edge. It moves around its marker, or waits until the map is zoomed or moved.

import { BUTTONS } from "./camera.js";

/** @typedef {{ left: number, right: number, top: number, bottom: number }} Box in pixels */
/**
 * @typedef {object} Named
 * @property {string} name
 * @property {number} x
 * @property {number} y
 * @property {Box[]} parts what the marker draws, around its centre at full size
 */

/** @typedef {{ x: number, y: number }} Spot a name's middle and baseline, from its marker's centre */

/** @type {(half: number) => Spot[]} Best first, for a name that reaches `half` to either side. */
const spotsFor = (half) => [
  ...[27, -17].flatMap((y) => [0, -0.4, 0.4, -0.8, 0.8].map((shift) => ({ x: shift * half, y }))),
  { x: -half - 16, y: 4 },
  { x: half + 16, y: 4 },
  { x: 0, y: 34 },
  { x: 0, y: -37 },
];

const ruler = new OffscreenCanvas(1, 1).getContext("2d");

/** @type {(text: string, pixels: number) => number} */
function widthOf(text, pixels) {
  if (!ruler) return text.length * pixels * 0.7;
  ruler.font = `600 ${pixels}px system-ui, sans-serif`;
  return ruler.measureText(text).width;
}

/** @type {(a: Box, b: Box) => boolean} */
const overlap = (a, b) =>
  a.left < b.right && b.left < a.right && a.top < b.bottom && b.top < a.bottom;

/**
 * The spot of each name that has room. Those that come first are served first.
 * @type {(markers: Named[], size: number, pixels: number, frame: { width: number, height: number }) => Map<Named, Spot>}
 */
export function placeNames(markers, size, pixels, frame) {
  const taken = markers.flatMap(({ x, y, parts }) =>
    parts.map(({ left, right, top, bottom }) => ({
      left: x + left * size,
      right: x + right * size,
      top: y + top * size,
      bottom: y + bottom * size,
    })),
  );
  taken.push({
    left: frame.width - BUTTONS.width,
    right: frame.width,
    top: 0,
    bottom: BUTTONS.height,
  });
  const placed = new Map();
  const isNear = (/** @type {Named} */ { x, y }) =>
    x > -20 && y > -20 && x < frame.width + 20 && y < frame.height + 20;
  for (const marker of markers.filter(isNear)) {
    const half = widthOf(marker.name, pixels) / 2;
    const boxAt = (/** @type {Spot} */ { x, y }) => ({
      left: marker.x + x * size - half,
      right: marker.x + x * size + half,
      top: marker.y + y * size - pixels * 0.85,
      bottom: marker.y + y * size + pixels * 0.2,
    });
    const free = spotsFor(half / size).filter(
      (spot) => !taken.some((box) => overlap(box, boxAt(spot))),
    );
    const inSight = (/** @type {Box} */ box) =>
      box.left >= 0 && box.top >= 0 && box.right <= frame.width && box.bottom <= frame.height;
    const spot = free.find((one) => inSight(boxAt(one)));
    if (!spot) continue;
    placed.set(marker, spot);
    taken.push(boxAt(spot));
  }
  return placed;
}
