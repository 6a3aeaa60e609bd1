// A game's review: was it the choices, or only luck?

import { withQuery } from "../core/api.js";
import { closeDialogs } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { t } from "../core/language.js";
import { href, route, setQuery } from "../core/route.js";
import { disclosure, glossary, panel, resultTag, select, sentences } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { Asking, progress } from "./asking.js";
import { curve } from "./curve.js";
import { whoseChance } from "./figures.js";
import { momentHead, momentPage, turnName } from "./moment.js";
import { mistakesOf, momentsOf, strokesOf, turnsOf } from "./turns.js";

/** @import { GamePlayed, Review, ReviewProgress } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @import { Moment } from "./turns.js" */

/**
 * Leads from a game's end to its review.
 * @type {(session: Session, game: GamePlayed) => Drawn | false}
 */
export const reviewLink = (session, { game, result }) =>
  gameOf(session).coached &&
  h(
    "a.button",
    { href: href({ screen: "review", query: { game } }), onclick: closeDialogs },
    result === "lost" ? t("Review: what lost it?") : t("Review this game"),
  );

/** @type {(session: Session, review: Review, moment: Moment, number?: number) => Drawn} */
function momentLink(session, { game }, moment, number) {
  const query = { game, [moment.mistake ? "mistake" : "luck"]: moment.position };
  return h(
    "li",
    h(
      "a.moment",
      { href: href({ query }) },
      number ? h("span.number", number) : null,
      momentHead(session, moment),
      icon("forward"),
      moment.mistake && h("span.why", moment.mistake.text),
    ),
  );
}

/** @type {(session: Session, review: Review) => Drawn[]} */
function judged(session, review) {
  const moments = momentsOf(review);
  const others = mistakesOf(review).filter(
    ({ mistake }) => !moments.some((one) => one.mistake === mistake),
  );
  return [
    panel(
      t("The chance of winning"),
      curve(turnsOf(review), moments, (turn) => turnName(session, turn)),
      whoseChance(),
    ),
    panel(
      t("What mattered most"),
      moments.length === 0 && h("p.muted", t("No one moment decided this game.")),
      h(
        "ol.stack",
        moments.map((moment, index) => momentLink(session, review, moment, index + 1)),
      ),
      others.length > 0 &&
        disclosure(
          t("Other mistakes: {count}", { count: others.length }),
          h(
            "ol.stack",
            others.map((moment) => momentLink(session, review, moment)),
          ),
        ),
    ),
  ];
}

/** @type {(session: Session, review: Review) => Drawn | false} */
function exact(session, { turns, figures, reason }) {
  const byTurn = glossary(
    turns.map((one) => ({
      name: h(
        "a",
        { href: href({ screen: "history", query: { at: one.position } }) },
        turnName(session, one.turn),
      ),
      text: one.figures.map(({ text }) => text).join("\n"),
    })),
  );
  return (
    turns.length + figures.length > 0 &&
    panel(
      t("Counted exactly"),
      figures.length > 0 && sentences(figures),
      turns.length > 0 && (reason ? byTurn : disclosure(t("Turn by turn"), byTurn)),
    )
  );
}

/** @type {(session: Session, review: Review) => Drawn} */
function whole(session, review) {
  const { mistake, luck } = route().query;
  const asked = (mistake ? mistakesOf(review) : strokesOf(review)).find(
    ({ position }) => String(position) === (mistake ?? luck),
  );
  if (asked) return momentPage(session, review, asked);
  const games = session.head.games.items.map(({ game, name }) => ({ id: game, name }));
  return h(
    "div.page.review",
    { key: "review" },
    panel(
      [t("Review: {game}", { game: review.name }), " ", resultTag(review.result)],
      h("p", review.summary),
      review.reason && h("p.muted", review.reason),
      games.length > 1 &&
        select(games, review.game, (game) => setQuery({ game }), { "aria-label": t("Game") }),
    ),
    !review.reason && h("div.tiles.large", judged(session, review)),
    exact(session, review),
  );
}

export function reviewScreen(/** @type {Session} */ session) {
  let path = "";
  /** @type {Asking<ReviewProgress, Review>} */
  let asking;
  return () => {
    const { campaign, timeline, query } = route();
    const wanted = withQuery(`${session.path}/review`, { game: query.game });
    const isShown = () => location.hash.startsWith(`#/${campaign}/${timeline}/review`);
    if (wanted !== path) {
      path = wanted;
      asking = new Asking(path, () => path === wanted && isShown());
    }
    if (asking.answer) return whole(session, asking.answer);
    const waiting = progress(t("The coach is going over the game…"), asking);
    return h("div.page", asking.failure ? h("p.error", asking.failure) : waiting);
  };
}
