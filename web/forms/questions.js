// Controls for the parameters of a listed correction.

import { h } from "../core/dom.js";
import { faultLine } from "../core/faults.js";
import { byName, language, t } from "../core/language.js";
import {
  amount,
  button,
  checkbox,
  disclosure,
  field,
  loading,
  menu,
  numberField,
  question,
  remover,
  textInput,
} from "../core/widgets.js";
import { same } from "./answers.js";
import { isNamesake } from "./catalogue.js";
import { setAt, valueAt } from "./filling.js";

/** @import { ChoiceParam, Named, OrderParam, SchemaParam } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Answers, Param } from "./answers.js" */
/** @import { SchemaForm } from "./schema-form.js" */

/** With more options than this, a choice is a menu. */
const MOST_RADIOS = 6;

/** @type {(label: string, options: (Named & { text?: string | null })[], value: string, set: (id: string) => unknown) => Drawn} */
export const chooser = (label, options, value, set) =>
  options.length > MOST_RADIOS
    ? menu(label, options.toSorted(byName), value, set)
    : question(label, options, value, set);

/** @type {(param: ChoiceParam, answers: Answers) => Child} */
function choice(param, answers) {
  const options = param.options
    .map(({ name, help, spoiler }, index) => ({ id: `${index}`, name, text: help, spoiler }))
    .filter(({ spoiler }) => answers.spoilers || !spoiler);
  const chosen = param.options.findIndex(({ value }) => same(value, answers.value(param)));
  const pick = (/** @type {string} */ id) =>
    answers.set(param, id ? param.options[Number(id)].value : undefined);
  return chooser(param.label, options, `${chosen}`, pick);
}

/** @type {(param: OrderParam, ids: string[], set: (ids: string[]) => void) => Child} */
function order({ label, options, min, max }, ids, set) {
  const nameOf = (/** @type {string} */ id) => options.find((one) => one.id === id)?.name ?? id;
  const taken = (/** @type {string} */ id) => ids.filter((one) => one === id).length;
  return h(
    "fieldset.order",
    h("legend", label),
    h(
      "ul.keypad",
      options.toSorted(byName).map(({ id, name, max: copies }) =>
        h(
          "li",
          button(name, () => set([...ids, id]), {
            disabled: ids.length >= max || taken(id) >= copies,
            "data-once": true,
          }),
        ),
      ),
    ),
    h(
      "ol",
      ids.map((id, index) =>
        h(
          "li",
          h(
            "div.row.unbroken.spread",
            nameOf(id),
            remover(() => set(ids.toSpliced(index, 1))),
          ),
        ),
      ),
    ),
    // A form counts its faults by the controls that they stand beside.
    h("input", { type: "hidden" }),
    faultLine(ids.length < min && t("Pick {count} more", { count: min - ids.length })),
  );
}

/** @type {(param: SchemaParam, answers: Answers, form: SchemaForm) => Child} */
function effectFields({ field: path, label, fields }, answers, form) {
  if (!form.ready) return loading();
  const listed = answers.listed(path);
  if (!valueAt(answers.given, path)) setAt(answers.given, path, {});
  const effect = valueAt(answers.given, path);
  for (const name of ["type", ...(fields ?? Object.keys(listed))]) {
    if (!(name in effect)) effect[name] = structuredClone(listed[name]);
  }
  const controls = form.fields(form.schemaAt(answers.correction.command, path), effect, fields);
  return label ? disclosure(label, controls) : controls;
}

/** @type {(param: Param, answers: Answers, form: SchemaForm) => Child} */
function control(param, answers, form) {
  const { label, required = false } = param;
  const value = answers.value(param);
  const set = (/** @type {unknown} */ to) => answers.set(param, to);
  const now = answers.correction.changes_nothing ? answers.listed(param.field) : undefined;
  switch (param.type) {
    case "text": {
      const text = value?.[language] ?? value ?? "";
      const taken = param.taken?.some((name) => isNamesake(name, text));
      const input = textInput(text, set, { required });
      return field(label, input, taken && t("There is already one of this name."));
    }
    case "number": {
      /** @type {[number, number]} */
      const range = [param.min, param.max];
      if (required) {
        return numberField(label, value, range, (to) => set(to ?? undefined), { required });
      }
      const told = now !== undefined && !param.when && t("Recorded now: {count}", { count: now });
      return amount(label, value, range, set, told);
    }
    case "flag": {
      const told = now && !param.when && (value ? t("On now") : t("Will be switched off"));
      return checkbox([label, told && h("small", told)], value, set);
    }
    case "choice":
      return choice(param, answers);
    case "order":
      return order(param, value ?? [], set);
    case "position":
      return form.dialect.position?.(value ?? "", set, form);
    case "schema":
      return effectFields(param, answers, form);
  }
}

/** @type {(answers: Answers, form: SchemaForm) => Child} */
export const questions = (answers, form) =>
  answers.asked.map((param) =>
    h(
      "div.question",
      { key: `${param.field} ${param.label}`, class: param.when && "follows" },
      control(param, answers, form),
      param.help && h("small", param.help),
    ),
  );
