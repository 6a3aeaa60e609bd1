// The timelines as a tree.

import { request } from "../core/api.js";
import { fetched, refresh } from "../core/cache.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { t } from "../core/language.js";
import { attempt } from "../core/notices.js";
import { href } from "../core/route.js";
import { timelinePath } from "../core/session.js";
import { button, loading, resultTag, tag } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { LUCKS } from "./branch.js";

/** @import { Timeline } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */

/** Of a long run of games, only the last few are named. */
const NAMED = 3;

const listPath = (/** @type {Session} */ session) => `${session.campaignPath}/timelines`;

/** @type {(session: Session) => Timeline[] | undefined} */
export const timelinesOf = (session) => fetched(listPath(session))?.items;
export const refreshTimelines = (/** @type {Session} */ session) => refresh(listPath(session));

/**
 * Where a branch left its parent, and the games from that one on.
 * @type {(session: Session, line: Timeline) => Child}
 */
function story(session, { at, games, chance, luck, from }) {
  const first = Math.max(
    0,
    games.findLastIndex((game) => game.start <= (at ?? 0)),
  );
  const turn = games[first]?.turns.filter((start) => start <= (at ?? 0)).length;
  const origin = [
    turn ? `${games[first].name}, ${gameOf(session).turnName(turn).toLowerCase()}` : `#${at}`,
    LUCKS.find(({ id }) => id === (chance === "reported" ? chance : luck))?.name,
  ];
  return [
    from && h("p.muted", t("From {origin}", { origin: origin.join(" · ") })),
    h(
      "div.row",
      games
        .slice(first)
        .map(({ result, name }, index, { length }) =>
          resultTag(result, length - index > NAMED ? h("span.unseen", name) : name),
        ),
    ),
  ];
}

/** @type {(session: Session, line: Timeline, all: Timeline[]) => Element} */
function limb(session, line, all) {
  const { name, archived, from } = line;
  const isOpen = name === session.timeline.name;
  const against = isOpen ? from : session.timeline.name;
  const branches = all.filter((one) => one.from === name);

  async function shelve() {
    const path = timelinePath(session.campaign.id, name);
    const changed = await request("PATCH", path, { body: { archived: !archived } });
    if (isOpen) session.timeline = changed;
    refreshTimelines(session);
  }

  return h(
    "li",
    h(
      "section.panel",
      { class: isOpen && "current", "aria-label": name },
      h(
        "div.row",
        h("h2", name),
        isOpen && tag(t("Open now"), "warm"),
        archived && tag(t("Archived")),
      ),
      story(session, line),
      h(
        "div.row",
        h("a.button", { href: href({ timeline: name, screen: "play" }) }, t("Open")),
        against &&
          h(
            "a.button",
            { href: href({ timeline: name, screen: "compare", query: { against } }) },
            t("Compare with {name}", { name: against }),
          ),
        from &&
          session.canBranch &&
          button(archived ? t("Bring back") : t("Archive"), () => attempt(shelve)),
      ),
    ),
    branches.length > 0 &&
      h(
        "ul",
        branches.map((branch) => limb(session, branch, all)),
      ),
  );
}

export function timelinesScreen(/** @type {Session} */ session) {
  let seen = 0;
  return () => {
    if (seen !== session.head.position) refreshTimelines(session);
    seen = session.head.position;
    const all = timelinesOf(session);
    return h(
      "div.page.narrow",
      all ? h("ul.tree", limb(session, all[0], all)) : loading(),
      session.canBranch && [
        h(
          "p.muted",
          t("Would another plan have won? Pick any entry in the history, and branch from it."),
        ),
        h(
          "p",
          h("a.button", { href: href({ screen: "history" }) }, icon("history"), t("Pick an entry")),
        ),
      ],
    );
  };
}
