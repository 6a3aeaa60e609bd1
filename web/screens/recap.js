// For a group that comes back after a while: how things stand, and the rules in force.

import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t, when } from "../core/language.js";
import { recall, remember } from "../core/storage.js";
import { glossary, resultLine, sentences } from "../core/widgets.js";
import { gameOf } from "../games.js";

/** @import { Session } from "../core/session.js" */

const A_WEEK_MS = 7 * 24 * 60 * 60 * 1000;

function recap(/** @type {Session} */ session) {
  const games = session.head.games.items.slice(-3);
  const rules = gameOf(session).rules(session);
  return [
    h("small", t("Last played {when}", { when: when(session.campaign.updated) })),
    games.map(resultLine),
    h("h3", t("What happened last")),
    sentences(session.recent.slice(-3)),
    h("blockquote", session.head.moves.prompt),
    h("h3", t("Rules in force")),
    rules.length ? glossary(rules) : h("p.muted", t("Only those of the rulebook.")),
  ];
}

export const openRecap = (/** @type {Session} */ session) =>
  openDialog({ title: t("Where were we?"), confirm: t("Go on"), body: () => recap(session) });

/** Once for each absence. */
export function recapIfAway(/** @type {Session} */ session) {
  const { id, updated, playing } = session.campaign;
  const away = playing && Date.now() - Date.parse(updated) > A_WEEK_MS;
  if (!away || session.timeline.from || recall(`recap.${id}`, "") === updated) return;
  remember(`recap.${id}`, updated);
  openRecap(session);
}
