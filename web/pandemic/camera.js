// Which part of the world a map shows, and the gestures that change it.

import { redraw } from "../core/dom.js";

/** @typedef {{ x: number, y: number }} Point */
/** @typedef {{ latitude: number, longitude: number }} Spot */

/** A degree north is drawn longer than a degree east, as it is at middle latitudes. */
export const STRETCH = 1.15;
const MARGIN = { x: 38, y: 42 };
/** The pixels in the top right corner that the zoom buttons take. */
export const BUTTONS = { width: 38, height: 116 };
const [LEAST_SCALE, MOST_SCALE] = [0.8, 40];
/** Pixels that a finger may slip and still be tapping. */
const SLIP = 6;

/** @type {(value: number, least: number, most: number) => number} */
export const clamp = (value, least, most) => Math.max(least, Math.min(most, value));

/** @type {Map<string, Camera>} */
const cameras = new Map();

export function cameraFor(/** @type {string} */ id) {
  const camera = cameras.get(id) ?? new Camera();
  cameras.set(id, camera);
  return camera;
}

export class Camera {
  width = 360;
  height = 280;
  latitude = 0;
  longitude = 0;
  /** Pixels to a degree east. */
  scale = 1;
  /** Once someone has moved it, it stops following the game. */
  steered = false;
  /** Whether the last press was a drag, which must not count as a tap. */
  dragged = false;
  /** @type {Map<number, Point>} */
  #pointers = new Map();
  #measured = new WeakSet();

  /** @type {(spot: Spot) => Point} */
  project({ latitude, longitude }) {
    return {
      x: this.width / 2 + (longitude - this.longitude) * this.scale,
      y: this.height / 2 - (latitude - this.latitude) * this.scale * STRETCH,
    };
  }

  /** @type {(point: Point) => Spot} */
  unproject({ x, y }) {
    return {
      longitude: this.longitude + (x - this.width / 2) / this.scale,
      latitude: this.latitude - (y - this.height / 2) / (this.scale * STRETCH),
    };
  }

  /**
   * Shows all the spots or, if that would take less than `least` scale, those around one.
   * @type {(spots: Spot[], least?: number, around?: Spot) => void}
   */
  frame(spots, least = 0, around = spots[0]) {
    const { west, east, south, north } = bounds(spots);
    const across = this.width - 2 * MARGIN.x - BUTTONS.width;
    const down = (this.height - 2 * MARGIN.y) / STRETCH;
    const fitting = Math.min(across / (east - west || 1), down / (north - south || 1));
    this.scale = clamp(Math.max(fitting, least), LEAST_SCALE, MOST_SCALE);
    /** @type {(wanted: number, from: number, to: number, room: number) => number} */
    const centre = (wanted, from, to, room) => {
      const half = Math.min(room / this.scale, to - from) / 2;
      return clamp(wanted, from + half, to - half);
    };
    this.longitude = centre(around.longitude, west, east, across) + BUTTONS.width / 2 / this.scale;
    this.latitude = centre(around.latitude, south, north, down);
  }

  /** @type {(dx: number, dy: number) => void} */
  pan(dx, dy) {
    this.steered = true;
    this.longitude = clamp(this.longitude - dx / this.scale, -180, 180);
    this.latitude = clamp(this.latitude + dy / (this.scale * STRETCH), -60, 80);
  }

  /** @type {(factor: number, about?: Point) => void} */
  zoom(factor, about = { x: this.width / 2, y: this.height / 2 }) {
    const held = this.unproject(about);
    this.scale = clamp(this.scale * factor, LEAST_SCALE, MOST_SCALE);
    const now = this.project(held);
    this.pan(about.x - now.x, about.y - now.y);
  }

  #move(/** @type {PointerEvent} */ event) {
    const [from, to] = [this.#pointers.get(event.pointerId), pointOf(event)];
    if (!from || (!this.dragged && distance(from, to) < SLIP)) return;
    this.dragged = true;
    /** @type {Element} */ (event.currentTarget).setPointerCapture(event.pointerId);
    const other = [...this.#pointers].find(([id]) => id !== event.pointerId)?.[1];
    if (other) this.zoom(distance(to, other) / (distance(from, other) || 1), other);
    else this.pan(to.x - from.x, to.y - from.y);
    this.#pointers.set(event.pointerId, to);
  }

  #measure(/** @type {Element} */ { clientWidth: width, clientHeight: height }) {
    // Two maps may share a camera, and differ by a rounded pixel.
    if (!width || Math.abs(width - this.width) + Math.abs(height - this.height) < 3) return;
    Object.assign(this, { width, height });
    redraw();
  }

  /** The props of the element that it steers. */
  get gestures() {
    const lift = (/** @type {PointerEvent} */ event) => this.#pointers.delete(event.pointerId);
    const move = (/** @type {PointerEvent} */ event) => this.#move(event);
    return {
      onpointerdown: (/** @type {PointerEvent} */ event) => {
        if (event.isPrimary) this.#pointers.clear();
        this.dragged = false;
        this.#pointers.set(event.pointerId, pointOf(event));
      },
      onpointermove: this.#pointers.size > 0 && move,
      onpointerup: lift,
      onpointercancel: lift,
      onpointerleave: lift,
      onwheel: (/** @type {WheelEvent} */ event) => {
        // The page scrolls until someone takes hold of the map. A trackpad's pinch sets ctrlKey.
        if (!this.steered && !event.ctrlKey) return;
        event.preventDefault();
        this.zoom(Math.exp(-clamp(event.deltaY, -120, 120) / 400), pointOf(event));
      },
      after: (/** @type {Element} */ map) => {
        if (this.#measured.has(map)) return;
        this.#measured.add(map);
        this.#measure(map);
        // Measuring after each redraw would make the browser lay the page out once more.
        new ResizeObserver(() => this.#measure(map)).observe(map.parentElement ?? map);
      },
    };
  }
}

function bounds(/** @type {Spot[]} */ spots) {
  const [easts, norths] = [spots.map((one) => one.longitude), spots.map((one) => one.latitude)];
  const [west, east] = [Math.min(...easts), Math.max(...easts)];
  return { west, east, south: Math.min(...norths), north: Math.max(...norths) };
}

/** @type {(event: MouseEvent) => Point} */
export function pointOf(event) {
  const box = /** @type {Element} */ (event.currentTarget).getBoundingClientRect();
  return { x: event.clientX - box.left, y: event.clientY - box.top };
}

/** @type {(a: Point, b: Point) => number} */
const distance = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
