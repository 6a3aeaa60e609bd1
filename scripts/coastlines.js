// Writes web/pandemic/coastlines.js. Run it with `npm run coastlines`.

import { writeFileSync } from "node:fs";
import { createRequire } from "node:module";
import { feature } from "topojson-client";
import { filter, filterWeight, presimplify, simplify } from "topojson-simplify";

const SMALLEST_BEND = 0.2; // square degrees
const SMALLEST_ISLAND = 1.2;
const ANTARCTIC = -60;

const atlas = createRequire(import.meta.url)("world-atlas/land-50m.json");
const smooth = simplify(presimplify(atlas), SMALLEST_BEND);
const world = filter(smooth, filterWeight(smooth, SMALLEST_ISLAND));
const rings = feature(world, world.objects.land).features[0].geometry.coordinates.flat();

/** A ring as relative steps in tenths of a degree, unbroken where it crosses the date line. */
function outline(ring) {
  const points = ring.map(([east, north]) => [Math.round(east * 10), Math.round(north * -10)]);
  const short = (dx) => dx - Math.round(dx / 3600) * 3600;
  const steps = points.slice(1).map(([x, y], i) => [short(x - points[i][0]), y - points[i][1]]);
  const wraps = points.some(([x], i) => i > 0 && Math.abs(x - points[i - 1][0]) > 1800);
  const [x, y] = points[0];
  const start = wraps && x < -1600 ? x + 3600 : x;
  return `M${start} ${y}l${steps.flat().join(" ")}z`.replaceAll(" -", "-");
}

const path = rings.filter((ring) => ring.some(([, north]) => north > ANTARCTIC)).map(outline);
writeFileSync(
  new URL("../web/pandemic/coastlines.js", import.meta.url),
  `// Made with Natural Earth (public domain) by scripts/coastlines.js. Do not edit.

/** An SVG path in tenths of a degree, east and south. */
export const LAND = "${path.join("")}";
`,
);
