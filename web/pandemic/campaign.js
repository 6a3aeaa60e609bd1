// What lasts: the calendar, the population, the characters and everything unlocked.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { glossary, loading, panel, pile, tag } from "../core/widgets.js";
import { entryLink, figures } from "../screens/figures.js";
import { epidemicsPanel, purchasesPanel, scorePanel, seatsPanel } from "./record.js";
import { calendarPanel, gamesPanel, placesPanel, populationPanel } from "./statistics.js";
import { word } from "./words.js";

/** @import { PandemicCardFace, PandemicCharacterRecord, PandemicCharacterSheet, PandemicLegacy, PandemicPopulation, PandemicStatistics, Since } from "#api" */
/** @import { Session } from "../core/session.js" */

/** @type {(session: Session, since: Since) => Drawn} */
function origin(session, { game, why, position }) {
  const name = session.gameName(game);
  return entryLink(position, name ? `${name}: ${why}` : why);
}

const trackRecord = (/** @type {PandemicCharacterRecord | undefined} */ one) =>
  one &&
  one.games.length > 0 &&
  figures([
    [t("Games"), one.games.length],
    [t("Wins"), one.won],
    [t("Turns"), one.turns],
    [t("Cubes delivered"), one.delivered],
    [t("Supply centres"), one.centres],
  ]);

/** @type {(session: Session, one: PandemicCharacterSheet, statistics: PandemicStatistics) => Drawn} */
function character(session, one, { characters }) {
  const boxes = [...one.boxes, ...Array(one.hidden_boxes).fill(null)];
  const signs = { blank: "○", scar: "✕", skull: "☠" };
  const perks = [one.job ?? [], one.abilities, one.scars].flat();
  return h(
    "section.panel",
    h(
      "div.row",
      h("h3", one.name),
      one.age > 0 && h("small", t("aged {age}", { age: one.age })),
      one.died && tag(t("Dead"), "bad"),
    ),
    h(
      "div.boxes",
      { role: "img", "aria-label": `${t("Exposure")}: ${one.boxes.map(word).join(", ") || "–"}` },
      boxes.map((/** @type {keyof typeof signs | null} */ face) =>
        h("span", { class: face ?? "hidden" }, face && signs[face]),
      ),
    ),
    trackRecord(characters.find(({ id }) => id === one.id)),
    glossary(perks),
    one.died && h("small", origin(session, one.died)),
  );
}

/** @type {(session: Session, legacy: PandemicLegacy) => Drawn} */
function unlocked(session, legacy) {
  /** @type {(change: { card: PandemicCardFace, since: Since }) => PandemicCardFace & { since: Since }} */
  const face = ({ card, since }) => ({ ...card, since });
  const perks = legacy.perks.map((perk) => {
    const cost = perk.cost && t("cost {count}", { count: perk.cost });
    return { ...perk, name: [perk.name, word(perk.kind), cost].filter(Boolean).join(" · ") };
  });
  /** @type {[string, { name: string, text: string | null, since: Since }[]][]} */
  const shelves = [
    [t("Legacy cards and packages"), legacy.readings],
    [t("Rules in force"), legacy.rules],
    [t("Added actions"), legacy.actions],
    [t("Turning points"), legacy.turning_points],
    [t("Objectives"), legacy.objectives],
    [word("pieces"), legacy.pieces],
    [t("Events"), legacy.events],
    [t("Jobs, abilities, scars and stickers"), perks],
    [t("Changed cards"), [...legacy.stickers, ...legacy.marked].map(face)],
    [t("Destroyed cards"), legacy.destroyed.map(face)],
  ];
  return panel(
    t("Unlocked"),
    shelves.map(([title, things]) => {
      const noted = things.map((thing) => ({ ...thing, note: origin(session, thing.since) }));
      return pile(title, noted, glossary);
    }),
  );
}

export function pandemicCampaign(/** @type {Session} */ session) {
  /** @type {[PandemicLegacy?, PandemicPopulation?, PandemicStatistics?]} */
  const [legacy, people, statistics] = [
    session.view("legacy"),
    session.view("population"),
    session.view("statistics"),
  ];
  if (!legacy || !people || !statistics) return loading();
  return [
    h("div.tiles.large", calendarPanel(legacy, statistics), populationPanel(people, statistics)),
    gamesPanel(session, statistics),
    h("div.tiles.large", scorePanel(statistics), seatsPanel(session, statistics)),
    h("div.tiles.large", epidemicsPanel(statistics), purchasesPanel(session, statistics)),
    placesPanel(session, statistics),
    unlocked(session, legacy),
    legacy.characters.length > 0 && h("h2", t("Characters")),
    h(
      "div.tiles",
      legacy.characters.map((one) => character(session, one, statistics)),
    ),
  ];
}

export function pandemicRules(/** @type {Session} */ session) {
  /** @type {PandemicLegacy | undefined} */
  const legacy = session.view("legacy");
  return legacy ? [...legacy.rules, ...legacy.actions, ...legacy.turning_points] : [];
}

export function pandemicSubjects(/** @type {Session} */ session) {
  /** @type {PandemicStatistics | undefined} */
  const statistics = session.view("statistics");
  return statistics ? [...statistics.places, ...statistics.characters] : [];
}
