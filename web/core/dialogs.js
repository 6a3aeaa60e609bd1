// Modal dialogs, one on top of another.

import { unsaved } from "./api.js";
import { h, redraw } from "./dom.js";
import { t } from "./language.js";
import { attempt, notify } from "./notices.js";
import { iconButton } from "./widgets.js";

/** @import { Child } from "./dom.js" */
/**
 * @typedef {object} Dialog
 * @property {string} title
 * @property {(close: () => void) => Child} body
 * @property {string} [look] a class
 * @property {string} [confirm] the label of the main button
 * @property {() => unknown} [submit] closes the dialog, unless it fails
 * @property {() => boolean} [ready]
 */
/** @typedef {Dialog & { id: number, busy?: boolean, error?: string, element?: HTMLDialogElement }} Open */

/** @type {Open[]} */
let stack = [];
let opened = 0;

export function openDialog(/** @type {Dialog} */ dialog) {
  stack.push({ ...dialog, id: ++opened });
  redraw();
}

export function closeDialogs() {
  for (const dialog of stack.toReversed()) close(dialog);
}

function close(/** @type {Open} */ dialog) {
  dialog.element?.close(); // which gives the focus back
  stack = stack.filter((one) => one !== dialog);
  redraw();
}

/** @type {(dialog: Open, event: SubmitEvent) => Promise<void>} */
async function submit(dialog, event) {
  event.preventDefault();
  if (dialog.busy) return;
  Object.assign(dialog, { busy: true, error: "" });
  // It may have been closed by the time that a refusal comes.
  const tell = (/** @type {string} */ error) =>
    stack.includes(dialog) ? Object.assign(dialog, { error }) : notify(error);
  await attempt(() => dialog.submit?.(), tell);
  dialog.busy = false;
  if (!dialog.error) close(dialog);
}

function view(/** @type {Open} */ dialog) {
  const dismiss = () => close(dialog);
  const show = (/** @type {HTMLDialogElement} */ element) => {
    if (dialog.element !== element) element.showModal();
    dialog.element = element;
  };
  const trouble = dialog.busy && unsaved ? t("Not saved yet. Trying again…") : dialog.error;
  const body = dialog.body(dismiss);
  const disabled = dialog.ready?.() === false;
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
      { onsubmit: (event) => submit(dialog, event) },
      h("div.dialog-head", h("h2", dialog.title), iconButton("close", t("Close"), dismiss)),
      h("div.dialog-body.stack", { tabindex: 0 }, body),
      dialog.confirm &&
        h(
          "div.dialog-foot",
          trouble ? h("p.error", { role: "alert" }, trouble) : null,
          h("button.primary", { disabled, "aria-disabled": !!dialog.busy }, dialog.confirm),
        ),
    ),
  );
}

export const dialogs = () => h("div", stack.map(view));
