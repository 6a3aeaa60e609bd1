// Requests to the public API, with whichever of this device's tokens opens the door.

import { reasonOf } from "./complaints.js";
import { redraw } from "./dom.js";
import { edition } from "./edition.js";
import { locale, t } from "./language.js";
import { recall, remember } from "./storage.js";

/** @import { Identity, Problem } from "#api" */
/**
 * @typedef {object} Options
 * @property {unknown} [body] JSON, or a file
 * @property {Record<string, string>} [headers]
 * @property {string} [token]
 * @property {AbortSignal} [signal]
 */

const SERVER = "server";
const ROLES = ["viewer", "player", "owner", "server"];
const PATIENCE_MS = 15_000;

/** The server understood, and said no. */
export class Refusal extends Error {
  constructor(/** @type {Problem} */ problem) {
    super(reasonOf(problem));
    this.problem = problem;
  }
}

/** Whether trying again could help. */
export const isPassing = (/** @type {unknown} */ error) =>
  !(error instanceof Refusal) || [502, 503, 504].includes(error.problem.status);

/** What went wrong, for a player: the server's words for a 401 and a 412 are about headers. */
export function explain(/** @type {unknown} */ error) {
  if (!(error instanceof Refusal)) return t("The server cannot be reached.");
  const { status, rule } = error.problem;
  if (status === 401 && !rule) return t("This device has no link that works. Ask for a new one.");
  if (status === 412) return t("Someone else played first, so this was not saved.");
  return error.message || t("The server answered with error {status}.", { status });
}

/**
 * By campaign id, and the server's own under "server".
 * @returns {Record<string, string>}
 */
export const tokens = () => (edition.token ? { [SERVER]: edition.token } : recall("tokens", {}));
export const runsServer = () => SERVER in tokens();

/**
 * Keeps a token, unless this device holds one for the same campaign that still allows more.
 * @type {(token: string) => Promise<Identity>}
 */
export async function signIn(token) {
  const me = await identify(token);
  const door = me.campaign ?? SERVER;
  const held = tokens()[door];
  const before = held && held !== token && (await identify(held).catch(unlessRevoked));
  if (before && ROLES.indexOf(before.role) > ROLES.indexOf(me.role)) return before;
  remember("tokens", { ...tokens(), [door]: token });
  return me;
}

export function signOut(/** @type {string} */ campaign) {
  const { [campaign]: _, ...others } = tokens();
  remember("tokens", others);
}

/** @type {(token?: string) => Promise<Identity>} */
export const identify = (token) => request("GET", "v1/me", { token });

function unlessRevoked(/** @type {unknown} */ error) {
  if (!(error instanceof Refusal && error.problem.status === 401)) throw error;
}

/** @type {(campaign?: string) => string | undefined} */
export const tokenFor = (campaign = SERVER) => tokens()[SERVER] ?? tokens()[campaign];

/** @type {Map<string | undefined, Refusal>} Why each campaign's last token was dropped. */
const shutOut = new Map();

/** @type {(method: string, path: string, options?: Options) => Promise<Response>} */
export async function send(method, path, { body, headers, signal, ...options } = {}) {
  const campaign = path.match(/^v1\/campaigns\/([^/?]+)/)?.[1];
  const token = options.token ?? tokenFor(campaign);
  const response = await edition.fetch(path, {
    method,
    signal,
    body: body instanceof Blob ? body : JSON.stringify(body),
    headers: {
      "Accept-Language": locale,
      ...(token && { Authorization: `Bearer ${token}` }),
      ...(body !== undefined && { "Content-Type": "application/json" }),
      ...headers,
    },
  });
  if (response.status !== 401) return accepted(response);
  const refusal = await refusalIn(response);
  // With no token the server cannot say that the campaign was deleted, but it has said so before.
  if (!token) throw shutOut.get(campaign) ?? refusal;
  for (const [door, held] of Object.entries(tokens())) {
    if (held !== token) continue;
    shutOut.set(door, refusal);
    signOut(door);
  }
  // The server's token may have changed while a member's still works.
  if (!options.token && tokenFor(campaign)) return send(method, path, { body, headers, signal });
  throw refusal;
}

async function refusalIn(/** @type {Response} */ response) {
  // A proxy's refusal is not a problem document.
  const problem = await response.json().catch(() => null);
  return new Refusal({ ...problem, status: response.status });
}

/** @type {(response: Response) => Promise<Response>} */
export async function accepted(response) {
  if (response.ok) return response;
  throw await refusalIn(response);
}

/** @type {(method: string, path: string, options?: Options) => Promise<any>} */
export async function request(method, path, options) {
  const response = await send(method, path, options);
  return response.status === 204 ? null : response.json();
}

/** A read. A list comes whole, or else its first `pages` do, and it says that there is `more`. */
export async function read(/** @type {string} */ path, pages = Infinity) {
  const page = (/** @type {string} */ address) =>
    send("GET", address, { signal: AbortSignal.timeout(2 * PATIENCE_MS) });
  let response = await page(path);
  const whole = await response.json();
  for (let count = 1; ; count++) {
    const next = response.headers.get("Link")?.match(/<[^>?]*(\?[^>]*)>; rel="next"/);
    if (!next) return whole;
    if (count === pages) return { ...whole, more: true };
    response = await page(path.split("?")[0] + next[1]);
    whole.items.push(...(await response.json()).items);
  }
}

/** How many writes are waiting for the connection to come back. */
let unsaved = 0;
export const hasUnsaved = () => unsaved > 0;

export const pause = (/** @type {number} */ ms) => new Promise((wake) => setTimeout(wake, ms));

/** Plain HTTP on a LAN has no crypto.randomUUID. */
export const newKey = () => crypto.getRandomValues(new Uint32Array(4)).join("-");

/**
 * A POST that is tried until it is answered. Its key makes sure that it happens only once.
 * @type {(path: string, body: unknown, options?: Options) => Promise<any>}
 */
export async function post(path, body, options = {}) {
  const headers = { "Idempotency-Key": newKey(), ...options.headers };
  let attempts = 0;
  try {
    for (;;) {
      const signal = body instanceof Blob ? undefined : AbortSignal.timeout(PATIENCE_MS);
      try {
        return await request("POST", path, { ...options, body, headers, signal });
      } catch (error) {
        if (!isPassing(error)) throw error;
        if (attempts++ === 0) unsaved++;
        redraw();
        await pause(Math.min(250 * 2 ** attempts, 4000));
      }
    }
  } finally {
    if (attempts) unsaved--;
  }
}

/** @type {(path: string, query: Record<string, unknown>) => string} */
export function withQuery(path, query) {
  const given = Object.entries(query).filter(([, value]) => value != null && value !== "");
  const search = new URLSearchParams(given.map(([name, value]) => [name, String(value)]));
  return given.length ? `${path}?${search}` : path;
}

/** @type {(path: string, name: string) => Promise<void>} */
export async function download(path, name) {
  saveFile(await (await send("GET", path)).blob(), name);
}

/** @type {(content: Blob, name: string) => void} */
export function saveFile(content, name) {
  const href = URL.createObjectURL(content);
  Object.assign(document.createElement("a"), { href, download: name }).click();
  setTimeout(() => URL.revokeObjectURL(href), 60_000);
}
