// The timelines as a tree.

import { request, withQuery } from "../core/api.js";
import { pagesOf, refreshUnder, steady } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { Draft } from "../core/drafts.js";
import { icon } from "../core/icons.js";
import { t } from "../core/language.js";
import { attempt } from "../core/notices.js";
import { href, route, setQuery } from "../core/route.js";
import { timelinePath, titleOf } from "../core/session.js";
import { button, checkbox, iconButton, loading, resultTag, tag } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { openAdoption } from "./adopt.js";
import { LUCKS, labelFields } from "./branch.js";
import { carryButton } from "./carry.js";

/** @import { Timeline } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */

/** Of a long run of games, only the last few are named. */
const NAMED = 3;
const PAGE = 20;
/** Deeper branches are not indented further, or a phone would have no room left for them. */
const DEEPEST = 3;
/** Why a timeline of each kind cannot be adopted on one of the other. */
const NOT_ADOPTABLE = {
  dealt: t(
    "The server dealt its cards, so your table's timeline cannot adopt it. To adopt, branch with “Chosen cards”.",
  ),
  reported: t("Its cards are chosen, so a timeline on which the server deals cannot adopt it."),
};

/** @type {(session: Session, name: string, body: object) => Promise<void>} */
async function change(session, name, body) {
  await request("PATCH", timelinePath(session.campaign.id, name), { body });
  refreshUnder(session.campaignPath);
  if (name === session.timeline.name) await session.catchUp();
}

/** @type {(session: Session, line: Timeline) => void} */
function openLabel(session, line) {
  const fresh = { title: titleOf(line), note: line.note ?? "" };
  const draft = new Draft(`label.${session.campaign.id}.${line.name}`, fresh);
  const form = draft.value;
  openDialog({
    title: t("Title and note"),
    confirm: t("Save"),
    draft,
    body: () => labelFields(form, line.name),
    submit: () => change(session, line.name, { title: form.title.trim(), note: form.note.trim() }),
  });
}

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

/**
 * Adoption is offered for the open timeline, and on an open branch for its parent.
 * @type {(session: Session, line: Timeline, all: Timeline[]) => Child}
 */
function actions(session, { name, from, archived, chance }, all) {
  const isOpen = name === session.timeline.name;
  const other = isOpen ? all.find((one) => one.name === from) : session.timeline;
  /** @type {(label: string, to: Parameters<typeof href>[0]) => Drawn} */
  const link = (label, to) => h("a.button", { href: href(to) }, label);
  const shelve = () => attempt(() => change(session, name, { archived: !archived }));
  return [
    link(t("Open"), { timeline: name, screen: "play" }),
    other &&
      link(t("Compare with {name}", { name: titleOf(other) }), {
        timeline: name,
        screen: "compare",
        query: { against: other.name },
      }),
    session.canBranch && [
      other?.chance === chance &&
        !other.archived &&
        from &&
        link(t("Adopt on {name}", { name: titleOf(other) }), {
          timeline: other.name,
          query: { adopt: name },
        }),
      isOpen && carryButton(session),
      from && button(archived ? t("Bring back") : t("Archive"), shelve),
      from && other && other.chance !== chance && h("small", NOT_ADOPTABLE[chance]),
    ],
  ];
}

/** @type {(session: Session, line: Timeline, all: Timeline[], depth?: number) => Drawn} */
function limb(session, line, all, depth = 0) {
  const isOpen = line.name === session.timeline.name;
  // A branch of a timeline that is not listed, being archived, hangs from the first.
  const isListed = (/** @type {string | null} */ name) => all.some((one) => one.name === name);
  const branches = all.filter(
    (one) => one.from === line.name || (depth === 0 && one !== line && !isListed(one.from)),
  );
  return h(
    "li",
    h(
      "section.panel",
      { class: isOpen && "current", "aria-label": titleOf(line) },
      h(
        "div.row.unbroken.spread",
        h(
          "div.row",
          h("h2", titleOf(line)),
          isOpen && tag(t("Open now"), "warm"),
          line.archived && tag(t("Archived")),
        ),
        session.canBranch &&
          iconButton("pencil", t("Title and note"), () => openLabel(session, line)),
      ),
      line.note && h("p.note", line.note),
      story(session, line),
      h("div.row", actions(session, line, all)),
    ),
    branches.length > 0 &&
      h(
        "ul",
        { class: depth >= DEEPEST && "flat" },
        branches.map((branch) => limb(session, branch, all, depth + 1)),
      ),
  );
}

export function timelinesScreen(/** @type {Session} */ session) {
  const path = `${session.campaignPath}/timelines`;
  let [pages, withArchived] = [1, session.timeline.archived];
  return () => {
    const { adopt } = route().query;
    if (adopt) {
      setQuery({ adopt: null }, { replace: true });
      if (session.canPlay) openAdoption(session, adopt.replace(/[^\w-]/g, ""));
    }
    const query = { limit: PAGE, archived: withArchived ? null : false };
    /** @type {{ items: Timeline[], more?: boolean } | undefined} */
    const found = steady(path, pagesOf(withQuery(path, query), pages));
    const listed = found?.items ?? [];
    // The open one may be on a page that has not been asked for.
    const isListed = listed.some(({ name }) => name === session.timeline.name);
    const all = isListed ? listed : listed.toSpliced(1, 0, session.timeline);
    return h(
      "div.page.narrow",
      checkbox(t("Show the archived ones too"), withArchived, (on) => (withArchived = on)),
      found ? h("ul.tree", all.length > 0 && limb(session, all[0], all)) : loading(),
      found?.more && button(t("Show more"), () => pages++),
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
