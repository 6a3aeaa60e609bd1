// The table: tracks, map, hands, objectives and piles.

import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { percent, t } from "../core/language.js";
import { button, disclosure, glossary, panel, pile, stat, tag } from "../core/widgets.js";
import { term } from "../learn/rulebook.js";
import { advice, stockingNote } from "./advice.js";
import { worldMap } from "./map.js";
import { oddsPanel, tally } from "./odds.js";
import { pieceGlyph, piecesOn } from "./pieces.js";
import { glyph } from "./shapes.js";
import { deckBoard } from "./table/deck-board.js";
import { describePlace, describeTrack, word } from "./words.js";

/** @import { PandemicBoard, PandemicCardFace, PandemicPawn } from "#api" */
/** @import { PandemicScene } from "./game.js" */

function tracks(/** @type {PandemicScene} */ { board, odds, marked }) {
  if (!board.label || board.detail === "infections" || board.detail === "result") return null;
  const { incidents, incident_limit } = board;
  const inFull = board.detail === "actions";
  return h(
    "div.tracks",
    { class: marked?.has("table") && "marked" },
    h("h2", board.title, board.turn > 0 && h("small", t("Turn {turn}", { turn: board.turn }))),
    h(
      "dl.stats",
      inFull &&
        stat(
          term("incidents", t("Incidents")),
          `${incidents}/${incident_limit}`,
          incidents >= incident_limit - 2 && "bad",
        ),
      stat(term("infection-rate", t("Rate")), board.infection_rate),
      inFull && stat(term("stockpile", t("Stockpile")), board.stockpile),
      // The player deck is not built until the end of setup.
      board.turn > 0 && [
        stat(term("player-deck", t("Deck")), board.player_deck),
        odds?.draw
          ? stat(
              term("epidemics", t("Epidemic")),
              percent(odds.draw.epidemic_to_come),
              odds.draw.epidemic_to_come.decimal >= 0.5 && "bad",
            )
          : stat(term("epidemics", t("Epidemics")), board.epidemics_left),
      ],
    ),
  );
}

const sorted = (/** @type {PandemicCardFace[]} */ hand) =>
  hand.toSorted((a, b) => `${a.colours}${a.name}`.localeCompare(`${b.colours}${b.name}`));

export const symbols = (/** @type {PandemicCardFace} */ { colours, kind }) => [
  colours.map((colour) => glyph(colour)),
  kind === "event" && icon("star"),
  kind === "produce" && glyph("supplies"),
];

/** The hand of whoever is playing, in a strip that stays in view and leads to its cards. */
function held(/** @type {PandemicScene} */ { board, onfocus }) {
  const hand = board.players.find(({ id }) => id === board.active)?.hand ?? [];
  if (!onfocus || board.phase !== "turn" || board.awaiting || hand.length === 0) return null;
  const onclick = (/** @type {{ currentTarget: Element }} */ { currentTarget }) =>
    currentTarget.closest(".board")?.querySelector(".seat.current")?.scrollIntoView();
  return h(
    "button.held",
    { type: "button", onclick },
    h("strong", t("Hand")),
    sorted(hand).map((card) => h("span", symbols(card), card.name)),
  );
}

/** @type {(scene: PandemicScene, card: PandemicCardFace, hand: PandemicCardFace[]) => Drawn} */
function handCard({ focus, onfocus }, card, hand) {
  // A move names one copy of the cards that are alike.
  const ids = hand.filter(({ name }) => name === card.name).map(({ id }) => id);
  const face = [
    symbols(card),
    card.name,
    h(
      "span.unseen",
      card.colours.map((colour) => `, ${word(colour)}`),
    ),
  ];
  const props = { class: `card ${card.colours[0] ?? card.kind}`, title: card.text };
  if (!onfocus) return h("span", props, face);
  const pressed = Boolean(focus?.ids.includes(card.id));
  return button(face, () => onfocus({ name: card.name, ids }), {
    ...props,
    "aria-pressed": pressed,
  });
}

/** @type {(scene: PandemicScene, player: PandemicPawn) => Drawn} */
function seat(scene, player) {
  const { board, marked } = scene;
  const place = board.places.find(({ id }) => id === player.at)?.name;
  const hand = sorted(player.hand);
  const isActive = player.id === board.active && board.phase === "turn";
  return h(
    "section.panel.seat",
    { class: marked?.has(player.id) ? "marked" : isActive && "current" },
    h(
      "div.row",
      h(`span.seat-number.${player.id}`, player.id.slice(1)),
      h("h2", player.name),
      isActive && tag(t("Actions: {count}", { count: board.actions_left }), "warm"),
    ),
    h(
      "small",
      [
        place,
        t("carries {count}", { count: player.carried }),
        t("cards {count}", { count: `${hand.length}/${player.hand_limit}` }),
      ]
        .filter(Boolean)
        .join(" · "),
    ),
    h(
      "div.hand",
      hand.map((card) => handCard(scene, card, hand)),
    ),
    player.perks.length > 0 &&
      disclosure(player.perks.map(({ name }) => name).join(", "), glossary(player.perks)),
  );
}

function objectives(/** @type {PandemicBoard} */ board) {
  const goals = board.objectives.map((goal) => ({
    name: [
      goal.name,
      " ",
      goal.done ? tag([icon("check"), t("Done")], "good") : goal.mandatory && tag(t("Mandatory")),
    ],
    text: goal.text,
    note: !goal.done && goal.tracks.map((track) => describeTrack(board, track)).join(" · "),
  }));
  return (
    goals.length > 0 &&
    panel(
      [
        term("goal", t("Objectives")),
        " ",
        h("small", t("{count} needed", { count: board.objectives_needed })),
      ],
      glossary(goals),
      h(
        "div.row",
        board.counters.map(({ id, name, count }) => tag(term(id, `${name}: ${count}`))),
      ),
    )
  );
}

function piles(/** @type {PandemicBoard} */ board) {
  return (
    board.label &&
    board.detail !== "result" &&
    panel(
      t("Piles"),
      h(
        "dl.stats.wrapping",
        stat(term("infection", t("Infection deck")), board.infection_deck),
        board.turn > 0 && stat(term("epidemics", t("Epidemics")), board.epidemics_left),
        board.detail === "actions" && stat(term("stockpile", t("Reserve")), board.reserve),
      ),
      h(
        "p.row.rates",
        t("Rate"),
        board.infection_rates.map((rate, space) =>
          h(space === board.rate_space ? "mark" : "span", rate),
        ),
      ),
      pile(t("Infection discards"), board.infection_discard, tally),
      pile(t("Player discards"), board.player_discard, tally),
      pile(t("Game end area"), board.game_end, tally),
      pile(t("Store"), board.store, tally),
    )
  );
}

const stroke = (/** @type {string} */ look) =>
  h(
    "svg.glyph",
    { viewBox: "0 0 20 20", "aria-hidden": true },
    h(`path.${look}`, { d: "M0 10h20" }),
  );

const legend = (/** @type {PandemicScene} */ { board, odds }) =>
  h(
    "ul.legend",
    h("li", glyph("haven"), term("grid", word("haven"))),
    h("li", glyph("supplies"), term("supplies", t("Supplies"))),
    h("li", glyph("plague"), term("incidents", t("Plague"))),
    h("li", glyph("centre"), term("centres", t("Supply centre"))),
    h("li", glyph("site"), term("recon", word("recon"))),
    piecesOn(board).map(({ id, name }) =>
      h("li", pieceGlyph(board.piece_kinds.indexOf(id)), term(id, name)),
    ),
    h("li", stroke("link.sea"), term("travel", t("Sea link"))),
    board.links.some(({ by }) => by === "land") &&
      h("li", stroke("link.land"), term("travel", t("Land link"))),
    board.routes.length > 0 && h("li", stroke("route"), term("grid", t("Can be built"))),
    board.places.some(({ on_grid, forsaken }) => forsaken || !on_grid) &&
      h("li", t("Dashed place: off the grid, or forsaken")),
    Boolean(odds?.cities.length) && h("li", term("infection", t("%: chance of being drawn next"))),
  );

const wholeBoard = (/** @type {PandemicScene} */ scene) => [
  tracks(scene),
  h("div.atlas", worldMap(scene), legend(scene)),
  held(scene),
  scene.board.unrecorded && h("p.muted", scene.board.unrecorded),
  h(
    "div.tiles.seats",
    scene.board.players.map((player) => seat(scene, player)),
  ),
  h("div.tiles", objectives(scene.board), piles(scene.board)),
];

export function pandemicBoard(/** @type {PandemicScene} */ scene) {
  const { detail, phase } = scene.board;
  if (detail === "infections" && ["setup", "turn"].includes(phase)) return deckBoard(scene);
  // A table that has just joined came for the odds.
  const oddsFirst = phase === "founding" && scene.board.joined;
  const odds = scene.odds && oddsPanel(scene.odds);
  const adviceFirst = detail === "infections" || oddsFirst;
  return h(
    "div.board",
    adviceFirst && advice(scene),
    oddsFirst && odds,
    wholeBoard(scene),
    !adviceFirst && advice(scene),
    !oddsFirst && odds,
  );
}

/** What is known of the city or card in focus, and a team choice's texts for an onlooker. */
export function pandemicAside(/** @type {PandemicScene} */ scene) {
  const { board, focus } = scene;
  const [id] = focus?.ids ?? [];
  const place = board.places.find((one) => one.id === id);
  const text = board.players.flatMap(({ hand }) => hand).find((card) => card.id === id)?.text;
  return [
    place &&
      h(
        "div.row",
        describePlace(scene, place).map((fact) => tag(fact)),
      ),
    text && h("p", text),
    stockingNote(scene),
    !scene.answering && board.options.some((option) => option.text) && glossary(board.options),
  ];
}
