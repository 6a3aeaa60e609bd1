import { t } from "../core/language.js";
import { pandemicAside, pandemicBoard } from "./board.js";
import { pandemicCampaign, pandemicRules, pandemicSubjects } from "./campaign.js";
import { pandemicHeadlines } from "./headlines.js";
import { pandemicHint, pandemicSuggestion, pandemicSymbol } from "./hints.js";
import { pandemicLogged } from "./statistics.js";
import { DIALECT } from "./table/dialect.js";
import { formFor, RECIPES } from "./table/games.js";
import { openJoin } from "./table/join.js";
import { tracker } from "./table/tracker.js";

/** @import { PandemicBoard, PandemicForecast } from "#api" */
/** @import { Game, Scene } from "../games.js" */
/** @typedef {Scene<PandemicBoard, PandemicForecast>} PandemicScene */

/** @type {Game<PandemicBoard, PandemicForecast>} */
export const pandemic = {
  board: pandemicBoard,
  aside: pandemicAside,
  hint: pandemicHint,
  symbol: pandemicSymbol,
  suggest: pandemicSuggestion,
  turnName: (turn) => t("Turn {turn}", { turn }),
  subjects: pandemicSubjects,
  campaign: pandemicCampaign,
  logged: pandemicLogged,
  rules: pandemicRules,
  headlines: pandemicHeadlines,
  canJoin: (board) => board.phase === "founding" && !board.joined,
  join: openJoin,
  formFor,
  keypad: tracker,
  hasPurchases: true,
  coached: true,
  recipes: RECIPES,
  dialect: DIALECT,
};
