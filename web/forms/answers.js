// A listed correction with the answers that its form has been given so far.

import { setAt, valueAt } from "./filling.js";

/** @import { Command, Correction, When } from "#api" */
/** @import { Fields } from "./schema-form.js" */
/** @typedef {NonNullable<Correction["params"]>[number]} Param */

/** @type {(one: unknown, other: unknown) => boolean} */
export const same = (one, other) => JSON.stringify(one) === JSON.stringify(other);

export class Answers {
  /**
   * @param {Correction} correction
   * @param {Fields} given shaped like the command, with only what has been answered
   * @param {boolean} spoilers whether the later months may be shown
   */
  constructor(correction, given, spoilers) {
    this.correction = correction;
    this.given = given;
    this.spoilers = spoilers;
  }

  /** @type {(field: string) => any} */
  listed(field) {
    return valueAt(this.correction.command, field);
  }

  /**
   * Undefined while an answer that is required is missing.
   * @type {(param: Param) => any}
   */
  value(param) {
    const given = valueAt(this.given, param.field);
    // Two questions may fill in one field, and an answer to one may not fit the other.
    const fits = param.type !== "choice" || param.options.some(({ value }) => same(value, given));
    if (given !== undefined && fits) return given;
    return param.required ? undefined : this.listed(param.field);
  }

  /** @type {(param: Param, value: unknown) => void} */
  set(param, value) {
    setAt(this.given, param.field, value);
    if (param.type !== "flag") return;
    if (value && param.needs) setAt(this.given, param.needs, true);
    for (const other of value ? [] : (this.correction.params ?? [])) {
      if (other.type === "flag" && other.needs === param.field) this.set(other, false);
    }
  }

  /** What was tapped on the board answers the first question that offers it. */
  takeTapped(/** @type {string[]} */ ids) {
    for (const param of this.correction.params ?? []) {
      const tapped =
        param.type === "choice" &&
        param.options.find(({ value }) => ids.some((id) => id === value));
      if (!tapped) continue;
      if (this.value(param) === undefined) this.set(param, tapped.value);
      return;
    }
  }

  /** The questions that the answers so far call for. */
  get asked() {
    /** @type {Param[]} */
    const asked = [];
    const holds = (/** @type {When} */ { field, among, above, below }) => {
      const param = asked.find((one) => one.field === field);
      const value = param && this.value(param);
      if (among) return among.some((one) => same(one, value));
      return value > (above ?? -Infinity) && value < (below ?? Infinity);
    };
    for (const param of this.correction.params ?? []) {
      if ((this.spoilers || !param.spoiler) && (param.when ?? []).every(holds)) asked.push(param);
    }
    return asked;
  }

  /** The command as answered, and the report that follows it. @returns {Command[]} */
  get commands() {
    const filled = structuredClone(this.correction);
    const { command, then } = filled;
    const own = (/** @type {Param} */ { type }) => type !== "schema";
    // An effect's other fields come first, since they are kept beside answers that are not asked.
    for (const param of this.asked.toSorted((a, b) => Number(own(a)) - Number(own(b)))) {
      const value = this.value(param);
      if (param.type === "schema") {
        const fields = param.fields ?? Object.keys(value ?? {});
        const effect = valueAt(command, param.field);
        for (const name of fields) if (value && name in value) effect[name] = value[name];
        continue;
      }
      // Words that may be left out, and were, stay as listed.
      if (param.type === "text" && typeof value === "string" && !value.trim()) continue;
      const answer = typeof value === "string" ? value.trim() : value;
      setAt(command, param.field, answer);
      for (const path of (param.type === "text" && param.also) || []) setAt(filled, path, answer);
    }
    return then ? [command, then] : [command];
  }

  /** Whether sending it would only restate what the ledger has. */
  get idle() {
    const { changes_nothing, command } = this.correction;
    return Boolean(changes_nothing) && same(this.commands[0], command);
  }
}
