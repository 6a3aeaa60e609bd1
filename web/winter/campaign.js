// What the campaign has come to: objectives won, lives lost, and crossroads met.

import { lineChart } from "../core/chart.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { route, setQuery } from "../core/route.js";
import { glossary, loading, panel, pile, resultTag, select, tag } from "../core/widgets.js";
import { powers } from "./cards.js";
import { moment, statisticsPanels } from "./statistics.js";

/** @import { WinterBoard, WinterLegacy, WinterObjectiveRecord, WinterPopulation, WinterStatistics } from "#api" */
/** @import { Session } from "../core/session.js" */

/** @type {(session: Session, objective: WinterObjectiveRecord) => Drawn} */
const objective = (session, { name, won, goal, morale, rounds, attempts }) =>
  h(
    "section.panel",
    h("div.row", h("h3", name), won && resultTag("won")),
    goal && h("p", goal),
    h("small", t("Morale {morale} · {rounds} rounds", { morale, rounds })),
    h(
      "div.row",
      attempts.map(({ game, result }) => resultTag(result ?? null, session.gameName(game))),
    ),
  );

/** @type {(session: Session, population: WinterPopulation) => Drawn | false} */
function people(session, { games }) {
  const shown = games.find(({ game }) => game === route().query.game) ?? games.at(-1);
  if (!shown) return false;
  const options = games.map(({ game, objective }) => ({
    id: game,
    name: `${session.gameName(game)}: ${objective.name}`,
  }));
  const steps = shown.rounds.map(({ round }) => ({ name: `${round}`, short: `${round}` }));
  const series = [
    { name: t("Survivors"), values: shown.rounds.map(({ living = 0 }) => living) },
    { name: t("Helpless"), values: shown.rounds.map(({ helpless = 0 }) => helpless) },
    { name: t("Deaths"), values: shown.rounds.map(({ dead = 0 }) => dead) },
  ];
  const fates = { alive: t("Alive"), dead: t("Dead"), left: t("Left") };
  return panel(
    t("Population"),
    select(options, shown.game, (game) => setQuery({ game }), { "aria-label": t("Game") }),
    lineChart(t("Population over time"), t("Round"), steps, series),
    glossary(
      shown.survivors.map(({ survivor, status, ended }) => ({
        name: [survivor.name, " ", tag(fates[status], status === "alive" ? "good" : "bad")],
        note: ended && [moment(session, ended), `: ${ended.why}`],
      })),
    ),
  );
}

/** @type {(session: Session, legacy: WinterLegacy) => Drawn | false} */
function unlocked(session, { improvements, crossroads }) {
  const built = improvements.map((one) => ({
    name: one.name,
    text: powers(one).join(". "),
    note: moment(session, one.built),
  }));
  const met = crossroads.map((one) => ({
    name: one.crossroads.name,
    text: one.choice,
    note: moment(session, one.when),
  }));
  const piles = [pile(t("Improvements"), built, glossary), pile(t("Crossroads"), met, glossary)];
  return piles.some(Boolean) && panel(t("Unlocked"), piles);
}

export function winterCampaign(/** @type {Session} */ session) {
  /** @type {[WinterLegacy?, WinterPopulation?, WinterStatistics?]} */
  const [legacy, population, statistics] = [
    session.view("legacy"),
    session.view("population"),
    session.view("statistics"),
  ];
  if (!legacy || !population || !statistics) return loading();
  const { objectives } = legacy;
  const won = objectives.filter((one) => one.won).length;
  return [
    h("h2", t("Main objectives: {won} of {count} won", { won, count: objectives.length })),
    h(
      "div.tiles",
      objectives.map((one) => objective(session, one)),
    ),
    statisticsPanels(session, statistics),
    people(session, population),
    unlocked(session, legacy),
  ];
}

export function winterRules(/** @type {Session} */ session) {
  const {
    modules = [],
    in_force = [],
    improvements = [],
  } = /** @type {WinterBoard} */ (session.head.board);
  const built = improvements.filter((one) => one.built);
  return [
    ...modules,
    ...in_force.map((name) => ({ name })),
    ...built.map((one) => ({ name: one.name, text: powers(one).join(". ") })),
  ];
}

export function winterSubjects(/** @type {Session} */ session) {
  /** @type {WinterStatistics | undefined} */
  const statistics = session.view("statistics");
  return statistics ? [...statistics.places, ...statistics.survivors] : [];
}
