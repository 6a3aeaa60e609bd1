// The mechanisms of a box's later months, on the Join screen. The server lists their form.

import { loading } from "../../core/widgets.js";
import { Answers } from "../../forms/answers.js";
import { correctionsAt } from "../../forms/listed.js";
import { questions } from "../../forms/questions.js";

/** @import { Child } from "../../core/dom.js" */
/** @import { Fields, SchemaForm } from "../../forms/schema-form.js" */
/** @typedef {Fields} Late what has been said of the `mechanisms` effect */

/** @type {(late: Late, id: "pieces" | "heralds") => Fields} */
export const switchOn = (late, id) => (late[id] = { ...late[id], on: true });

/** @type {(late: Late, form: SchemaForm) => Child} */
export function lateFields(late, form) {
  const listed = correctionsAt(form)?.find(({ id }) => id === "late");
  return listed ? questions(new Answers(listed, { effects: [late] }, true), form) : loading();
}

/** @type {(late: Late) => Fields[]} */
export const lateEffects = (late) =>
  Object.keys(late).length > 0 ? [{ type: "mechanisms", ...late }] : [];
