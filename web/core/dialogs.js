// Modal dialogs, one on top of another.

import { hasUnsaved, Refusal } from "./api.js";
import { h, redraw } from "./dom.js";
import { noteOpen } from "./drafts.js";
import { markFaults, revealFaults } from "./faults.js";
import { t } from "./language.js";
import { attempt, notify } from "./notices.js";
import { answered } from "./taps.js";
import { button, iconButton } from "./widgets.js";

/** @import { Child } from "./dom.js" */
/** @import { Draft } from "./drafts.js" */
/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {(close: () => void) => Child} body
 * @property {string} [look] a class
 * @property {string | (() => string | false)} [confirm] the label of the main button
 * @property {() => unknown} [submit] closes the dialog, unless it fails or gives `STAY`
 * @property {() => boolean} [ready]
 * @property {() => boolean} [outdated] closes the dialog, once what it tells of is no longer so
 * @property {() => unknown} [page] changes when the body should be read from its top
 * @property {Draft<any>} [draft] kept until the dialog is submitted
 */
/**
 * @typedef {object} Showing
 * @property {number} id
 * @property {boolean} [busy]
 * @property {boolean} [tried] whether wrong fields are marked
 * @property {boolean} [watched]
 * @property {number} [faults]
 * @property {string} [error]
 * @property {string} [blamed] the field that the error names
 * @property {HTMLDialogElement} [element]
 */
/** @typedef {Dialog & Showing} Open */

/** What `submit` gives when the dialog has another step. */
export const STAY = Symbol("stay");
const TYPED_INTO = "input:not([type=checkbox], [type=file]), select, textarea";

/** @type {Open[]} */
let stack = [];
let opened = 0;

function restack(/** @type {Open[]} */ dialogs) {
  stack = dialogs;
  noteOpen(stack[0]?.draft?.key);
  redraw();
}

export function openDialog(/** @type {Dialog} */ dialog) {
  restack([...stack, { ...dialog, id: ++opened }]);
}

export const hasDialog = () => stack.length > 0;

export function closeDialogs() {
  for (const dialog of stack.toReversed()) close(dialog);
}

function close(/** @type {Open} */ dialog) {
  dialog.element?.close(); // which gives the focus back
  restack(stack.filter((one) => one !== dialog));
}

const blamedBy = (/** @type {Refusal} */ { problem: { field, effect } }) =>
  field ?? (effect ? `command.effects[${effect - 1}]` : "");

/** @type {(dialog: Open, event: SubmitEvent) => Promise<void>} */
async function submit(dialog, event) {
  event.preventDefault();
  if (dialog.busy) return;
  const form = /** @type {Element} */ (event.target);
  const wrong = markFaults(form);
  Object.assign(dialog, { tried: wrong.length > 0, faults: wrong.length, error: "", blamed: "" });
  if (wrong.length > 0) return revealFaults(wrong);
  dialog.busy = true;
  // It may have been closed by the time that a refusal comes.
  const tell = (/** @type {string} */ error) =>
    stack.includes(dialog) ? Object.assign(dialog, { error }) : notify(error);
  await attempt(async () => {
    try {
      if ((await dialog.submit?.()) === STAY) return;
    } catch (error) {
      if (error instanceof Refusal) dialog.blamed = blamedBy(error);
      revealFaults(markFaults(form, dialog.blamed));
      throw error;
    }
    dialog.draft?.forget();
    close(dialog);
  }, tell);
  dialog.busy = false;
  answered();
}

/** Enter sends a form of one field. In any other it goes on to the next, and then to the button. */
function enterMovesOn(/** @type {KeyboardEvent} */ event) {
  const { target, currentTarget: form } = event;
  if (event.key !== "Enter" || event.isComposing) return;
  if (!(target instanceof HTMLInputElement && form instanceof Element)) return;
  const shown = /** @type {HTMLElement[]} */ ([
    ...form.querySelectorAll(`${TYPED_INTO}, .dialog-foot button`),
  ]).filter((one) => one.checkVisibility());
  if (target.type === "file" || (shown.length <= 2 && shown[0] === target)) return;
  event.preventDefault();
  shown
    .find((one) => target.compareDocumentPosition(one) & Node.DOCUMENT_POSITION_FOLLOWING)
    ?.focus();
}

function trouble(/** @type {Open} */ dialog) {
  if (dialog.busy && hasUnsaved()) return t("Not saved yet. Trying again…");
  if (dialog.faults) return t("Marked fields to mend: {count}", { count: dialog.faults });
  return dialog.error;
}

/** @type {(dialog: Open, form: Element) => void} */
function recount(dialog, form) {
  if (dialog.blamed) markFaults(form, dialog.blamed);
  const faults = dialog.tried ? markFaults(form).length : 0;
  if (faults !== (dialog.faults ?? 0)) redraw();
  dialog.faults = faults;
}

/**
 * An edit starts the draft, and takes away a refusal that it may have mended. The control's own
 * handler redraws: one from here would put a checkbox back between its click and its change.
 * @type {(dialog: Open, body: HTMLElement) => void}
 */
function watchEdits(dialog, body) {
  if (dialog.watched) return;
  dialog.watched = true;
  const edited = (/** @type {Event} */ { type, target }) => {
    if (type === "click" && !(/** @type {Element} */ (target).closest("button, .map"))) return;
    dialog.error = dialog.blamed = "";
    if (dialog.draft) dialog.draft.touched = true;
  };
  for (const type of ["input", "click"]) body.addEventListener(type, edited, { capture: true });
}

const keptNotice = (/** @type {Draft<object>} */ draft) =>
  h(
    "p.kept",
    h("small", t("As you left it.")),
    button(t("Start afresh"), () => draft.startAfresh(), { "data-once": true }),
  );

function view(/** @type {Open} */ dialog) {
  const { draft } = dialog;
  const dismiss = () => close(dialog);
  const show = (/** @type {HTMLDialogElement} */ element) => {
    if (dialog.element !== element) element.showModal();
    dialog.element = element;
  };
  const body = dialog.body(dismiss);
  const confirm = typeof dialog.confirm === "function" ? dialog.confirm() : dialog.confirm;
  const disabled = dialog.ready?.() === false;
  draft?.keep();
  return h(
    "dialog",
    {
      key: dialog.id,
      class: dialog.look,
      "aria-label": dialog.title,
      after: show,
      oncancel: dismiss,
    },
    h(
      "form",
      {
        novalidate: true,
        class: dialog.tried && "tried",
        onsubmit: (event) => submit(dialog, event),
        onkeydown: enterMovesOn,
        after: (form) => recount(dialog, form),
      },
      h(
        "div.dialog-head",
        h("h2", dialog.title),
        iconButton("close", t("Close"), dismiss, { "data-once": true }),
      ),
      h(
        "div.dialog-body.stack",
        { key: `${dialog.page?.()}`, tabindex: 0, after: (element) => watchEdits(dialog, element) },
        draft?.restored && keptNotice(draft),
        body,
      ),
      confirm &&
        h(
          "div.dialog-foot",
          trouble(dialog) ? h("p.error", { role: "alert" }, trouble(dialog)) : null,
          h(
            "button.primary",
            { disabled, "aria-disabled": Boolean(dialog.busy), "data-once": true },
            confirm,
          ),
        ),
    ),
  );
}

export function dialogs() {
  for (const dialog of stack.filter((one) => one.outdated?.())) close(dialog);
  return h("div", stack.map(view));
}
