// The campaign in figures: every game, every survivor and every place.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { panel, table } from "../core/widgets.js";
import { entryLink, figures, gameList, ranking, story } from "../screens/figures.js";
import { luckier, oneDecimal, playersPanel } from "../screens/record.js";

/** @import { Since, WinterAttemptFigures, WinterStatistics } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */
/** @import { Logged } from "../screens/bg-stats.js" */

const BGG_ID = 193037;

/** @type {(session: Session, since: Since) => Drawn} */
export const moment = (session, { game, turn, position }) =>
  entryLink(position, `${session.gameName(game)} · ${t("Round {round}", { round: turn })}`);

/** @type {(session: Session, deaths: Since[]) => Drawn} */
const deathList = (session, deaths) =>
  story(
    deaths.map((death) => [moment(session, death), `: ${death.why}`]),
    t("No deaths."),
  );

const gameFigures = (/** @type {WinterAttemptFigures} */ one) => [
  figures([
    [t("Rounds"), one.turns],
    [t("Morale"), one.morale],
    [t("Zombies killed"), one.kills],
    [t("Deaths"), one.deaths],
    [t("Crises failed"), `${one.crises_failed}/${one.crises_failed + one.crises_averted}`],
  ]),
  one.improvements.length > 0 &&
    figures([[t("Improvements built"), one.improvements.map(({ name }) => name).join(", ")]]),
];

function exposurePanel(/** @type {WinterStatistics} */ { games, luck }) {
  if (!luck) return null;
  const rows = [...games, { name: t("In all"), luck }].flatMap(({ name, luck }) => {
    if (!luck) return [];
    const bites = `${luck.bites} (${oneDecimal(luck.expected_bites)})`;
    return [[name, bites, `${luck.wounds} (${oneDecimal(luck.expected_wounds)})`, luckier(luck)]];
  });
  return panel(
    t("Luck with the exposure die"),
    table([t("Game"), t("Bites"), t("Wounds"), t("Luckier than")], rows),
    h("small", t("In brackets, what so many rolls bring on average. Even luck is 50%.")),
  );
}

/** @type {(session: Session, statistics: WinterStatistics) => Child} */
export function statisticsPanels(session, statistics) {
  const { games, survivors, places, members } = statistics;
  if (!games.length) return null;
  const titled = games.map((one) => ({ ...one, name: `${one.name}: ${one.objective.name}` }));
  const bySurvivor = ranking(
    survivors,
    (one) => one.games.length,
    (one) => ({
      figures: figures([
        [t("Games"), one.games.length],
        [t("Wins"), one.won],
        [t("Zombies killed"), one.kills],
        [t("Wounds"), one.wounds],
        [t("Deaths"), one.deaths.length],
      ]),
      story: deathList(session, one.deaths),
    }),
  );
  const byPlace = ranking(
    places,
    (one) => one.zombies,
    (one) => ({
      figures: figures([
        [t("Zombies"), one.zombies],
        [t("Overruns"), one.overruns],
        [t("Searches"), one.searches],
        [t("Deaths"), one.deaths.length],
      ]),
      story: deathList(session, one.deaths),
    }),
  );
  return [
    panel(t("Game by game"), gameList(session, titled, gameFigures)),
    h(
      "div.tiles.large",
      playersPanel(session, [], members, t("An action is a die that was used.")),
      exposurePanel(statistics),
    ),
    h(
      "div.tiles.large",
      panel(t("Survivor by survivor"), bySurvivor),
      panel(t("Place by place"), byPlace),
    ),
  ];
}

/** @type {(session: Session, label: string) => Logged | undefined} */
export function winterLogged(session, label) {
  /** @type {WinterStatistics | undefined} */
  const statistics = session.view("statistics");
  const played = statistics?.games.find(({ game }) => game === label);
  return (
    played && { bggId: BGG_ID, board: played.objective.name, players: [{ startPlayer: true }] }
  );
}
