// Asking for something that takes a while: the server answers 202 until it is done.

import { explain, isPassing, pause, send } from "../core/api.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/language.js";

const POLL_MS = 600;
const RETRY_MS = 3000;
/** With nothing done for this long, there may be no worker. */
const STALLED_MS = 30_000;

/** @template Partial, Whole */
export class Asking {
  /** @type {Partial | undefined} */
  sofar;
  /** @type {Whole | undefined} */
  answer;
  failure = "";
  began = Date.now();

  /** It asks again for as long as the answer is `wanted`. */
  constructor(/** @type {string} */ path, /** @type {() => boolean} */ wanted) {
    this.#ask(path, wanted);
  }

  /** @type {(path: string, wanted: () => boolean) => Promise<void>} */
  async #ask(path, wanted) {
    do {
      try {
        const response = await send("GET", path);
        if (response.status === 202) this.sofar = await response.json();
        else this.answer = await response.json();
      } catch (error) {
        if (isPassing(error)) await pause(RETRY_MS);
        else this.failure = explain(error);
      }
      redraw();
      if (this.answer || this.failure) return;
      await pause(POLL_MS);
    } while (wanted());
  }
}

/** @type {(label: string, asking: Asking<{ done: number, of: number }, unknown>) => Drawn} */
export const progress = (label, { sofar, began }) =>
  h(
    "div.stack.working",
    { role: "status" },
    h("p.muted", label),
    h("progress", { "aria-label": label, max: sofar?.of ?? 1, value: sofar?.done ?? 0 }),
    !sofar?.done &&
      Date.now() - began > STALLED_MS &&
      h("small", t("Still waiting. Other jobs may be ahead, or the server may have no worker.")),
  );
