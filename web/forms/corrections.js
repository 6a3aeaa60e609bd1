// Recording by hand what only the table knows: a new card, a forgotten step, a house rule.

import { fetched } from "../core/cache.js";
import { Draft } from "../core/drafts.js";

/** @import { Command, EntryCommand, ListedMove } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @import { Focus } from "../games.js" */
/**
 * @typedef {object} Errand
 * @property {Session} session
 * @property {number} at the position that the correction follows
 * @property {Focus | null} focus
 * @property {(...commands: Command[]) => Promise<unknown>} save
 * @property {EntryCommand} [replaces] in an amendment, the command that a form starts from
 */
/**
 * A form, under the name of the button that opens it.
 * @typedef {object} Recipe
 * @property {string} name
 * @property {string} [id] the group of the listed corrections that it is, or stands in for
 * @property {(errand: Errand, title: string) => void} open
 * @property {(board: any, errand: Errand) => boolean} [when] whether it makes sense on that board
 */

/**
 * A form's draft goes by its title, which is also how a reload finds the form again.
 * @type {(session: Session, title: string) => string}
 */
export const draftKey = (session, title) => `${session.path}/${title}`;

/** @type {<T extends object>(session: Session, title: string, fresh: T) => Draft<T>} */
export const draftFor = (session, title, fresh) => new Draft(draftKey(session, title), fresh);

/**
 * The board that a correction follows, which in an amendment is not the newest.
 * @type {(errand: Errand) => any}
 */
export const boardOf = ({ session, at }) =>
  at === session.head.position ? session.head.board : fetched(`${session.path}/board?at=${at}`);

/**
 * The moves that are listed there.
 * @type {(errand: Errand) => ListedMove[]}
 */
export const movesOf = ({ session, at }) =>
  (at === session.head.position ? session.head.moves : fetched(`${session.path}/moves?at=${at}`))
    ?.items ?? [];

/**
 * The draft of a move's own form. An amendment's is kept apart from the one on the Play screen.
 * @type {<T extends object>(errand: Errand, title: string, fresh: T) => Draft<T>}
 */
export const draftOfMove = ({ session, at, replaces }, title, fresh) =>
  draftFor(session, replaces ? `${title} ${at}` : title, fresh);

/** @type {(errand: Errand, recipe: Recipe) => void} */
export const openRecipe = (errand, { name, open }) => open(errand, name);
