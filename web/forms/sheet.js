// A list that is pasted or picked, and read by the server. Reading it writes nothing. What the list
// leaves in doubt comes back as questions, each with its likely answer already chosen.

import { explain, Refusal, request } from "../core/api.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, disclosure, field, pile, select } from "../core/widgets.js";
import { spoilersShown, spoilerWarning } from "./spoilers.js";

/** @import { SheetQuestion, SheetReading } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Errand } from "./corrections.js" */
/** @typedef {{ text: string, answers: Record<string, string> }} ListDraft */

/** Where a list is typed, pasted or picked. What is pasted or picked is read at once. */
export class SheetBox {
  #asking = false;
  #trouble = "";
  /** @type {SheetQuestion[]} */
  #questions = [];
  /** @type {Blob | null} */
  #file = null;
  #sent = 0;
  #answered = 0;

  /**
   * @param {Errand} errand
   * @param {ListDraft} draft
   * @param {(sheet: SheetReading) => void} take
   */
  constructor({ session, at }, draft, take) {
    this.session = session;
    this.at = at;
    this.draft = draft;
    this.take = take;
  }

  /** A picked file is not kept over a reload, and "Start afresh" empties the text. */
  get #hasList() {
    return this.#file !== null || this.draft.text.trim() !== "";
  }

  /** Whether the questions are showing in place of the list. */
  get asking() {
    return this.#asking && this.#hasList;
  }

  /** Reads the list, or accepts the answers that are showing. */
  async read() {
    // An answer that is still on its way may bring questions that nobody has seen.
    if (this.asking && this.#answered < this.#sent) return;
    const sheet = await this.#send(this.asking);
    if (!sheet) return;
    this.#asking = false;
    this.take(sheet);
  }

  /** @type {(guess: boolean) => Promise<SheetReading | undefined>} */
  async #send(guess) {
    const number = ++this.#sent;
    const query = new URLSearchParams({ at: `${this.at}`, guess: `${guess}` });
    for (const [id, option] of Object.entries(this.draft.answers))
      query.append("answer", `${id}:${option}`);
    try {
      /** @type {SheetReading} */
      const sheet = await request("POST", `${this.session.path}/sheets?${query}`, {
        body: this.#file ?? new Blob([this.draft.text]),
        headers: { "Content-Type": "text/plain" },
      });
      if (number !== this.#sent) return;
      this.#trouble = "";
      this.#questions = sheet.questions;
      return sheet;
    } catch (error) {
      if (number !== this.#sent) return;
      const problem = error instanceof Refusal ? error.problem : null;
      this.#questions = problem?.questions ?? this.#questions;
      const isQuestion = this.#questions.some(({ text }) => text === problem?.detail);
      this.#trouble = isQuestion ? "" : explain(error);
      this.#asking ||= isQuestion;
    } finally {
      this.#answered = Math.max(this.#answered, number);
    }
  }

  /** @type {(question: SheetQuestion) => Drawn} */
  #question({ id, text, options, likely, answer }) {
    const ids = options.map((option) => option.id);
    const given = this.draft.answers[id];
    const chosen = given && ids.includes(given) ? given : (answer ?? likely);
    const offered = options.filter(
      (one) => !one.spoiler || spoilersShown(this.session) || [likely, chosen].includes(one.id),
    );
    const choose = (/** @type {string} */ option) => {
      this.draft.answers[id] = option;
      return this.#send(false);
    };
    return h("div", { key: id }, field(text, select(offered, chosen, choose)));
  }

  /** Those that need no answer are folded away. One that was changed stays in sight. */
  #questionList() {
    const needed = this.#questions.filter((one) => !one.answer || one.id in this.draft.answers);
    const settled = this.#questions.filter((one) => !needed.includes(one));
    const show = (/** @type {SheetQuestion[]} */ some) => some.map((one) => this.#question(one));
    const hides = this.#questions.some(({ options }) => options.some(({ spoiler }) => spoiler));
    return [
      h("div.stack.questions", show(needed)),
      h(
        "div.questions",
        pile(t("Columns and other choices"), settled, show),
        hides && spoilerWarning(this.session),
      ),
    ];
  }

  #alert = () => h("div", { role: "alert" }, this.#trouble && h("p.error", this.#trouble));

  /** The label of the dialog's main button, while the list is unread. */
  get confirm() {
    return this.asking ? t("Accept these answers") : t("Read the list");
  }

  /** @type {(toTheList: () => unknown) => Child} */
  questionsView(toTheList) {
    const back = () => {
      this.#asking = false;
      toTheList();
    };
    return [
      h(
        "div.focus",
        h("p", t("The likely answers are chosen. Change any that is wrong.")),
        button(t("Change the list"), back, { "data-once": true }),
      ),
      this.#alert(),
      this.#questionList(),
    ];
  }

  reviewButton() {
    const review = () => this.#send(false).then(() => (this.#asking = true));
    return this.#hasList && button(t("Change how the list is read"), review, { "data-once": true });
  }

  /** @type {(label: string, example: string) => Child} */
  view(label, example) {
    const typed = (/** @type {InputEvent & { target: HTMLTextAreaElement }} */ event) => {
      const whole = !this.draft.text.trim() && event.inputType === "insertFromPaste";
      if (whole) this.draft.answers = {};
      this.draft.text = event.target.value;
      this.#file = null;
      this.#asking = false;
      this.#trouble = "";
      return whole && this.read();
    };
    /** It is copied, so that the same file can be mended and picked again. */
    const picked = async (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      if (!target.files?.[0]) return;
      this.#file = new Blob([await target.files[0].arrayBuffer()]);
      Object.assign(this.draft, { text: "", answers: {} });
      target.value = "";
      await this.read();
    };
    return [
      field(
        label,
        h("textarea", {
          value: this.draft.text,
          oninput: typed,
          rows: 7,
          placeholder: example,
          autofocus: true,
          spellcheck: "false",
          autocapitalize: "off",
        }),
      ),
      this.#alert(),
      this.#trouble && this.#questions.length > 0 && this.reviewButton(),
      field(t("Or pick a saved list or workbook"), h("input", { type: "file", onchange: picked })),
    ];
  }
}

export const howItWasRead = (/** @type {{ text: string, reading: string }[]} */ lines) =>
  lines.length > 0 &&
  disclosure(
    t("How each line was read"),
    h(
      "ul.readings",
      lines.map(({ text, reading }) => h("li", h("q", text), h("span", reading))),
    ),
  );
