// What the screens need to know of a game: how to draw it, never how to play it.

import { request, tokenFor } from "./core/api.js";
import { fetched } from "./core/cache.js";
import { plainGame } from "./plain/game.js";

/** @import { Command, Event, KnownGame, ListedMove, Named } from "#api" */
/** @import { Child } from "./core/dom.js" */
/** @import { Session } from "./core/session.js" */
/** @import { Errand, Recipe } from "./forms/corrections.js" */
/** @import { Hinted } from "./forms/params.js" */
/** @import { Dialect } from "./forms/schema-form.js" */
/** @import { Sender } from "./forms/sender.js" */
/** @import { Logged } from "./screens/bg-stats.js" */

/** @typedef {{ text: string, grave?: boolean, subjects?: string[] }} Headline */
/** @typedef {{ prompt: string, keys: Child, main: Child }} Keypad */
/**
 * Something tapped on the board. Cards that are alike share one focus, so it has several ids.
 * @typedef {{ name: string, ids: string[] }} Focus
 */
/** @typedef {{ picked: Set<string>, amounts: Record<string, number> }} Pending what an open form holds */
/**
 * @template Board, Odds
 * @typedef {object} Scene
 * @property {string} id tells apart the boards that are on screen together
 * @property {Board} board
 * @property {Odds} [odds]
 * @property {Focus | null} [focus]
 * @property {(focus: Focus) => void} [onfocus]
 * @property {Pending} [pending]
 * @property {boolean} [answering] whether the moves are on the screen too
 * @property {(query: Record<string, unknown>) => Odds | undefined} [oddsFor] other odds of this board
 * @property {Set<string>} [struck] the subjects that something has just happened to
 * @property {Set<string>} [marked] the subjects that differ from another board
 */
/**
 * @template Board, Odds
 * @typedef {object} Game
 * @property {(scene: Scene<Board, Odds>) => Child} board
 * @property {(scene: Scene<Board, Odds>) => Child} aside what the moves should be read with
 * @property {(session: Session, move: ListedMove, id: string) => Hinted} hint on a move's subject or option
 * @property {(session: Session, id: string) => Child} symbol of a card, beside its name
 * @property {(session: Session, move: ListedMove) => Command | undefined} suggest what its form starts from
 * @property {(turn: number) => string} turnName what the game calls the ledger's turns
 * @property {(session: Session) => Named[]} subjects of the whole campaign, to filter the chronicle by
 * @property {(session: Session) => Child} campaign
 * @property {(session: Session, game: string) => Logged | undefined} logged for BG Stats
 * @property {(session: Session) => { name: string, text?: string | null }[]} rules in force
 * @property {(events: Event[], board: Board) => Headline[]} headlines what matters in the newest ones
 * @property {(board: Board) => boolean} canJoin
 * @property {(errand: Errand, title: string) => void} join
 * @property {(move: ListedMove, session: Session) => Recipe | undefined} formFor a move that asks more than its parameters say
 * @property {(errand: Errand, sender: Sender) => Keypad | undefined} keypad in place of the moves
 * @property {boolean} hasPurchases whether a game ends with something to spend
 * @property {boolean} coached whether the server has hints, reviews and a bot for it
 * @property {Recipe[]} recipes forms of its own, beside the corrections that the server lists
 * @property {Dialect} dialect
 */

/** @type {Record<string, Game<any, any>>} */
const loaded = {};

/** A game's module is `web/ID/game.js`, which exports it under its id. It need not have one. */
export async function loadGame(/** @type {string} */ id) {
  if (id in loaded) return;
  const module = await import(`./${id}/game.js`).catch((error) => {
    if (error.name !== "NotFoundError") throw error;
    return {};
  });
  loaded[id] = { ...plainGame, ...module[id] };
}

export const gameOf = (/** @type {Session} */ session) => loaded[session.campaign.game];

/** @type {(campaign?: string) => KnownGame[]} Asked with the token of any campaign, or the host's. */
export const gamesOffered = (campaign) =>
  fetched("v1/games", (path) => request("GET", path, { token: tokenFor(campaign) }))?.items ?? [];
