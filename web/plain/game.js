// A game with no module of its own, and what any module may leave out.

import { t } from "../core/language.js";
import { panel, resultLine } from "../core/widgets.js";
import { namedIn, plainBoard, plainPanel } from "./board.js";

/** @import { Game } from "../games.js" */

/** @type {Omit<Game<any, any>, "dialect">} */
export const plainGame = {
  board: plainBoard,
  aside: () => null,
  hint: () => undefined,
  symbol: () => undefined,
  suggest: () => undefined,
  turnName: (turn) => t("Turn {turn}", { turn }),
  subjects: (session) => namedIn(session.head.board),
  campaign: (session) => [
    panel(t("Game by game"), session.head.games.items.map(resultLine)),
    plainPanel(t("Population"), session.view("population")),
    plainPanel(t("Legacy"), session.view("legacy")),
  ],
  logged: () => undefined,
  rules: () => [],
  headlines: () => [],
  canJoin: () => false,
  join() {},
  formFor: () => undefined,
  keypad: () => undefined,
  hasPurchases: false,
  coached: false,
  recipes: [],
};
