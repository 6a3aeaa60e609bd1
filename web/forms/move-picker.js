// Lets someone choose one of the listed moves, and fill in its parameters.

import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { percent, plain, t } from "../core/language.js";
import { recall, remember } from "../core/storage.js";
import { button, iconButton, textInput } from "../core/widgets.js";
import { paramControl, relabel, setAt, speaksForItself, whatIsMissing } from "./params.js";

/** @import { Command, ListedMove, Moves } from "#api" */
/** @import { Focus } from "../games.js" */
/** @import { Hinted } from "./params.js" */
/** @typedef {{ hash: string, id: string, command: Command }} Draft */

/** With more moves than this, the long groups fold up. */
const FEW = 16;
const SEARCHABLE = 24;

function bringUp(/** @type {{ target: HTMLDetailsElement }} */ { target }) {
  if (target.open) target.scrollIntoView({ block: "nearest" });
}

export class MovePicker {
  /** @type {Focus | null} */
  focus = null;
  /** @type {ListedMove[]} */
  #moves = [];
  /** @type {Draft | null} */
  #draft = null;
  #hash = "";
  #busy = false;
  #search = "";
  #play;
  #draftKey;
  #hint;

  /**
   * @param {(command: Command, label: string) => unknown} play
   * @param {(move: ListedMove, id: string) => Hinted} hint
   * @param {string} [timeline] where to keep a half-filled move, so that it survives a reload
   */
  constructor(play, hint, timeline) {
    this.#hint = hint;
    this.#play = play;
    this.#draftKey = timeline && `draft.${timeline}`;
  }

  /** @type {(moves: Moves, hash: string, busy?: boolean) => void} */
  show({ items }, hash, busy = false) {
    this.#moves = items;
    this.#busy = busy;
    if (hash !== this.#hash) {
      const kept = /** @type {Draft | null} */ (
        this.#draftKey ? recall(this.#draftKey, null) : null
      );
      this.#hash = hash;
      this.#search = "";
      this.#draft = kept?.hash === hash ? kept : null;
      this.focus = null;
      if (!this.#draft && items.length === 1 && !speaksForItself(items[0])) this.#fill(items[0]);
    }
    if (this.#draftKey) remember(this.#draftKey, this.#draft);
  }

  get #filling() {
    return this.#moves.find((move) => move.id === this.#draft?.id);
  }

  get isFilling() {
    return this.#filling !== undefined;
  }

  /** Changes whenever the list should be read from its top again. */
  get page() {
    return `${this.#hash} ${this.isFilling} ${this.focus?.ids}`;
  }

  toggle(/** @type {Focus} */ focus) {
    this.focus = `${this.focus?.ids}` === `${focus.ids}` ? null : focus;
    if (this.#moves.length > 1) this.#draft = null;
  }

  /** @type {(move: ListedMove, command?: Command) => void} */
  #fill(move, command = move.command) {
    this.#draft = { hash: this.#hash, id: move.id, command: structuredClone(command) };
  }

  /** @type {(move: ListedMove, command: Command) => unknown} */
  #send(move, command) {
    return this.#busy || this.#play(command, relabel(move, command));
  }

  /**
   * The move's command, aimed at what is in focus. Undefined if it cannot involve that.
   * @type {(move: ListedMove) => Command | undefined}
   */
  #aimed(move) {
    const ids = this.focus?.ids;
    if (!ids) return move.command;
    for (const param of move.params) {
      const option = "options" in param && param.options.find(({ id }) => ids.includes(id));
      if (!option) continue;
      const command = structuredClone(move.command);
      if (param.type === "pick" && !param.many) setAt(command, param.field, option.id);
      return command;
    }
    return move.subjects.some((id) => ids.includes(id)) ? move.command : undefined;
  }

  /** What the move's card or ability says. */
  #gist(/** @type {ListedMove} */ move) {
    return move.subjects.map((id) => this.#hint(move, id)).find(Boolean);
  }

  /** @type {(move: ListedMove) => Element} */
  #button(move) {
    const command = this.#aimed(move) ?? move.command;
    const [label, direct] = [relabel(move, command), speaksForItself(move, this.focus?.ids)];
    const fill = () => this.#fill(move, command);

    return h(
      "li.move",
      button(
        [
          h("span", direct ? label : `${label}…`),
          h("small", move.chance ? percent(move.chance) : this.#gist(move)),
        ],
        direct ? () => this.#send(move, command) : fill,
        { "aria-disabled": this.#busy, "data-subject": move.subjects[0] },
      ),
      direct &&
        move.params.length > 0 &&
        iconButton("adjust", t("Adjust: {move}", { move: label }), fill),
    );
  }

  /** The move that ends the turn stays within reach, and so does sending a filled-in one. */
  get #main() {
    return this.#moves.find(
      (move) => ["end", "resume"].includes(move.group) && !move.params.length,
    );
  }

  mainButton() {
    const [move, draft, main] = [this.#filling, this.#draft, this.#main];
    if (move && draft) {
      const missing = move.params.map((param) => whatIsMissing(param, draft.command)).find(Boolean);
      return button(missing || t("Confirm"), () => missing || this.#send(move, draft.command), {
        class: "primary main",
        "aria-disabled": Boolean(missing) || this.#busy,
      });
    }
    return (
      main &&
      button(main.label, () => this.#send(main, main.command), {
        class: "primary main",
        "aria-disabled": this.#busy,
      })
    );
  }

  focusChip() {
    const clear = () => (this.focus = null);
    return (
      this.focus &&
      h("div.focus", h("h3", this.focus.name), button([icon("close"), t("All moves")], clear))
    );
  }

  /** @type {(move: ListedMove, command: Command) => Element} */
  #form(move, command) {
    const hint = (/** @type {string} */ id) => this.#hint(move, id);
    const back = () => (this.#draft = null);
    // The parameters of one thing in a list, such as a character, go together.
    const parts = Map.groupBy(move.params, ({ field }) => field.split("/").slice(0, -1).join());
    return h(
      "div.stack",
      this.#moves.length > 1 &&
        h(
          "div.row.unbroken",
          iconButton("back", t("All moves"), back),
          h("h3", relabel(move, command)),
        ),
      this.#moves.length > 1 && h("p.muted", this.#gist(move)),
      [...parts].map(([path, params]) =>
        h(
          path ? "div.fields.boxed" : "div.stack",
          params.map((param) => paramControl(param, command, hint)),
        ),
      ),
    );
  }

  view() {
    if (this.#filling && this.#draft) return this.#form(this.#filling, this.#draft.command);
    const offered = this.#moves.filter((move) => move !== this.#main && this.#aimed(move));
    const found = offered.filter((move) => plain(move.label).includes(plain(this.#search)));
    const groups = [...Map.groupBy(found, (move) => move.group)];
    const crowded = found.length > FEW && groups.length > 1;
    const search = (/** @type {string} */ text) => (this.#search = text);
    return h(
      "div.groups",
      offered.filter((move) => move.group === "report").length > SEARCHABLE &&
        textInput(this.#search, search, {
          type: "search",
          placeholder: t("Find"),
          "aria-label": t("Find"),
        }),
      found.length === 0 &&
        (this.focus || this.#search) &&
        h("p.muted", t("No move involves this now.")),
      groups.map(([group, moves]) => {
        const list = h(
          "ul.moves",
          { "data-group": group },
          moves.map((move) => this.#button(move)),
        );
        const title = moves[0].group_label;
        if (group === "report" || groups.length === 1) return list;
        return crowded
          ? h(
              "details",
              { key: group, name: "moves", ontoggle: bringUp },
              h("summary", title, h("small", moves.length)),
              list,
            )
          : h("div.group", h("h3", title), list);
      }),
    );
  }
}
