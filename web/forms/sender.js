// Sends the moves that are tapped on the Play screen, so that each answers a question that its
// player had time to see.

import { openDialog } from "../core/dialogs.js";
import { h, redraw } from "../core/dom.js";
import { t } from "../core/language.js";
import { attempt, notify } from "../core/notices.js";
import { answered, REPEAT_MS } from "../core/taps.js";

/** @import { Command, PadKey } from "#api" */
/** @import { Session } from "../core/session.js" */

export class Sender {
  /** @type {PadKey[]} tapped and not saved yet */
  #cards = [];
  #session;
  #hash;
  #wasBusy = false;
  #othersPlayedAt = Number.NEGATIVE_INFINITY;

  constructor(/** @type {Session} */ session) {
    this.#session = session;
    this.#hash = session.head.hash;
  }

  /** Whether this key, or with none any key, has been tapped and is not saved yet. */
  isWaiting(/** @type {PadKey | undefined} */ key = undefined) {
    return this.#cards.some(({ id }) => !key || id === key.id);
  }

  /** To be called as the screen is drawn, which is when a new question can first be seen. */
  watch() {
    const { head, busy } = this.#session;
    if (head.hash !== this.#hash && !this.#wasBusy) this.#othersPlayedAt = performance.now();
    this.#hash = head.hash;
    this.#wasBusy = busy;
  }

  #overtaken() {
    const tooSoon = performance.now() - this.#othersPlayedAt < REPEAT_MS;
    if (tooSoon) notify(t("Someone else played first, so this was not saved."));
    return tooSoon;
  }

  /** @type {(route: "commands" | "undo" | "redo", body: object) => Promise<void>} */
  async #write(route, body) {
    this.#wasBusy = true;
    notify("");
    await this.#session.write(route, body).finally(answered);
  }

  /** @type {(route: "commands" | "undo" | "redo", body?: object) => Promise<void>} */
  async send(route, body = {}) {
    if (this.#session.busy || this.#overtaken()) return;
    await attempt(() => this.#write(route, body));
  }

  /**
   * For a move that wastes or destroys something. The answer holds only for the position asked in.
   * @type {(command: Command, label: string, warning: string) => void}
   */
  askFirst(command, label, warning) {
    if (this.#overtaken()) return;
    const { hash } = this.#session.head;
    const stale = () => hash !== this.#session.head.hash && !this.#session.busy;
    openDialog({
      title: t("Are you sure?"),
      confirm: label,
      ready: () => !stale(),
      body: () =>
        h("p", stale() ? t("Someone else played first, so this was not saved.") : warning),
      submit: () => this.#write("commands", { command }),
    });
  }

  /**
   * Keys may be tapped faster than they are saved, so each sends the command that it has when its
   * turn comes. One that fails takes the rest with it.
   */
  async report(/** @type {PadKey} */ card) {
    if (this.#cards.at(-1)?.id === card.id || this.#overtaken()) return;
    if (this.#cards.length > 0) return void this.#cards.push(card);
    if (this.#session.busy) return;
    this.#cards = [card];
    await attempt(async () => {
      for (; this.#cards.length > 0; this.#cards.shift()) {
        const keys = this.#session.head.moves.pad?.keys;
        const command = keys?.find(({ id }) => id === this.#cards[0].id)?.command;
        const cards = this.#cards.map(({ label }) => label).join(", ");
        if (!command) return notify(t("Not recorded: {cards}.", { cards }));
        await this.#write("commands", { command });
        redraw();
      }
    });
    this.#cards = [];
  }
}
