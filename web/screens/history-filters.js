// Narrowing the history down. The whole search is in the address, so that it can be shared.

import { h } from "../core/dom.js";
import { byName, t } from "../core/language.js";
import { route, setQuery } from "../core/route.js";
import { button, checkbox, field, select, tag, textInput } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { membersOf } from "./members.js";

/** @import { Session } from "../core/session.js" */
/** @import { Search } from "./chronicle.js" */

const ALL = "all";

/**
 * With no game asked for, a filter looks through them all; else the position's own is listed.
 * @type {(session: Session, at: number) => Search}
 */
export function searchAt(session, at) {
  const { game, subject, actor, find, undone } = route().query;
  const games = session.head.games.items;
  const asked = games.find((one) => one.game === game);
  const whole = game === ALL || subject || actor || find;
  const shown = asked ?? (whole ? undefined : games.findLast((one) => one.start <= at));
  return { game: shown?.game, subject, actor, find, undone };
}

/** @type {(session: Session, search: Search, change: (search: Search) => void) => Drawn} */
export function filters(session, { subject = "", actor = "", find = "", undone }, change) {
  const subjects = gameOf(session).subjects(session).toSorted(byName);
  const actors = [{ id: "server", name: t("The host") }, ...membersOf(session)];
  const any = { id: "", name: t("Any") };
  // A card that was tapped on the board, say, is a subject too.
  const listed = !subject || subjects.some(({ id }) => id === subject);
  const tapped = listed ? [] : [{ id: subject, name: subject }];
  return h(
    "div.fields.filters",
    field(
      t("About"),
      select([any, ...tapped, ...subjects], subject, (id) => change({ subject: id })),
    ),
    field(
      t("Entered by"),
      select([any, ...actors], actor, (id) => change({ actor: id })),
    ),
    field(
      t("Find"),
      textInput(find, (text) => change({ find: text }), { type: "search" }),
    ),
    checkbox(t("Show undone and amended"), Boolean(undone), (on) =>
      change({ undone: on ? "yes" : "" }),
    ),
  );
}

/** @type {(session: Session, search: Search, open: boolean, toggle: () => void) => Drawn} */
export function gamePicker(session, { game = ALL, ...narrowed }, open, toggle) {
  const games = session.head.games.items;
  const options = games.map(({ game: id, name }) => ({ id, name }));
  const count = Object.values(narrowed).filter(Boolean).length;
  function pick(/** @type {string} */ id) {
    const start = games.find((one) => one.game === id)?.start;
    // With a filter on, the game's first entry may not be listed.
    setQuery(start ? { game: id, at: count ? null : start } : { game: id });
  }
  return h(
    "div.row.unbroken.game-picker",
    select([{ id: ALL, name: t("The whole campaign") }, ...options], game, pick, {
      "aria-label": t("Game"),
    }),
    button([t("Filters"), count > 0 && tag(count, "warm")], toggle, { "aria-expanded": open }),
  );
}
