// The world, with the grid on it.

import { h } from "../core/dom.js";
import { percent, t } from "../core/language.js";
import { iconButton } from "../core/widgets.js";
import { cameraFor, clamp, pointOf, STRETCH } from "./camera.js";
import { LAND } from "./coastlines.js";
import { nudges, roomyScale } from "./layout.js";
import { placeNames } from "./names.js";
import { pieceShape } from "./pieces.js";
import { SHAPES } from "./shapes.js";
import { describePlace, riskOf } from "./words.js";

/** @import { PandemicLine, PandemicLocation } from "#api" */
/** @import { Camera, Point, Spot } from "./camera.js" */
/** @import { Box } from "./names.js" */
/** @import { PandemicScene } from "./game.js" */

/** Markers that are drawn smaller than this go without their names. */
const SMALLEST_NAMED = 0.75;
const WORLD = [
  { latitude: 50, longitude: -90 },
  { latitude: -25, longitude: 110 },
];
const ATLANTIC = { latitude: 25, longitude: -15 };

/** The pixels between two kinds of piece on one place. */
const PIECE = 17;

const namePixels = (/** @type {number} */ size) => Math.max(11 * size, 10.5);

/** Places with no known position stand in a row in the South Atlantic. */
function onTheGlobe(/** @type {PandemicLocation[]} */ places) {
  const adrift = places.filter(({ positioned }) => !positioned);
  return places.map((place) =>
    place.positioned
      ? place
      : { ...place, latitude: -38, longitude: -30 + 14 * adrift.indexOf(place) },
  );
}

/** @type {(scene: PandemicScene, place: PandemicLocation) => Box[]} */
function partsOf({ board, odds, pending }, place) {
  const pawns = board.players.filter(({ at }) => at === place.id).length;
  return [
    { left: -13, right: 13, top: -13, bottom: 14 },
    (place.supplies > 0 || place.id in (pending?.amounts ?? {})) && {
      left: 12,
      right: 26,
      top: -11,
      bottom: 3,
    },
    place.plague > 0 && { left: -30, right: -10, top: -12, bottom: 6 },
    place.centre && { left: -29, right: -15, top: -25, bottom: -11 },
    place.sites.length > 0 && { left: 18, right: 29, top: -26, bottom: -12 },
    place.pieces.length > 0 && {
      left: -7 - PIECE * place.pieces.length,
      right: -5,
      top: 5,
      bottom: 23,
    },
    pawns > 0 && { left: -9 * pawns, right: 9 * pawns, top: -33, bottom: -10 },
    Boolean(riskOf(odds, place.id)) && { left: 12, right: 40, top: 5, bottom: 15 },
  ].filter((part) => part !== false);
}

/** @type {(scene: PandemicScene, places: PandemicLocation[], points: Point[], size: number) => (Point & { label?: Point })[]} */
function withNames(scene, places, points, size) {
  if (size < SMALLEST_NAMED) return points;
  const markers = places.map((place, index) => ({
    ...points[index],
    name: scene.marked?.has(place.id) ? `≠ ${place.name}` : place.name,
    parts: partsOf(scene, place),
  }));
  const spots = placeNames(markers, size, namePixels(size), cameraFor(scene.id));
  return markers.map((marker) => ({ ...marker, label: spots.get(marker) }));
}

/** @type {(shape: keyof typeof SHAPES, x: number, y: number, count?: number) => Drawn} */
const badge = (shape, x, y, count) =>
  h(
    "g.badge",
    { class: `on-${shape}`, transform: `translate(${x} ${y})` },
    h(`path.shape.${shape}`, { d: SHAPES[shape] }),
    count && h("text", { y: 4 }, count),
  );

/** @type {(scene: PandemicScene, place: PandemicLocation) => Drawn[]} */
function pawns({ board }, place) {
  const here = board.players.filter((player) => player.at === place.id);
  return here.map(({ id }, index) =>
    h(
      `g.pawn.${id}`,
      {
        class: id === board.active && "active",
        transform: `translate(${(index - (here.length - 1) / 2) * 16} -23)`,
      },
      h("path", { d: "M0 13C-3 8-8 5-8 0A8 8 0 018 0C8 5 3 8 0 13z" }),
      h("text", { y: 4 }, id.slice(1)),
    ),
  );
}

/** @type {(scene: PandemicScene, camera: Camera, place: PandemicLocation, at: Point & { label?: Point }, size: number) => Drawn} */
function marker(scene, camera, place, { x, y, label: spot }, size) {
  const { id, name, colour } = place;
  const risk = riskOf(scene.odds, id);
  const focused = scene.focus?.ids.includes(id) || scene.pending?.picked.has(id);
  const [marked, added] = [scene.marked?.has(id), scene.pending?.amounts[id]];
  const tap = () => scene.onfocus?.({ name, ids: [id] });
  const asButton = scene.onfocus && {
    role: "button",
    tabindex: 0,
    "aria-pressed": Boolean(focused),
    onclick: () => camera.dragged || tap(),
    onkeydown: (/** @type {KeyboardEvent} */ event) => {
      if (event.key !== "Enter" && event.key !== " ") return;
      event.preventDefault();
      tap();
    },
    onfocus: () => {
      const hidden = x < 0 || x > camera.width || y < 0 || y > camera.height;
      if (hidden) camera.pan(camera.width / 2 - x, camera.height / 2 - y);
    },
  };
  const label = [
    name,
    marked && t("differs"),
    added && `+${added}`,
    ...describePlace(scene, place),
  ];
  return h(
    "g.place",
    {
      class: [!place.on_grid && "off-grid", place.forsaken && "forsaken"].filter(Boolean).join(" "),
      transform: `translate(${x.toFixed(1)} ${y.toFixed(1)}) scale(${size.toFixed(2)})`,
      role: "img",
      "data-place": id,
      ...asButton,
    },
    h("title", label.filter(Boolean).join(", ")),
    h("circle.reach", {
      r: 23,
      class: [marked && "marked", focused && "focused", scene.struck?.has(id) && "struck"].find(
        Boolean,
      ),
    }),
    h(`path.shape.${colour ?? "haven"}`, { d: SHAPES[colour ?? "haven"] }),
    h(`text.population.on-${colour ?? "haven"}`, { y: 4.5 }, place.population),
    added
      ? h("g.pending", badge("supplies", 19, -4, place.supplies + added))
      : place.supplies > 0 && badge("supplies", 19, -4, place.supplies),
    place.plague > 0 && badge("plague", -20, -1, place.plague),
    place.centre && badge("centre", -22, -18),
    place.sites.length > 0 && badge("site", 22, -19),
    place.pieces.map(({ id, count }, index) =>
      h(
        "g.badge.on-piece",
        { transform: `translate(${-15 - PIECE * index} 14)` },
        pieceShape(scene.board.piece_kinds.indexOf(id)),
        h("text", { y: 3.5 }, count),
      ),
    ),
    pawns(scene, place),
    (spot || focused) &&
      h(
        "text.name",
        { x: spot?.x.toFixed(1), y: spot?.y ?? 27, "font-size": namePixels(size) / size },
        marked && h("tspan.differs", "≠ "),
        name,
      ),
    risk && size >= SMALLEST_NAMED && h("text.name.risk", { x: 12, y: 14 }, percent(risk)),
  );
}

/** @type {(camera: Camera, points: Map<string, Point>, line: PandemicLine, look: string) => Drawn | undefined} */
function link(camera, points, { a, b, by }, look) {
  const [from, to] = [points.get(a), points.get(b)];
  if (!from || !to) return undefined;
  // A link over the date line leaves by one edge of the world and comes back by the other.
  const world = 360 * camera.scale;
  const wrap = Math.round((to.x - from.x) / world) * world;
  const out = `M${from.x} ${from.y}L${to.x - wrap} ${to.y}`;
  return h(`path.${look}.${by}`, {
    d: wrap ? `${out}M${to.x} ${to.y}L${from.x + wrap} ${from.y}` : out,
  });
}

/**
 * With a `pin`, tapping the map moves it.
 * @type {(scene: PandemicScene, pin?: { at?: Spot, move: (to: Spot) => void }) => Drawn}
 */
export function worldMap(scene, pin) {
  const { board, odds } = scene;
  const places = onTheGlobe(board.places);
  const camera = cameraFor(scene.id);
  const readable = roomyScale(places);
  if (!camera.steered) {
    const active = board.players.find(({ id }) => id === board.active)?.at;
    const around = places.find(({ id }) => id === active) ?? ATLANTIC;
    if (pin || places.length === 0) camera.frame(WORLD);
    else camera.frame(places, readable * (SMALLEST_NAMED + 0.01), around);
  }

  const size = clamp(camera.scale / readable, 0.42, camera.width > 600 ? 1.15 : 1);
  const nudged = nudges(places, size, camera.scale).map((by, index) => {
    const { x, y } = camera.project(places[index]);
    return { x: x + by.x, y: y + by.y };
  });
  const footprints = withNames(scene, places, nudged, size);
  const points = new Map(places.map(({ id }, index) => [id, footprints[index]]));
  const origin = camera.project({ latitude: 0, longitude: 0 });
  const tenth = camera.scale / 10;
  const routes = board.routes.filter(({ a, b }) =>
    scene.focus?.ids.some((id) => id === a || id === b),
  );

  const shade = (/** @type {PandemicLocation} */ { id }, /** @type {number} */ index) => {
    const [risk, { x, y }] = [riskOf(odds, id)?.decimal, footprints[index]];
    return risk
      ? h("circle.shade", { cx: x, cy: y, r: size * (18 + 18 * risk), opacity: 0.15 + 0.55 * risk })
      : null;
  };
  const drop = (/** @type {MouseEvent} */ event) =>
    camera.dragged || pin?.move(camera.unproject(pointOf(event)));
  const pinned = pin?.at && camera.project(pin.at);
  const showAll = () => {
    camera.steered = !camera.steered;
    if (camera.steered) camera.frame(places);
  };

  return h(
    "div.map",
    { class: places.length > 24 && "large", "data-steered": camera.steered },
    h(
      "svg",
      { role: "group", "aria-label": t("Map"), ...camera.gestures, onclick: drop },
      h("path.continents", {
        d: LAND,
        transform: `translate(${origin.x} ${origin.y}) scale(${tenth} ${tenth * STRETCH})`,
      }),
      h("g", places.map(shade)),
      h(
        "g",
        routes.map((line) => link(camera, points, line, "route")),
      ),
      h(
        "g",
        board.links.map((line) => link(camera, points, line, "link")),
      ),
      h(
        "g",
        places.map((place, index) => marker(scene, camera, place, footprints[index], size)),
      ),
      pinned && h("circle.pin", { cx: pinned.x, cy: pinned.y, r: 7 }),
    ),
    h(
      "div.zoom",
      iconButton("plus", t("Zoom in"), () => camera.zoom(1.5)),
      iconButton("minus", t("Zoom out"), () => camera.zoom(1 / 1.5)),
      iconButton("fit", camera.steered ? t("Follow the game") : t("Show the whole grid"), showAll),
    ),
  );
}
