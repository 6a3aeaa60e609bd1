// One moment of a review: the board as it was, the better move, and a branch to try it on.

import { post, read } from "../core/api.js";
import { fetched } from "../core/cache.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { t } from "../core/language.js";
import { attempt } from "../core/notices.js";
import { go, href } from "../core/route.js";
import { timelinePath } from "../core/session.js";
import { button, disclosure, loading, tag } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { steps, swing } from "./figures.js";
import { watchAtOnce } from "./watch.js";

/** @import { Review, Timeline } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @import { Moment } from "./turns.js" */

/** @type {(session: Session, turn: number) => string} */
export const turnName = (session, turn) => (turn ? gameOf(session).turnName(turn) : t("The setup"));

/** @type {(session: Session, moment: Moment) => Drawn} */
export function momentHead(session, { turn, change, mistake }) {
  const luck = change < 0 ? tag(t("Bad luck"), "warm") : tag(t("Good luck"), "good");
  return h(
    "span.row",
    h("strong", turnName(session, turn)),
    mistake ? tag(t("Mistake"), "bad") : luck,
    t("{points} points", { points: swing(change) }),
  );
}

/** @type {(session: Session, wanted: string) => Promise<string>} */
async function freeName(session, wanted) {
  /** @type {{ items: Timeline[] }} */
  const { items } = await read(`${session.campaignPath}/timelines`);
  let name = wanted;
  for (let count = 2; items.some((one) => one.name === name); count++) name = `${wanted}-${count}`;
  return name;
}

let branching = false;
/** @type {HTMLElement | undefined} */
let shown;

/** @type {(session: Session, moment: Moment, screen: "play" | "watch") => Promise<void>} */
async function branch(session, { before, mistake }, screen) {
  if (branching) return;
  branching = true;
  await attempt(async () => {
    const name = await freeName(session, `${t("what-if")}-${before}`);
    const from = session.timeline.name;
    await post(`${session.campaignPath}/timelines`, { name, from, at: before, luck: "same" });
    const path = timelinePath(session.campaign.id, name);
    try {
      if (mistake) await post(`${path}/commands`, { commands: mistake.better });
    } finally {
      if (screen === "watch") watchAtOnce(path);
      go({ timeline: name, screen });
    }
  });
  branching = false;
}

/** @type {(session: Session, moment: Moment) => Drawn} */
function tryIt(session, moment) {
  const play = moment.mistake ? t("Play on from the better move") : t("Play on from here");
  const waiting = { "aria-disabled": branching, "data-once": true };
  return h(
    "div.stack",
    h(
      "div.row.ways",
      button(play, () => branch(session, moment, "play"), { class: "primary", ...waiting }),
      button(t("Watch the bot"), () => branch(session, moment, "watch"), waiting),
    ),
    h("small", t("Either makes a branch with the same cards. This timeline stays as it is.")),
  );
}

/** @type {(session: Session, review: Review, moment: Moment) => Drawn} */
export function momentPage(session, { game, name }, moment) {
  const { position, before, mistake } = moment;
  const board = fetched(`${session.path}/board?at=${before}`);
  const told = fetched(`${session.path}/chronicle?after=${position - 1}&at=${position}`)?.items[0];
  const toTop = (/** @type {HTMLElement} */ page) => {
    if (shown !== page) page.scrollIntoView();
    shown = page;
  };
  return h(
    "div.page.wide",
    { key: position, after: toTop },
    h(
      "div.beside",
      h(
        "section.panel",
        h(
          "a",
          { href: href({ query: { game } }) },
          icon("back"),
          t("Review: {game}", { game: name }),
        ),
        h("h2", momentHead(session, moment)),
        mistake
          ? [
              steps(t("The better move:"), mistake.labels),
              disclosure(t("Why"), h("p", mistake.text)),
            ]
          : [h("h3", t("What came")), h("p", told?.text)],
        session.canBranch && tryIt(session, moment),
      ),
      h(
        "section.half.stack",
        { "aria-label": t("The board then") },
        board ? gameOf(session).board({ id: `${session.path}/review`, board }) : loading(),
      ),
    ),
  );
}
