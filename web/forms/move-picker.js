// Lets someone choose one of the listed moves, and fill in its parameters.

import { withQuery } from "../core/api.js";
import { fetched } from "../core/cache.js";
import { h, showOnce } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { t } from "../core/language.js";
import { notify } from "../core/notices.js";
import { recall, remember } from "../core/storage.js";
import { button, iconButton } from "../core/widgets.js";
import {
  changedValues,
  pendingIn,
  speaksForItself,
  unfilled,
  whatIsMissing,
  withTapped,
} from "./filling.js";
import { explaining, explanations, moveGroups } from "./move-list.js";
import { paramControl } from "./params.js";
import { ReportPad } from "./report-pad.js";

/** @import { Command, FilledMove, ListedMove, Moves } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @import { Focus, Game } from "../games.js" */
/** @import { Sender } from "./sender.js" */
/**
 * @typedef {object} Setting
 * @property {Session} session
 * @property {Game<any, any>} game
 * @property {Sender} [sender] on the Play screen, where a half-filled move also survives a reload
 * @property {(move: ListedMove) => { name: string, open: () => void } | undefined} ownForm for moves that
 *   share a form of their own
 */
/** @typedef {{ hash: string, id: string, command: Command }} Draft */

export class MovePicker {
  /** @type {Focus | null} */
  focus = null;
  /** @type {ListedMove[]} */
  #moves = [];
  /** @type {Draft | null} */
  #draft = null;
  /** @type {{ name: string, open: () => void }[]} */
  #forms = [];
  #hash = "";
  #position = 0;
  #alone = false;
  #busy = false;
  #sender;
  #reports;
  #ownForm;
  #play;
  #draftKey;
  #session;
  #game;

  /**
   * @param {(command: Command, label: string) => unknown} play
   * @param {Setting} setting
   */
  constructor(play, { session, game, sender, ownForm }) {
    this.#play = play;
    this.#session = session;
    this.#game = game;
    this.#draftKey = sender && `draft.${session.path}`;
    this.#sender = sender;
    this.#ownForm = ownForm;
    this.#reports = new ReportPad(play, sender);
  }

  /** @type {(moves: Moves, at: { position: number, hash: string }, busy?: boolean) => void} */
  show({ items, pad }, { position, hash }, busy = false) {
    const forms = items.flatMap((move) => this.#ownForm(move) ?? []);
    this.#forms = [...new Map(forms.map((form) => [form.name, form])).values()];
    this.#moves = items.filter((move) => move.group !== "report" && !this.#ownForm(move));
    this.#alone = items.length === 1;
    this.#busy = busy;
    this.#position = position;
    if (hash !== this.#hash) {
      const kept = /** @type {Draft | null} */ (
        this.#draftKey ? recall(this.#draftKey, null) : null
      );
      this.#hash = hash;
      this.#reports.show(pad?.keys.filter(({ command }) => command) ?? []);
      this.#draft = kept?.hash === hash ? kept : null;
      this.focus = null;
      const [only] = this.#alone ? this.#moves : [];
      if (!this.#draft && only && !speaksForItself(only)) this.#fill(only);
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
    if (this.isFilling) return `${this.#hash} form`;
    return `${this.#reports.run ?? this.#hash} ${this.focus?.ids}`;
  }

  /** What the open form has picked or spread so far. */
  get pending() {
    return this.#filling && this.#draft ? pendingIn(this.#filling, this.#draft.command) : undefined;
  }

  /** A tap on the board fills in the form that is open, or else narrows the moves down. */
  tap(/** @type {Focus} */ focus) {
    const [move, draft] = [this.#filling, this.#draft];
    if (!move || !draft) {
      this.focus = `${this.focus?.ids}` === `${focus.ids}` ? null : focus;
      return;
    }
    const filled = withTapped(move, draft.command, focus.ids);
    if (filled) draft.command = filled;
    else notify(t("{name} is not among this move's choices.", { name: focus.name }));
    // Only what a form holds is marked on the board, but a spread has a row for every place.
    this.focus = filled && move.params.some(({ type }) => type === "distribute") ? focus : null;
  }

  /** @type {(move: ListedMove, command?: Command) => void} */
  #fill(move, command = this.#start(move)) {
    this.#draft = { hash: this.#hash, id: move.id, command: structuredClone(command) };
    this.focus = null;
  }

  #start(/** @type {ListedMove} */ move) {
    const suggested = this.#sender && this.#game.suggest(this.#session, move);
    return suggested || unfilled(move);
  }

  /**
   * The server's words for a move as it is filled in. Undefined until they have come.
   * @type {(move: ListedMove, command: Command) => Omit<FilledMove, "command"> | undefined}
   */
  #worded(move, command) {
    const values = changedValues(move, command);
    if (Object.keys(values).length === 0) return move;
    const query = { at: this.#position, params: JSON.stringify(values) };
    return fetched(withQuery(`${this.#session.path}/moves/${move.id}`, query));
  }

  /** @type {(move: ListedMove, command: Command) => unknown} */
  #send(move, command) {
    if (this.#busy) return;
    // A listed warning holds however the move is filled in, so a quick tap need not wait for words.
    const { label, warning = move.warning } = this.#worded(move, command) ?? {
      label: t("Confirm"),
    };
    if (warning && this.#sender) return this.#sender.askFirst(command, label, warning);
    return this.#play(command, label);
  }

  /**
   * The move's command, aimed at what is in focus. Undefined if it cannot involve that.
   * @type {(move: ListedMove) => Command | undefined}
   */
  #aimed(move) {
    const ids = this.focus?.ids;
    const command = this.#start(move);
    if (!ids) return command;
    const involved = move.subjects.some((id) => ids.includes(id));
    return withTapped(move, command, ids) ?? (involved ? command : undefined);
  }

  /** What the move's card or ability says. */
  #gist(/** @type {ListedMove} */ move) {
    // A form for several things, such as characters, has no one gist.
    if (move.params.some(({ field }) => field.includes("/"))) return undefined;
    const ids = move.subjects.length > 0 ? move.subjects : [""];
    return ids.map((id) => this.#game.hint(this.#session, move, id)).find(Boolean);
  }

  /** @type {(move: ListedMove, help?: string | null) => Drawn} */
  #button(move, help) {
    const command = this.#aimed(move) ?? move.command;
    const direct = speaksForItself(move, this.focus?.ids);
    // Until something is tapped, a form's button has the listed words, and trails off.
    const words = this.focus || direct ? this.#worded(move, command) : move;
    const label = words?.label ?? `${move.group_label}…`;
    const fill = () => this.#fill(move, command);
    const gist = help ? undefined : this.#gist(move);
    const isTold = gist && explaining() && move.help?.toLowerCase().includes(gist.toLowerCase());
    const [card] = move.subjects.flatMap((id) => this.#game.symbol(this.#session, id) ?? []);

    return h(
      "li.move",
      button(
        [
          h("span", card, direct ? label : label.replace(/(: ?)?…?$/, "…")),
          h("small", { "aria-hidden": true }, help ? words?.help : !isTold && gist),
        ],
        direct && words ? () => this.#send(move, command) : fill,
        { "aria-disabled": this.#busy, "data-once": true, title: words?.help ?? gist },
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
      const missing = whatIsMissing(move, draft.command);
      return button(missing || t("Confirm"), () => missing || this.#send(move, draft.command), {
        class: "primary main",
        "data-once": true,
        "aria-disabled": Boolean(missing) || this.#busy,
      });
    }
    return (
      main &&
      button(main.label, () => this.#send(main, main.command), {
        class: "primary main",
        "data-once": true,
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

  /** @type {(move: ListedMove, command: Command) => Drawn} */
  #form(move, command) {
    const describe = (/** @type {string} */ id) => ({
      hint: this.#game.hint(this.#session, move, id),
      symbol: this.#game.symbol(this.#session, id),
      tapped: Boolean(this.focus?.ids.includes(id)),
    });
    const back = () => (this.#draft = null);
    const isWhole = !whatIsMissing(move, command);
    const hasFigures = move.params.some(({ type }) => type === "number");
    // A figure that is out of range makes no sentence.
    const words = isWhole || !hasFigures ? this.#worded(move, command) : undefined;
    const reason = isWhole && words?.reason;
    // The parameters of one thing in a list, such as a character, go together.
    const parts = Map.groupBy(move.params, ({ field }) => field.split("/").slice(0, -1).join());
    return h(
      "div.stack.tried",
      !this.#alone &&
        h(
          "div.row.unbroken",
          iconButton("back", t("All moves"), back),
          h("h3", { "aria-live": "polite" }, words?.label ?? "…"),
        ),
      h("small", words?.help ?? this.#gist(move) ?? move.help),
      [...parts].map(([path, params]) =>
        h(
          path ? "div.fields.boxed" : "div.stack",
          params.map((param) =>
            paramControl(param, command, describe, words?.field === param.field && reason),
          ),
        ),
      ),
      reason && !words.field && h("p.error", { role: "status", after: showOnce }, reason),
    );
  }

  view() {
    if (this.#filling && this.#draft) return this.#form(this.#filling, this.#draft.command);
    const offered = this.#moves.filter((move) => move !== this.#main && this.#aimed(move));
    const reports = this.#reports.view(this.focus);
    return h(
      "div.groups",
      reports,
      !this.focus &&
        this.#forms.map(({ name, open }) =>
          button(name, open, { class: !reports && "primary", "data-once": true }),
        ),
      this.focus &&
        !reports &&
        offered.length === 0 &&
        h("p.muted", t("No move involves this now.")),
      moveGroups(offered, (move, help) => this.#button(move, help), !reports),
    );
  }

  /** The small print under the list. */
  explanations(/** @type {Moves} */ moves) {
    return !this.isFilling && !this.focus && explanations(moves, this.#main);
  }
}
