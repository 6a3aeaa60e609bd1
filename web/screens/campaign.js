import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { openRecap } from "./recap.js";

/** @import { Session } from "../core/session.js" */

export const campaignScreen = (/** @type {Session} */ session) => () =>
  h(
    "div.page",
    h(
      "p",
      button(t("Where were we?"), () => openRecap(session)),
    ),
    gameOf(session).campaign(session),
  );
