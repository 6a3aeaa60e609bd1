// Controls for the parameters of a move: a number, some words, a pick or a distribution.

import { h, showOnce } from "../core/dom.js";
import { t } from "../core/language.js";
import {
  amount,
  button,
  checkbox,
  field,
  radios,
  select,
  stepper,
  textInput,
} from "../core/widgets.js";
import { setAt, total, valueAt, withAmount } from "./filling.js";

/** @import { AnyParam, Command, DistributeParam, PickParam } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Fault } from "../core/faults.js" */
/** @typedef {string | null | undefined} Hinted */
/** @typedef {(id: string) => { hint?: Hinted, symbol?: Child, tapped?: boolean }} Describe an option */

/** With more options than this, a pick is a menu. */
const MOST_RADIOS = 8;

/** @type {(param: PickParam, picked: string[], set: (ids: string[]) => void, describe: Describe) => Drawn} */
function pickMany({ label, options, max }, picked, set, describe) {
  // At the limit a new pick pushes out the oldest, so that a swap is one tap.
  const toggle = (/** @type {string} */ id) => (/** @type {boolean} */ on) =>
    set(on ? [...picked, id].slice(-max) : picked.filter((one) => one !== id));
  return h(
    "fieldset.choices",
    { class: options.some(({ id }) => describe(id).hint) && "wide" },
    h("legend", label, " ", h("small", `${picked.length}/${max}`)),
    options.map(({ id, name }) =>
      checkbox(
        [describe(id).symbol, name, h("small", describe(id).hint)],
        picked.includes(id),
        toggle(id),
      ),
    ),
  );
}

/** @type {(param: DistributeParam, amounts: Record<string, number>, set: (amounts: Record<string, number>) => void, describe: Describe) => Drawn} */
function distribute(param, amounts, set, describe) {
  const left = param.total - total(amounts);
  return h(
    "fieldset.amounts",
    h("legend", param.label, " ", h("small", `${total(amounts)}/${param.total}`)),
    param.options.map(({ id, name, max }) => {
      const has = amounts[id] ?? 0;
      const most = Math.min(max, has + left);
      const put = (/** @type {number} */ to) =>
        set(withAmount(amounts, id, Math.max(0, Math.min(most, Math.round(to)))));
      const { hint, tapped } = describe(id);
      const row = amount(name, has, [0, most], put, hint);
      return tapped ? h("div.tapped", { key: id, after: showOnce }, row) : row;
    }),
    h(
      "p",
      button(t("Take all off"), () => set({})),
    ),
  );
}

/** @type {(param: AnyParam, command: Command, describe?: Describe, fault?: Fault) => Child} */
export function paramControl(param, command, describe = () => ({}), fault = null) {
  const value = valueAt(command, param.field);
  const set = (/** @type {unknown} */ to) => setAt(command, param.field, to);
  switch (param.type) {
    case "text":
      return field(
        param.label,
        textInput(value ?? "", set, { "aria-invalid": fault ? true : null }),
        fault,
      );
    case "number":
      return h(
        "div.field",
        h("span", param.label),
        stepper(param.label, value ?? param.min, [param.min, param.max], set),
      );
    case "distribute":
      return distribute(param, value ?? {}, set, describe);
    case "pick":
      if (param.many) return pickMany(param, value ?? [], set, describe);
      return param.options.length > MOST_RADIOS || param.field.includes("/")
        ? [
            field(param.label, select(param.options, value, set)),
            describe(value).hint && h("small.hint", describe(value).hint),
          ]
        : radios(param.label, param.options, value, set);
  }
}
