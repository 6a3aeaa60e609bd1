// The board that was last on show is kept, so that it is there while Python starts.

import { language } from "../../../web/core/language.js";
import { Session } from "../../../web/core/session.js";
import { recall, remember } from "../../../web/core/storage.js";
import { STORAGE } from "./site.js";

const KEY = `${STORAGE} last seen`;
const REST_MS = 150;
/** The script's address holds its version, and another version may have other views. */
const EDITION = `${document.querySelector("script[type=module]")?.getAttribute("src")} ${language}`;

/** @type {any} It is shown only once, at the start. */
let seen = recall(KEY, null);
/** @type {unknown[]} */
let kept = [];
let timer = 0;

/** An installed app starts at the bare address. */
export function resumeAddress() {
  if (!location.hash && seen) history.replaceState(null, "", seen.address);
}

export function lastSeen(/** @type {string} */ path) {
  const { edition, campaign, timeline, head, recent, latest } = seen ?? {};
  seen = null;
  const session = edition === EDITION && new Session(campaign, timeline, head, recent);
  return session && session.path === path ? Object.assign(session, { latest }) : undefined;
}

export function noteShown(/** @type {Session | undefined} */ session) {
  const { campaign, timeline, head, recent, latest } = session ?? {};
  const now = [campaign, timeline, head, recent];
  if (now.every((part, index) => part === kept[index])) return;
  kept = now;
  const address = `#/${campaign?.id}/${timeline?.name}/play`;
  const shown = session && { edition: EDITION, address, campaign, timeline, head, recent, latest };
  clearTimeout(timer);
  timer = setTimeout(remember, REST_MS, KEY, shown ?? null);
}
