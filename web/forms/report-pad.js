// The cards or faces that may have come up at a table, likeliest first. While they come from one
// deck they keep their places, so that nothing slides under a quick finger.

import { h } from "../core/dom.js";
import { percent, plain, t } from "../core/language.js";
import { button, textInput } from "../core/widgets.js";

/** @import { Command, PadKey } from "#api" */
/** @import { Focus } from "../games.js" */
/** @import { Sender } from "./sender.js" */

const SEARCHABLE = 24;

export class ReportPad {
  /** @type {PadKey[]} as they were first listed */
  #places = [];
  /** @type {Map<string, PadKey>} those that can still come */
  #possible = new Map();
  #runs = 0;
  #search = "";
  #play;
  #sender;

  /**
   * @param {(command: Command, label: string) => unknown} play
   * @param {Sender} [sender] takes taps faster than they are saved
   */
  constructor(play, sender) {
    this.#play = play;
    this.#sender = sender;
  }

  /** The same for as long as the cards keep their places. */
  get run() {
    return this.#places.length > 0 ? this.#runs : undefined;
  }

  show(/** @type {PadKey[]} */ reports) {
    const placed = new Set(this.#places.map(({ id }) => id));
    this.#possible = new Map(reports.map((key) => [key.id, key]));
    this.#search = "";
    const sameDeck = reports.every((key) => placed.has(key.id));
    // A few cards left in a long list would be hard to find.
    if (sameDeck && reports.length * 2 >= placed.size) return;
    this.#places = reports;
    this.#runs++;
  }

  #key(/** @type {PadKey} */ first) {
    const now = () => this.#possible.get(first.id);
    const [name, chance] = [first.label, now()?.chance];
    const tap = () =>
      this.#sender
        ? this.#sender.report(first)
        : this.#play(/** @type {Command} */ (now()?.command), name);
    return h(
      "li.move",
      button([h("span", name), h("small", chance && percent(chance))], tap, {
        class: this.#sender?.isWaiting(first) && "waiting",
        disabled: !now(),
        "data-once": true,
        "data-subject": first.subjects[0],
      }),
    );
  }

  view(/** @type {Focus | null} */ focus) {
    const inFocus = this.#places.filter(
      ({ subjects }) => !focus || subjects.some((id) => focus.ids.includes(id)),
    );
    if (inFocus.length === 0) return null;
    const found = inFocus.filter(({ label }) => plain(label).includes(plain(this.#search)));
    return [
      inFocus.length > SEARCHABLE &&
        textInput(this.#search, (text) => (this.#search = text), {
          type: "search",
          placeholder: t("Find"),
          "aria-label": t("Find"),
        }),
      h(
        "ul.moves",
        { "data-group": "report" },
        found.map((key) => this.#key(key)),
      ),
      found.length === 0 && h("p.muted", t("Nothing matches.")),
    ];
  }
}
