import { t } from "../core/language.js";
import { WINTER_WORDS } from "../words/winter.js";
import { formFor } from "./begin.js";
import { winterBoard } from "./board.js";
import { winterCampaign, winterRules, winterSubjects } from "./campaign.js";
import { winterAside, winterHint } from "./cards.js";
import { winterHeadlines } from "./headlines.js";
import { openCards, openJoin } from "./join.js";
import { winterLogged } from "./statistics.js";

/** @import { WinterBoard, WinterOdds } from "#api" */
/** @import { Game, Scene } from "../games.js" */
/** @typedef {Scene<WinterBoard, WinterOdds>} WinterScene */

/** @type {Partial<Game<WinterBoard, WinterOdds>>} */
export const winter = {
  board: winterBoard,
  aside: winterAside,
  hint: winterHint,
  turnName: (round) => t("Round {round}", { round }),
  subjects: winterSubjects,
  campaign: winterCampaign,
  logged: winterLogged,
  rules: winterRules,
  headlines: winterHeadlines,
  canJoin: (board) => !board.label,
  join: openJoin,
  formFor,
  coached: true,
  recipes: [{ name: t("Paste a list of cards"), open: openCards }],
  dialect: {
    apply: "winter.apply",
    schema: "WinterApplyCommand",
    words: WINTER_WORDS,
  },
};
