// Real cities stand too close together to be tapped, so markers are nudged apart.

import { clamp } from "./camera.js";

/** @import { Point } from "./camera.js" */
/** @typedef {Point & { width: number, height: number }} Footprint */

const ROUNDS = 70;
/** How much of an overlap is mended in a round. Mending it all at once shuffles a crowd. */
const GIVE = 0.35;
const NEIGHBOUR = 6;
/** Pixels kept clear at either side, because badges and wide letters stick out of a footprint. */
const OVERHANG = 8;

/** How far it is, typically, to a point's sixth neighbour. The smaller, the more crowded. */
export function elbowRoom(/** @type {Point[]} */ points) {
  const ascending = (/** @type {number} */ a, /** @type {number} */ b) => a - b;
  const reaches = points.map((a) => {
    const distances = points.map((b) => Math.hypot(a.x - b.x, a.y - b.y)).sort(ascending);
    return distances[Math.min(NEIGHBOUR, points.length - 1)];
  });
  return reaches.sort(ascending)[points.length >> 1] || 1;
}

/**
 * Where to draw each footprint. A pair always parts along its true bearing, so what is north of
 * a city stays north of it. Those that begin inside `frame` stay inside.
 * @type {(footprints: Footprint[], frame?: { width: number, height: number }) => Point[]}
 */
export function spread(footprints, frame) {
  const markers = footprints.map((home) => ({ ...home, home }));
  for (let round = 0; round < ROUNDS; round++) {
    for (const [index, a] of markers.entries()) {
      for (let other = index + 1; other < markers.length; other++) part(a, markers[other]);
      if (frame) confine(a, frame);
    }
  }
  return markers;
}

/** @typedef {Footprint & { home: Point }} Marker */

/** @type {(a: Marker, b: Marker) => void} */
function part(a, b) {
  const [width, height] = [(a.width + b.width) / 2, (a.height + b.height) / 2];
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

/** @type {(marker: Marker, frame: { width: number, height: number }) => void} */
function confine(marker, { width, height }) {
  const { x, y } = marker.home;
  if (x < 0 || x > width || y < 0 || y > height) return;
  const [side, top] = [marker.width / 2 + OVERHANG, marker.height * 0.6];
  marker.x = clamp(marker.x, side, width - side);
  marker.y = clamp(marker.y, top, height - top);
}
