// Only one tab has the ledger.

import { STORAGE } from "./site.js";
import { showOtherTab } from "./status.js";

/** A page that is reloaded lets go of the ledger a moment after the new one has asked for it. */
const PATIENCE_MS = 700;

/** Waits until this tab has the ledger. `stop` is called if another takes it away. */
export function takeTheLedger(/** @type {() => void} */ stop) {
  return new Promise((resolve) => {
    const waiting = new AbortController();
    let isHeld = false;
    const hold = () => {
      isHeld = true;
      clearTimeout(telling);
      resolve(undefined);
      return new Promise(() => {});
    };
    function lost() {
      if (!isHeld) return;
      stop();
      showOtherTab(() => location.reload());
    }
    function takeOver() {
      waiting.abort();
      navigator.locks.request(STORAGE, { steal: true }, hold).catch(lost);
    }
    const telling = setTimeout(showOtherTab, PATIENCE_MS, takeOver);
    navigator.locks.request(STORAGE, { signal: waiting.signal }, hold).catch(lost);
  });
}
