// The year in figures: the calendar with each game's cause, the population, and every place.

import { lineChart } from "../core/chart.js";
import { h } from "../core/dom.js";
import { monthName, t } from "../core/language.js";
import { disclosure, panel, resultTag, stat, table, tag } from "../core/widgets.js";
import { entryLink, figures, gameList, ranking, story } from "../screens/figures.js";

/** @import { PandemicLegacy, PandemicMonthFigures, PandemicPlaceChange, PandemicPopulation, PandemicStatistics } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @import { Logged } from "../screens/bg-stats.js" */

const BGG_ID = 221107;
const PROLOGUE = 0;
const MONTHS = Array.from({ length: 12 }, (_, index) => index + 1);

/** @type {(legacy: PandemicLegacy, statistics: PandemicStatistics) => Drawn} */
function year({ calendar, month: now, score }, { games }) {
  const prologues = games.filter(({ month, result }) => month === PROLOGUE && result);
  const lines = [...prologues, ...calendar];
  const months = prologues.length > 0 || now === PROLOGUE ? [PROLOGUE, ...MONTHS] : MONTHS;
  return h(
    "ol.calendar",
    months.map((month) =>
      h(
        "li",
        { class: month === now && !score.final && "current" },
        h("strong", month === PROLOGUE ? t("Prologue") : monthName(month, "short")),
        lines
          .filter((line) => line.month === month)
          .map(({ game, result }) => [
            resultTag(result),
            result === "lost" && h("small", games.find((one) => one.game === game)?.why),
          ]),
        month === now && !score.final && tag(t("Now"), "warm"),
      ),
    ),
  );
}

/** @type {(legacy: PandemicLegacy, statistics: PandemicStatistics) => Drawn} */
export function calendarPanel(legacy, statistics) {
  const { calendar, score, rationing } = legacy;
  const won = calendar.filter(({ result }) => result === "won").length;
  const points = score.terms.map(({ name, points }) => [name, points]);
  return panel(
    t("Calendar"),
    year(legacy, statistics),
    h(
      "dl.stats.wrapping",
      stat(t("Games won"), won),
      stat(t("Games lost"), calendar.length - won),
      stat(t("Rationing"), rationing),
      points.length > 0 && stat(score.final ? t("Final score") : t("Score so far"), score.total),
    ),
    points.length > 0 &&
      disclosure(t("How the score adds up"), table([t("For"), t("Points")], points)),
  );
}

/** A game of which only the result was recorded has no turns to count. */
const gameFigures = (/** @type {PandemicMonthFigures} */ { turns, epidemics, plague, centres }) =>
  turns > 0 &&
  figures([
    [t("Turns"), turns],
    [t("Epidemics"), epidemics],
    [t("Plague"), plague],
    [t("Supply centres"), centres],
  ]);

/** @type {(session: Session, statistics: PandemicStatistics) => Drawn | false} */
export const gamesPanel = (session, { games }) =>
  games.length + session.head.games.earlier.length > 0 &&
  panel(t("Game by game"), gameList(session, games, gameFigures));

/** @type {(people: PandemicPopulation, statistics: PandemicStatistics) => Drawn} */
export function populationPanel({ totals, games: censuses }, { games }) {
  const months = games.filter(({ month }) => month !== PROLOGUE);
  const after = months.flatMap(({ game, name, month }) => {
    const census = censuses.find((one) => one.game === game);
    const short = monthName(month ?? 1, "short");
    return census ? [{ name: t("After {game}", { game: name }), short, ...census.totals }] : [];
  });
  const start = { ...months[0], name: t("At the start"), short: t("Outset") };
  const steps = [start, ...after, { name: t("Now"), short: t("Now"), ...totals }];
  const series = [
    { name: t("Population"), values: steps.map((one) => one.population) },
    { name: t("Cities"), values: steps.map((one) => one.cities) },
  ];
  return panel(
    t("Population"),
    h(
      "dl.stats",
      stat(t("On the grid"), totals.population),
      stat(t("Cities"), totals.cities),
      stat(t("Forsaken cities"), totals.forsaken),
    ),
    after.length > 0 && lineChart(t("Population over time"), t("Game"), steps, series),
  );
}

/** One game's run of plague cubes with one cause reads as one change. */
function merged(/** @type {PandemicPlaceChange[]} */ changes) {
  /** @type {PandemicPlaceChange[]} */
  const runs = [];
  for (const change of changes) {
    const last = runs.at(-1);
    const alike = last?.cause === change.cause && last.since.game === change.since.game;
    if (alike && last.figure === "plague" && change.figure === "plague") last.by += change.by;
    else runs.push({ ...change });
  }
  return runs;
}

/** @type {(session: Session, change: PandemicPlaceChange) => (Drawn | string)[]} */
function changeLine(session, { figure, by, to, since }) {
  const what =
    figure === "plague"
      ? t("plague +{count}", { count: by })
      : t("population {from} → {to}", { from: to - by, to });
  const when = session.gameName(since.game) ?? t("Before the first game");
  return [entryLink(since.position, when), `: ${what} (${since.why})`];
}

/** @type {(session: Session, statistics: PandemicStatistics) => Drawn} */
export const placesPanel = (session, { places }) =>
  panel(
    t("Place by place"),
    h("small.on-screen", t("The hardest hit come first. Tap one for when and why it changed.")),
    ranking(
      places,
      // A table that records only its infection cards has no hits to go by.
      (place) => (places.some(({ hits }) => hits) ? place.hits : place.drawn),
      ({ drawn, hits, plague, first_population: first, population, changes }) => ({
        figures: figures([
          [t("Infections"), drawn],
          [t("Hits"), hits],
          [t("Plague"), plague],
          [t("Population"), first === population ? population : `${first} → ${population}`],
        ]),
        story: story(
          merged(changes).map((change) => changeLine(session, change)),
          t("No plague, and no change in its population."),
        ),
      }),
    ),
  );

/** @type {(session: Session, label: string) => Logged | undefined} */
export function pandemicLogged(session, label) {
  /** @type {PandemicStatistics | undefined} */
  const statistics = session.view("statistics");
  const played = statistics?.games.find(({ game }) => game === label);
  if (!played) return undefined;
  const players = played.seats.map(({ player, characters }) => ({
    role: characters[0]?.name,
    startPlayer: player === played.first_player,
  }));
  return { bggId: BGG_ID, board: played.name, players };
}
