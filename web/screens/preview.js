// What a write would do, asked before it is made, and again whenever someone else plays.

import { isPassing, Refusal, request } from "../core/api.js";
import { fetched } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { attempt } from "../core/notices.js";
import { go } from "../core/route.js";
import { button, field, select } from "../core/widgets.js";
import { shortList } from "./differences.js";

/** @import { Amendment, Told } from "#api" */
/** @import { Session } from "../core/session.js" */

let made = 0;

export const reachesFinishedGame = (/** @type {Refusal | undefined} */ refusal) =>
  Boolean(refusal?.problem.rule?.endsWith(".finished-game"));

const ON_CONFLICT = [
  { id: "refuse", name: t("Change nothing") },
  { id: "skip", name: t("Leave that entry out") },
  { id: "stop", name: t("Keep only what came before it") },
];

export const conflictChoice = (/** @type {{ on_conflict: string }} */ form) =>
  field(
    t("If a later entry no longer fits"),
    select(ON_CONFLICT, form.on_conflict, (id) => (form.on_conflict = id)),
  );

/**
 * Those of the `later` moves that an amendment or an adoption does not keep.
 * @type {(outcome: Omit<Amendment, "changed">, later: Told[]) => Told[]}
 */
export function leftOut({ skipped = [], stopped_at, unfinished }, later) {
  const from = (!unfinished && stopped_at) || Infinity;
  const isLeftOut = (/** @type {Told} */ { position }) =>
    position >= from || skipped.some(({ origin }) => origin === position);
  return later.filter((told) => !told.jump && told.command !== "resume" && isLeftOut(told));
}

/**
 * After a write that could not be previewed to its end: the moves that it did not keep.
 * @type {(session: Session, moves: { text: string }[]) => void}
 */
export function reportLeftOut(session, moves) {
  if (moves.length === 0) return;
  const { hash } = session.head;
  const takeBack = (/** @type {() => void} */ close) =>
    attempt(async () => {
      await session.write("undo", {}, hash);
      close();
      go({ screen: "history" });
    });
  openDialog({
    title: t("{count} {count|move was|moves were} left out", { count: moves.length }),
    confirm: t("Keep it so"),
    body: (close) => [
      h("div.error", h("p", t("These no longer fitted:")), shortList(moves)),
      h(
        "p",
        button(t("Undo the change"), () => takeBack(close), { "data-once": true }),
      ),
    ],
  });
}

/** @template Answer */
export class Preview {
  #id = ++made;
  #session;
  #route;
  /** The head on which the first preview was made, and the one that is on show. */
  #first = "";
  #shown = "";
  /** The write itself moves the head, and that calls for no new preview. */
  #confirmed = false;

  /**
   * @param {Session} session
   * @param {"amendments" | "adoptions" | "carries"} route
   */
  constructor(session, route) {
    this.#session = session;
    this.#route = route;
  }

  /**
   * The dry run of a request on the newest head. Neither field is there until it has come.
   * @type {(body: object, dependsOn?: string) => { answer?: Answer, refusal?: Refusal }}
   */
  of(body, dependsOn = "") {
    const hash = this.#confirmed ? this.#shown : this.#session.head.hash;
    this.#first ||= hash;
    this.#shown = hash;
    const question = JSON.stringify(["preview", this.#id, hash, dependsOn, body]);
    return fetched(question, () => this.#ask(body, hash)) ?? {};
  }

  /** @type {(body: object, hash: string) => Promise<object>} */
  async #ask(body, hash) {
    const path = `${this.#session.path}/${this.#route}?dry_run=true`;
    try {
      return {
        answer: await request("POST", path, { body, headers: { "If-Match": `"${hash}"` } }),
      };
    } catch (error) {
      if (isPassing(error) || !(error instanceof Refusal)) throw error;
      if (error.problem.status !== 412) return { refusal: error };
      await this.#session.catchUp();
      return {};
    }
  }

  heading() {
    const renewed = this.#shown !== this.#first;
    return [
      h("h3", t("What would change")),
      renewed &&
        h("p.warning", { role: "status" }, t("Someone has played, so this is a new preview.")),
    ];
  }

  /**
   * Writes on the head that was previewed, or not at all.
   * @type {(body: object) => Promise<Answer>}
   */
  async confirm(body) {
    this.#confirmed = true;
    try {
      return /** @type {Answer} */ (await this.#session.write(this.#route, body, this.#shown));
    } catch (error) {
      this.#confirmed = false;
      // A write that met an unseen card and was then refused has left an entry of its own.
      await this.#session.catchUp().catch(() => {});
      throw error;
    }
  }
}
