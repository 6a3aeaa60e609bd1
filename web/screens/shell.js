// The frame around a campaign: its name, the connection, and the tabs.

import { reviewScreen } from "../coach/review.js";
import { watchScreen } from "../coach/watch.js";
import { hasUnsaved } from "../core/api.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { t } from "../core/language.js";
import { href, route } from "../core/route.js";
import { titleOf } from "../core/session.js";
import { button, loading, tag } from "../core/widgets.js";
import { campaignScreen } from "./campaign.js";
import { compareScreen } from "./compare.js";
import { historyScreen } from "./history.js";
import { manageScreen } from "./manage.js";
import { playScreen } from "./play.js";
import { preferencesButton } from "./preferences.js";
import { timelinesScreen } from "./timelines.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Icon } from "../core/icons.js" */
/** @import { Session } from "../core/session.js" */

/**
 * A screen is set up on each visit, and gives the function that draws it.
 * @type {Record<string, (session: Session) => () => Child>}
 */
const SCREENS = {
  play: playScreen,
  history: historyScreen,
  timelines: timelinesScreen,
  compare: compareScreen,
  campaign: campaignScreen,
  manage: manageScreen,
  review: reviewScreen,
  watch: watchScreen,
};

/** @type {[string, Icon, string][]} */
const TABS = [
  ["play", "die", t("Play")],
  ["history", "history", t("History")],
  ["timelines", "branch", t("Timelines")],
  ["campaign", "calendar", t("Campaign")],
  ["manage", "people", t("Manage")],
];

function tabs(/** @type {string} */ showing) {
  const current = { compare: "timelines", review: "history", watch: "play" }[showing] ?? showing;
  return h(
    "nav.tabs",
    TABS.map(([screen, symbol, label]) =>
      h(
        "a",
        { href: href({ screen }), "aria-current": screen === current ? "page" : null },
        icon(symbol),
        label,
      ),
    ),
  );
}

function connection(/** @type {Session} */ session) {
  const trouble = hasUnsaved()
    ? t("Not saved yet. Trying again…")
    : !session.connected && t("No connection. Trying again…");
  return h("div.connection", { role: "status" }, trouble && h("p", trouble));
}

export function shell(/** @type {Session} */ session) {
  let showing = "";
  /** @type {() => Child} */
  let draw;
  return () => {
    const { campaign, timeline } = session;
    const wanted = Object.hasOwn(SCREENS, route().screen) ? route().screen : "play";
    if (wanted !== showing) [showing, draw] = [wanted, SCREENS[wanted](session)];
    return h(
      "div.shell",
      { key: session.path, "data-timeline": timeline.name, "data-position": session.head.position },
      h(
        "header.bar",
        h("a.button.square", { href: "#/", "aria-label": t("All campaigns") }, icon("back")),
        h(
          "div.title",
          h("h1", campaign.name),
          timeline.from && tag([icon("branch"), titleOf(timeline)], "warm"),
        ),
        tabs(showing),
        preferencesButton(),
      ),
      connection(session),
      h("main", { key: showing }, draw()),
    );
  };
}

/** A campaign that is on its way, or that cannot be opened. */
export const waitingRoom = (/** @type {string | undefined} */ failure) =>
  h(
    "main.page.narrow",
    h("h1", { class: !failure && "unseen" }, "Playledger"),
    failure
      ? [
          h("p.error", failure),
          h(
            "div.row",
            button(t("Try again"), () => location.reload()),
            h("a.button", { href: "#/" }, t("All campaigns")),
          ),
        ]
      : loading(),
  );
