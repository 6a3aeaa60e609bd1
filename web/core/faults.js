// Fields that are wrong. A form marks all of them at once, and is not sent until they are mended.

import { h, isDrawn } from "./dom.js";
import { t } from "./language.js";

/** @typedef {string | false | null | undefined} Fault what is wrong with a field, if anything */

const CONTROLS = "input, select, textarea";

/** It shows once its form has been tried, so that nobody is scolded for a form just opened. */
export const faultLine = (/** @type {Fault} */ fault) => (fault ? h("small.fault", fault) : null);

/** @type {(value: number, range: [number, number]) => Fault} */
export const outOfRange = (value, [min, max]) =>
  !(Number.isInteger(value) && min <= value && value <= max) &&
  t("From {min} to {max}.", { min, max });

/** @type {(control: unknown) => Fault} */
export function leftEmpty(control) {
  if (!(isDrawn(control) && control.props.required)) return false;
  if (control.props.value == null || String(control.props.value).trim() !== "") return false;
  return control.tag === "select" ? t("Choose one.") : t("Fill this in.");
}

/**
 * Marks each wrong control of a form, and gives them in the order of the page. `blamed` is the
 * field that a refusal has named, such as `command.links[3]`.
 * @type {(form: Element, blamed?: string) => HTMLElement[]}
 */
export function markFaults(form, blamed = "") {
  const parts = [
    ...[...form.querySelectorAll(".fault")].map((line) => line.parentElement),
    ...[...form.querySelectorAll("[data-field]")].filter((part) =>
      blamed.startsWith(`command.${part.getAttribute("data-field")}`),
    ),
  ];
  const faulty = new Set(parts.map((part) => part?.querySelector(CONTROLS)));
  const wrong = [...form.querySelectorAll(CONTROLS)].filter(
    (control) => faulty.has(control) || control.matches(":invalid"),
  );
  for (const control of wrong) control.setAttribute("aria-invalid", "true");
  return /** @type {HTMLElement[]} */ (wrong);
}

/** Unfolds whatever hides them, and goes to the first. */
export function revealFaults(/** @type {HTMLElement[]} */ controls) {
  for (const control of controls) {
    for (let fold = control.closest("details"); fold; ) {
      fold.open = true;
      fold = fold.parentElement?.closest("details") ?? null;
    }
  }
  controls[0]?.focus({ preventScroll: true });
  controls[0]?.scrollIntoView({ block: "center" });
}
