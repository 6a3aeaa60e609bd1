// Which entries the history lists, and what it marks on them.

import { read, withQuery } from "../core/api.js";
import { fetched } from "../core/cache.js";
import { plain } from "../core/language.js";

/** @import { Entry, Told } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @typedef {{ game?: string, subject?: string, actor?: string, find?: string, undone?: string }} Search */
/** @typedef {{ jump: Entry, actor: string | null, change: string, was?: string }} Mark An amendment, and what it took away. */
/**
 * @typedef {object} Extras
 * @property {Mark[]} [amendments] those that made this entry what it is
 * @property {number} [restores] for an undo that went far, where the timeline stood before it
 */
/** @typedef {Told & Extras} Row */

/** The jumps that are worth a row of their own. */
const NOTABLE = ["adopt", "carry", "peek"];
/** An undo of no more entries than this is a slip mended, and is not worth a row. */
const A_SLIP = 4;
const PAGE = 1000;

export const isUndone = (/** @type {Told} */ told) => !told.effective && !told.jump;

/** @type {(session: Session, view: string, query: Record<string, unknown>) => any[] | undefined} */
const listed = (session, view, query) =>
  fetched(
    withQuery(`${session.path}/${view}`, { at: session.head.position, limit: PAGE, ...query }),
  )?.items;

/** @type {(session: Session, position: number) => Told | undefined} One entry, undone or not. */
export function toldAt(session, position) {
  const query = { at: session.head.position, after: position - 1, limit: 1, effective: false };
  const firstPage = (/** @type {string} */ path) => read(path, 1);
  return fetched(withQuery(`${session.path}/chronicle`, query), firstPage)?.items[0];
}

/** @type {(session: Session, position: number) => Told[] | undefined} */
export const toldFrom = (session, position) =>
  listed(session, "chronicle", { after: position - 1 });

/**
 * Where an amended entry stands: a later amendment that reaches further back repeats it.
 * @type {(session: Session, first: number, amendments: Entry[]) => number[]}
 */
function withRepeats(session, first, amendments) {
  const positions = [first];
  for (const { command, position, write, origin } of amendments) {
    if (command.type !== "amend" || !write || origin) continue;
    if (!positions.some((one) => command.at <= one && one < position)) continue;
    /** @type {Entry[]} */
    const written = listed(session, "entries", { after: position, at: write.last }) ?? [];
    const repeats = written.filter(({ origin = 0 }) => positions.includes(origin));
    positions.push(...repeats.map((one) => one.position));
  }
  return positions;
}

/** @type {(session: Session, amendments: Entry[], told: Told[]) => Map<number, Mark[]>} */
function amendedEntries(session, amendments, told) {
  const marks = new Map();
  for (const jump of amendments) {
    const { command, position, write } = jump;
    if (command.type !== "amend") continue;
    // One that an adoption brought along names a position of the other timeline.
    const hadOne = command.change !== "insert" && !jump.origin;
    const gone = hadOne && told.find((one) => one.position === command.at);
    const { actor } = told.find((one) => one.position === position) ?? jump;
    const mark = { jump, actor, change: command.change, was: gone ? gone.text : undefined };
    // When the newest entry is removed, only the jump is left to say so.
    let first = Math.min(position + 1, write?.last ?? position);
    while (jump.origin && amendments.some((one) => one.position === first)) first++;
    for (const at of withRepeats(session, first, amendments)) {
      marks.set(at, [...(marks.get(at) ?? []), mark]);
    }
  }
  return marks;
}

/** @type {(undos: Entry[]) => Map<number, number>} Several undos in a row count as one. */
function farUndos(undos) {
  const before = new Map();
  for (const { position } of undos) before.set(position, before.get(position - 1) ?? position - 1);
  const far = undos.filter(({ position, base }) => Math.abs(before.get(position) - base) > A_SLIP);
  return new Map(far.map(({ position }) => [position, before.get(position)]));
}

/**
 * The rows that a search finds. Undefined until all that they are made of has come.
 * @type {(session: Session, search: Search) => Row[] | undefined}
 */
export function rowsOf(session, { game, subject, actor, find = "", undone }) {
  /** @type {Told[] | undefined} */
  const told = listed(session, "chronicle", { game, subject, actor, effective: false });
  const [amendments, undos] = ["amend", "undo"].map((type) => listed(session, "entries", { type }));
  if (!told || !amendments || !undos) return undefined;
  const [marks, far] = [amendedEntries(session, amendments, told), farUndos(undos)];
  const words = plain(find.trim());

  const stands = (/** @type {Row} */ row) =>
    row.effective && (!row.jump || row.amendments || row.restores || NOTABLE.includes(row.command));
  const says = (/** @type {Row} */ { text, note, amendments = [] }) =>
    plain([text, note, ...amendments.map(({ jump }) => jump.note)].join(" ")).includes(words);
  return told
    .map((one) => ({
      ...one,
      amendments: marks.get(one.position),
      restores: one.effective ? far.get(one.position) : undefined,
    }))
    .filter((row) => (undone || stands(row)) && (!words || says(row)));
}
