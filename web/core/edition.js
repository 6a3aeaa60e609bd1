// What differs where the ledger is on the device itself. That edition replaces these before the
// client starts, and nothing else asks where the ledger is.

/** @import { Child } from "./dom.js" */
/** @import { Session } from "./session.js" */

export const edition = {
  /** @type {(path: string, init: RequestInit) => Promise<Response>} */
  fetch: (path, init) => fetch(path, init),
  /** @type {string | null} A token that opens everything, in place of those that links bring. */
  token: null,
  /** @type {(path: string) => Session | undefined} As it was last drawn, to show meanwhile. */
  lastSeen: () => undefined,
  /** @type {(session: Session | undefined) => void} */
  ondraw() {},
  /** @type {(file: File, campaign: string) => unknown} Given an export, in place of a download. */
  keep: () => false,
  /** @type {() => Child} */
  onHome: () => null,
  /** @type {(session: Session) => Child} */
  afterAGame: () => null,
  /** @type {(session: Session) => Child} */
  onManage: () => null,
};
