// A move's command as it is being filled in: what it now holds, and what a tap adds to it.

import { outOfRange } from "../core/faults.js";
import { t } from "../core/language.js";

/** @import { AnyParam, Command, DistributeParam, ListedMove } from "#api" */
/** @import { Pending } from "../games.js" */
/** @typedef {Record<string, number>} Amounts */

const DIE_FACE = /^\d$/;

/** @type {(command: object, path: string) => any} */
export const valueAt = (command, path) =>
  path.split("/").reduce((/** @type {any} */ held, key) => held?.[key], command);

/** @type {(command: object, path: string, value: unknown) => void} */
export function setAt(command, path, value) {
  const keys = path.split("/");
  const last = keys.pop() ?? "";
  keys.reduce((/** @type {any} */ held, key) => (held[key] ??= {}), command)[last] = value;
}

export const total = (/** @type {Amounts} */ amounts = {}) =>
  Object.values(amounts).reduce((sum, amount) => sum + amount, 0);

/** @type {(amounts: Amounts, id: string, amount: number) => Amounts} */
export const withAmount = (amounts, id, amount) =>
  Object.fromEntries(Object.entries({ ...amounts, [id]: amount }).filter(([, count]) => count));

/**
 * Whether one tap can play the move. A figure in its label is a sensible default, but a place or
 * a character is not, unless it is the only one or has just been tapped. A die counts as a figure.
 * @type {(move: ListedMove, tapped?: string[]) => boolean}
 */
export const speaksForItself = ({ params }, tapped = []) =>
  params.every((param) => {
    if (param.type !== "pick" || param.many) return param.type === "number";
    const { options } = param;
    return (
      options.length === 1 ||
      options.some(({ name }) => DIE_FACE.test(name)) ||
      options.filter((one) => idsOf(param, one).some((id) => tapped.includes(id))).length === 1
    );
  });

/**
 * The values of a command that differ from those of its move, by their fields.
 * @type {(move: ListedMove, command: Command) => Record<string, unknown>}
 */
export const changedValues = (move, command) =>
  Object.fromEntries(
    move.params
      .map(({ field }) => [field, valueAt(command, field), valueAt(move.command, field)])
      .filter(([, is, was]) => JSON.stringify(is) !== JSON.stringify(was)),
  );

/** @type {(param: { field: string, subjects?: Record<string, string[]> }, option: { id: string }) => string[]} */
const idsOf = ({ subjects }, { id }) => [id, ...(subjects?.[id] ?? [])];

/**
 * What a command picks, and what it spreads, for the board to show.
 * @type {(move: ListedMove, command: Command) => Pending}
 */
export function pendingIn(move, command) {
  const pending = { picked: new Set(), amounts: {} };
  for (const param of move.params.filter(({ field }) => !field.includes("/"))) {
    const value = valueAt(command, param.field);
    if (param.type === "distribute") Object.assign(pending.amounts, value);
    if (param.type !== "pick") continue;
    const chosen = param.options.filter(({ id }) => [value].flat().includes(id));
    for (const id of chosen.flatMap((one) => idsOf(param, one))) pending.picked.add(id);
  }
  return pending;
}

/** A move's command to start from. Where it puts things is only an example, unless all must go. */
export function unfilled(/** @type {ListedMove} */ move) {
  const command = structuredClone(move.command);
  for (const param of move.params) {
    if (param.type === "distribute" && !param.exact) setAt(command, param.field, {});
  }
  return command;
}

/** @type {(move: ListedMove, command: Command) => string | undefined} */
export const whatIsMissing = (move, command) =>
  move.params
    .map((param) => lack(param, valueAt(command, param.field), valueAt(move.command, param.field)))
    .find((words) => words !== false);

/** @type {(param: AnyParam, value: any, example: any) => string | false} */
function lack(param, value, example) {
  if (param.type === "distribute") {
    const left = param.total - total(value);
    const needed = param.exact ? left !== 0 : total(value) === 0 && total(example) > 0;
    return needed && t("{count} still to place", { count: left });
  }
  if (param.type === "number") {
    const { label: name, min, max } = param;
    const wrong = value != null && outOfRange(value, [min, max]);
    return Boolean(wrong) && t("{name}: from {min} to {max}", { name, min, max });
  }
  if (param.type !== "pick" || !param.many) return false;
  const short = param.min - (value?.length ?? 0);
  return short > 0 && t("Pick {count} more", { count: short });
}

/**
 * One more on an option, while any is left. A tap never takes one from somewhere else.
 * @type {(param: DistributeParam, amounts: Amounts, id: string) => Amounts}
 */
function oneMore(param, amounts, id) {
  const has = amounts[id] ?? 0;
  const room = param.options.find((option) => option.id === id)?.max ?? 0;
  return has < room && total(amounts) < param.total ? withAmount(amounts, id, has + 1) : amounts;
}

/**
 * The command with what was tapped on the board in the first field that takes it, if any does.
 * @type {(move: ListedMove, command: Command, ids: string[]) => Command | undefined}
 */
export function withTapped(move, command, ids) {
  for (const param of move.params) {
    // Among several things in a list, such as characters, a tap cannot say whose it is.
    if (!("options" in param) || param.field.includes("/")) continue;
    const value = valueAt(command, param.field);
    const fitting = param.options.filter((one) => idsOf(param, one).some((id) => ids.includes(id)));
    // A city may stand for several cards, and then each tap takes another.
    const tapped = (fitting.find(({ id }) => ![value].flat().includes(id)) ?? fitting[0])?.id;
    if (tapped === undefined) continue;
    const filled = structuredClone(command);
    const set = (/** @type {unknown} */ to) => setAt(filled, param.field, to);
    if (param.type === "distribute") set(oneMore(param, value ?? {}, tapped));
    else if (!param.many) set(tapped);
    else if (!value?.includes(tapped)) set([...(value ?? []), tapped].slice(-param.max));
    return filled;
  }
}
