// Real cities stand too close together to be tapped, so markers are nudged apart. The map is drawn
// large enough that none is nudged far from where it belongs.

import { STRETCH } from "./camera.js";

/** @import { Point, Spot } from "./camera.js" */
/** @typedef {Point & { home: Point }} Marker */

/** The pixels that a marker takes at full size, with its badges and a line for its name. */
const [WIDTH, HEIGHT] = [52, 42];
/** The degrees by which a marker may be off. */
const FURTHEST = 9;
/** The scales that are tried, in pixels to a degree. */
const SCALES = [3, 3.4, 3.8, 4.3, 4.8];
const ROUNDS = 70;
/** How much of an overlap is mended in a round. Mending it all at once shuffles a crowd. */
const GIVE = 0.35;

/** @type {(marker: Marker) => number} */
const offBy = ({ x, y, home }) => Math.hypot(x - home.x, (y - home.y) / STRETCH);

/**
 * Where to draw each marker. A pair always parts along its true bearing, so what is north of a
 * city stays north of it.
 * @type {(points: Point[], size: number, furthest: number) => Marker[]}
 */
function nudged(points, size, furthest) {
  const markers = points.map((home) => ({ ...home, home }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, a] of markers.entries()) {
      for (let other = index + 1; other < markers.length; other++) part(a, markers[other], size);
    }
    for (const marker of markers) tether(marker, furthest);
  }
  return markers;
}

/** @type {(places: Spot[], scale: number) => Point[]} */
const onPaper = (places, scale) =>
  places.map(({ latitude, longitude }) => ({
    x: longitude * scale,
    y: -latitude * STRETCH * scale,
  }));

/** @type {Map<string, any>} Most redraws leave the places and the zoom as they were. */
const known = new Map();

/** @type {<T>(places: Spot[], question: string, work: () => T) => T} */
function remembered(places, question, work) {
  const key = `${question} ${places.map(({ latitude, longitude }) => [latitude, longitude])}`;
  if (known.size > 50) known.clear();
  if (!known.has(key)) known.set(key, work());
  return known.get(key);
}

/** @type {(places: Spot[], size: number, scale: number) => Point[]} How far each is nudged. */
export const nudges = (places, size, scale) =>
  remembered(places, `${size} ${scale}`, () =>
    nudged(onPaper(places, scale), size, FURTHEST * scale).map(({ x, y, home }) => ({
      x: x - home.x,
      y: y - home.y,
    })),
  );

/** The least scale at which markers of full size have room near their true places. */
export function roomyScale(/** @type {Spot[]} */ places) {
  const hasRoom = (/** @type {number} */ scale) =>
    nudged(onPaper(places, scale), 1, Infinity).every((one) => offBy(one) <= FURTHEST * scale);
  return remembered(places, "scale", () => SCALES.find(hasRoom) ?? Math.max(...SCALES));
}

/** @type {(a: Marker, b: Marker, size: number) => void} */
function part(a, b, size) {
  const [width, height] = [WIDTH * size, HEIGHT * size];
  const [across, down] = [Math.abs(b.x - a.x) / width, Math.abs(b.y - a.y) / height];
  if (across >= 1 || down >= 1) return;
  const overlap = Math.max(0, 1 - Math.cbrt(across ** 3 + down ** 3));
  const bearing = Math.atan2(b.home.y - a.home.y, b.home.x - a.home.x);
  const dx = Math.cos(bearing) * width * overlap * GIVE;
  const dy = Math.sin(bearing) * height * overlap * GIVE;
  a.x -= dx;
  a.y -= dy;
  b.x += dx;
  b.y += dy;
}

/** @type {(marker: Marker, furthest: number) => void} */
function tether(marker, furthest) {
  const share = furthest / offBy(marker);
  if (share >= 1) return;
  marker.x = marker.home.x + (marker.x - marker.home.x) * share;
  marker.y = marker.home.y + (marker.y - marker.home.y) * share;
}
