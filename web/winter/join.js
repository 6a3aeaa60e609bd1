// Bringing an owner's box in: a list of its cards, and the main objectives that are already won.

import { openDialog, STAY } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, checkbox, sentences } from "../core/widgets.js";
import { draftFor } from "../forms/corrections.js";
import { howItWasRead, SheetBox } from "../forms/sheet.js";

/** @import { SheetReading, WinterApplyCommand, WinterLegacy } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @import { Errand } from "../forms/corrections.js" */
/** @typedef {{ text: string, answers: Record<string, string>, sheet: SheetReading | null, won: string[] }} Box */

const EXAMPLE = [
  t("Survivor, Influence, Attack, Search"),
  "Ana Reis, 42, 3, 2",
  t("Item, Type, Deck, Copies"),
  t("Bandage, medicine, Hospital, 3"),
  t("Crisis, Needs"),
  t("Fever, medicine"),
].join("\n");

/** @type {(box: Box, sheet: SheetReading) => import("../core/dom.js").Child} */
function cardsRead(box, { rows, notes, lines, totals }) {
  return [
    h(
      "div.focus",
      h(
        "strong",
        t("Survivors {survivors} · items {items} · crises {crises}", {
          survivors: totals.survivors ?? 0,
          items: totals.items ?? 0,
          crises: totals.crises ?? 0,
        }),
      ),
      button(t("Change the list"), () => (box.sheet = null), { "data-once": true }),
    ),
    h("p", rows.map(({ name }) => name).join(", ")),
    sentences(notes),
    howItWasRead(lines),
  ];
}

/** @type {(session: Session, box: Box) => Drawn} */
function objectivesWon(session, box) {
  /** @type {WinterLegacy | undefined} */
  const legacy = session.view("legacy");
  const open = legacy?.objectives.filter((one) => !one.won) ?? [];
  const mark = (/** @type {string} */ id) => (/** @type {boolean} */ on) =>
    (box.won = on ? [...box.won, id] : box.won.filter((one) => one !== id));
  return h(
    "fieldset.choices",
    h("legend", t("Which main objectives have you won?")),
    open.map(({ id, name }) => checkbox(name, box.won.includes(id), mark(id))),
  );
}

/** @type {(errand: Errand, title: string, joining: boolean) => void} */
function openBox(errand, title, joining) {
  const { session, save } = errand;
  const draft = draftFor(
    session,
    title,
    /** @type {Box} */ ({ text: "", answers: {}, sheet: null, won: [] }),
  );
  const box = draft.value;
  const list = new SheetBox(errand, box, (sheet) => (box.sheet = sheet));
  const unread = () => list.asking || (!box.sheet && box.text.trim() !== "");

  async function submit() {
    if (unread()) return list.read().then(() => STAY);
    const entered =
      /** @type {WinterApplyCommand | undefined} */ (box.sheet?.command)?.effects ?? [];
    const credits = box.won.map(
      (objective) => /** @type {const} */ ({ type: "credit", objective }),
    );
    return save({ type: "winter.apply", effects: [...entered, ...credits], reason: title });
  }

  function listStep() {
    if (list.asking) return list.questionsView(() => (box.sheet = null));
    if (box.sheet) return [cardsRead(box, box.sheet), list.reviewButton()];
    return list.view(t("Paste your survivors, items and crises"), EXAMPLE);
  }

  openDialog({
    title,
    confirm: () => {
      if (unread()) return list.confirm;
      return joining ? t("Join") : t("Record");
    },
    ready: () => unread() || Boolean(box.sheet) || box.won.length > 0,
    draft,
    body: () => [
      h("div.stack", listStep()),
      joining && !list.asking && objectivesWon(session, box),
    ],
    submit,
  });
}

/** @type {(errand: Errand, title: string) => void} */
export const openJoin = (errand, title) => openBox(errand, title, true);

/** @type {(errand: Errand, title: string) => void} */
export const openCards = (errand, title) => openBox(errand, title, false);
