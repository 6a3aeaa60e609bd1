// A dialog that runs a simulation, shows its figures as they come, and cancels it when closed.

import { explain, post, Refusal, request } from "../core/api.js";
import { openDialog } from "../core/dialogs.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/language.js";
import { loading } from "../core/widgets.js";
import { Asking } from "./asking.js";

/** @import { Simulation } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */
/** @typedef {Asking<Simulation, Simulation>} Running */
/**
 * @typedef {object} Trial
 * @property {object} asked the request's body
 * @property {(running: Running) => Child} show
 * @property {(rule: string | undefined) => Child} [instead] what is offered if it is refused
 */

/**
 * `prepare` gives what to simulate, or else a sentence that says why there is nothing to.
 * @type {(session: Session, title: string, prepare: () => Promise<Trial | string>) => Promise<void>}
 */
export async function openSimulation(session, title, prepare) {
  /** @type {() => Child} */
  let body = loading;
  /** @type {Element | undefined} */
  let shown;
  const isOpen = () => Boolean(shown?.isConnected);
  const notice = (/** @type {string} */ words) => h("p", { role: "alert" }, words);
  let isRunning = () => true;
  openDialog({
    title,
    confirm: () => (isRunning() ? t("Cancel") : t("OK")),
    body: () => h("div.stack", { after: (one) => (shown = one) }, body()),
  });

  /** @type {Trial | string} */
  let trial = "";
  try {
    trial = await prepare();
    if (typeof trial === "string") {
      const words = trial;
      [body, isRunning] = [() => notice(words), () => false];
      return;
    }
    const { asked, show } = trial;
    const { id } = await post(`${session.path}/simulations`, asked);
    const path = `${session.path}/simulations/${id}`;
    /** @type {Running} */
    const running = new Asking(path, () => {
      // Nobody is left to read it. If this fails, the simulation merely runs to its end.
      if (!isOpen()) request("DELETE", path).catch(() => {});
      return isOpen();
    });
    body = () => (running.failure ? notice(running.failure) : show(running));
    isRunning = () => !running.answer && !running.failure;
  } catch (error) {
    const rule = error instanceof Refusal ? (error.problem.rule ?? undefined) : undefined;
    const instead = typeof trial === "string" ? undefined : trial.instead;
    body = () => [notice(explain(error)), instead?.(rule)];
    isRunning = () => false;
  } finally {
    redraw();
  }
}
