// Server-sent events over fetch, which can carry a token where EventSource cannot.

import { isPassing, pause, send } from "./api.js";

/**
 * @typedef {object} Follower
 * @property {() => string} path where to resume
 * @property {(data: any, name?: string) => void} onevent
 * @property {(connected: boolean) => void} onconnection
 * @property {(error: unknown) => void} onrefusal
 */

/** The server speaks every 15 seconds, so a longer silence is a dead line. */
const SILENCE_MS = 35_000;

/**
 * Follows a stream until told to stop, and reconnects whenever it drops.
 * @type {(follower: Follower, stop: AbortSignal) => Promise<void>}
 */
export async function follow(follower, stop) {
  let line = new AbortController();
  const hangUp = () => line.abort();
  stop.addEventListener("abort", hangUp);
  // A browser has six connections to a host, so a tab in the background gives its own up.
  document.addEventListener("visibilitychange", () => document.hidden && hangUp(), {
    signal: stop,
  });

  for (let failures = 0; !stop.aborted; failures++) {
    if (document.hidden) {
      await new Promise((wake) => {
        document.addEventListener("visibilitychange", wake, { once: true });
      });
      failures = 0;
      continue;
    }
    line = new AbortController();
    let watchdog = setTimeout(hangUp, SILENCE_MS);
    try {
      const response = await send("GET", follower.path(), { signal: line.signal });
      // An answer that came over no network has no address.
      if (response.url) addEventListener("offline", hangUp, { signal: line.signal });
      follower.onconnection(true);
      failures = 0;
      for await (const { data, name } of messages(response)) {
        clearTimeout(watchdog);
        watchdog = setTimeout(hangUp, SILENCE_MS);
        if (data) follower.onevent(JSON.parse(data), name);
      }
    } catch (error) {
      if (!isPassing(error)) return follower.onrefusal(error);
    } finally {
      clearTimeout(watchdog);
    }
    if (document.hidden) continue;
    follower.onconnection(false);
    await pause(Math.min(500 * 2 ** failures, 5000));
  }
}

/** Each event's data and name. A comment has neither. */
async function* messages(/** @type {Response} */ response) {
  const reader = response.body?.pipeThrough(new TextDecoderStream()).getReader();
  let rest = "";
  for (let chunk = await reader?.read(); chunk?.value; chunk = await reader?.read()) {
    const blocks = (rest + chunk.value).split(/\r?\n\r?\n/);
    rest = blocks.pop() ?? "";
    for (const block of blocks) {
      // A pattern's "." and "$" would also stop at U+2028, which JSON may hold as it is.
      const lines = block.split("\n");
      const field = (/** @type {string} */ start) =>
        lines
          .find((line) => line.startsWith(start))
          ?.slice(start.length)
          .trim();
      yield { data: field("data:"), name: field("event:") };
    }
  }
}
