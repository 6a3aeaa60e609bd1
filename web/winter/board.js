// The colony, the six locations, the dice and the hand.

import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { percent, t } from "../core/language.js";
import { button, glossary, panel, pile, sentences, stat, tag } from "../core/widgets.js";
import { term } from "../learn/rulebook.js";
import { crisisCard, crossroadsCard, itemText, objectiveCards, powers } from "./cards.js";
import { glance } from "./glance.js";
import { oddsPanel } from "./odds.js";

/** @import { Named, WinterBoard, WinterDiceView, WinterEntranceView, WinterItemView, WinterLocationView, WinterSurvivorView } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { WinterScene } from "./game.js" */

/** Where each face has its pips, on a three by three grid. */
const PIPS = [[4], [0, 8], [0, 4, 8], [0, 2, 6, 8], [0, 2, 4, 6, 8], [0, 2, 3, 5, 6, 8]];

/**
 * Something that can be tapped to see its moves, where there are moves to see.
 * @type {(scene: WinterScene, thing: Named, look: string, content: Child, ids?: string[]) => Drawn}
 */
function tappable({ focus, onfocus }, { id, name }, look, content, ids = [id]) {
  if (!onfocus) return h("span", { class: look }, content);
  const pressed = Boolean(focus?.ids.includes(id));
  return button(content, () => onfocus({ name, ids }), {
    class: look,
    "aria-pressed": pressed,
  });
}

/**
 * The classes of something that may differ from another board, or has just been struck.
 * @type {(scene: WinterScene, thing: Named, look: string) => string}
 */
const lookOf = ({ marked, struck }, { id }, look) =>
  [look, marked?.has(id) && "marked", struck?.has(id) && "struck"].filter(Boolean).join(" ");

const tracks = (/** @type {WinterBoard} */ board) =>
  h(
    "div.tracks",
    h(
      "h2",
      board.objective?.name,
      h("small", board.round ? t("Round {round}", { round: board.round }) : t("Setup")),
    ),
    h(
      "dl.stats",
      stat(term("morale", t("Morale")), board.morale, (board.morale ?? 0) <= 2 && "bad"),
      stat(term("rounds", t("Rounds left")), board.rounds_left),
      stat(
        term("food", t("Food / due")),
        `${board.food}/${board.food_due}`,
        (board.food ?? 0) < (board.food_due ?? 0) && "bad",
      ),
      stat(term("starvation", t("Starvation")), board.starvation),
      stat(term("waste", t("Waste")), board.waste?.length),
    ),
  );

const die = (/** @type {number} */ face) =>
  h(
    "svg.die",
    { viewBox: "0 0 36 36", role: "img", "aria-label": t("Die: {face}", { face }) },
    h("rect", { x: 1, y: 1, width: 34, height: 34, rx: 7 }),
    PIPS[face - 1].map((at) =>
      h("circle", { cx: 10 + 8 * (at % 3), cy: 10 + 8 * Math.floor(at / 3), r: 3 }),
    ),
  );

/** @type {(scene: WinterScene, dice: WinterDiceView) => Drawn | false} */
function diceTray(scene, { used, unused, next_crossroads }) {
  /** @type {(order: number, face: Child, crossroads: boolean) => Drawn} */
  const slot = (order, face, crossroads) =>
    h(
      "li",
      { class: order === next_crossroads && "next" },
      face,
      h("small", order, crossroads && [icon("crossroads"), h("span.unseen", t("Crossroads"))]),
    );
  const ahead = unused.map((_, index) => used.length + index + 1);
  const free = (/** @type {number} */ face) =>
    tappable(scene, { id: `${face}`, name: t("Die: {face}", { face }) }, "bare", die(face));
  return (
    used.length + unused.length > 0 &&
    h(
      "section.panel.dice",
      h(
        "div",
        h("h2", term("dice", t("Dice"))),
        h("div.row", unused.map(free), unused.length === 0 && h("p.muted", t("All used"))),
      ),
      h(
        "div",
        h(
          "h2",
          term("crossroads", t("In order of use")),
          " ",
          next_crossroads &&
            h("small", t("crossroads at die {number}", { number: next_crossroads })),
        ),
        h(
          "ol.row",
          used.map(({ order, face, crossroads }) => slot(order, die(face), crossroads)),
          ahead.map((order) => slot(order, h("span.die.empty"), order === next_crossroads)),
        ),
      ),
    )
  );
}

/** @type {(entrance: WinterEntranceView, numbered: boolean, marked?: boolean) => Drawn} */
function entranceSpaces({ number, spaces, zombies, barricades, traps }, numbered, marked) {
  /** @type {("zombie" | "barricade" | "trap")[]} */
  const pieces = [
    ...Array(zombies).fill("zombie"),
    ...Array(barricades).fill("barricade"),
    ...Array(traps).fill("trap"),
  ];
  const label = t(
    "Entrance {number}: zombies {zombies}, barricades {barricades}, traps {traps}, of {spaces}",
    { number, zombies, barricades, traps, spaces },
  );
  return h(
    "div.entrance",
    { role: "img", "aria-label": label, class: marked && "marked" },
    numbered && h("small", number),
    Array.from({ length: spaces }, (_, at) =>
      h("span.space", { class: pieces[at] }, pieces[at] && icon(pieces[at])),
    ),
  );
}

/** @type {(scene: WinterScene, one: WinterSurvivorView) => Drawn} */
function survivorCard(scene, one) {
  /** @type {(name: string, count?: number) => Drawn | null} */
  const token = (name, count) => (count ? tag(`${name} ${count}`, "bad") : null);
  return tappable(scene, one, lookOf(scene, one, "survivor"), [
    h("strong", one.name, one.leader && [icon("star"), h("span.unseen", t("Leader"))]),
    h(
      "small",
      t("Attack {attack}+ · search {search}+", { attack: one.attack, search: one.search }),
    ),
    h(
      "span.row",
      token(t("Wounds"), one.wounds),
      token(t("Frostbite"), one.frostbite),
      token(t("Despair"), one.despair),
      one.moved && tag(t("Moved")),
      one.equipment?.map(({ name }) => tag(name, "good")),
    ),
  ]);
}

/** @type {(scene: WinterScene, place: WinterLocationView) => Drawn} */
function locationPanel(scene, place) {
  const { board, odds, marked } = scene;
  const isColony = place.number === 0;
  const overrun = odds?.overruns.find(({ id }) => id === place.id)?.chance;
  const here = board.survivors?.filter(({ id }) => place.survivors.includes(id)) ?? [];
  const facts = isColony
    ? [
        t("Helpless {count}", { count: board.calm_helpless ?? 0 }),
        t("Unruly {count}", { count: board.unruly_helpless ?? 0 }),
      ]
    : [
        t("Deck {count}", { count: place.deck ?? 0 }),
        t("Noise {count}", { count: `${place.noise}/${place.noise_spaces}` }),
      ];
  return h(
    "section.panel.location",
    { class: lookOf(scene, place, isColony ? "colony" : "") },
    h(
      "h2",
      tappable(scene, place, "place-name", [!isColony && h("small", place.number), place.name]),
      !isColony &&
        h(
          "small.room",
          { title: t("Survivors") },
          icon("people"),
          `${here.length}/${place.survivor_spaces}`,
        ),
    ),
    h(
      "div.entrances",
      place.entrances.map((one) =>
        entranceSpaces(one, isColony, marked?.has(`${place.id}-${one.number}`)),
      ),
    ),
    h(
      "div.row",
      h("small", facts.join(" · ")),
      place.zombies_due > 0 && tag(t("Zombies due {count}", { count: place.zombies_due })),
      overrun?.decimal ? tag(t("Overrun {chance}", { chance: percent(overrun) }), "bad") : null,
    ),
    h(
      "div.survivors",
      here.map((one) => survivorCard(scene, one)),
    ),
  );
}

/** A pasted list gives each copy of an item an id of its own. */
const faceOf = (/** @type {WinterItemView} */ item) =>
  JSON.stringify([item.name, item.item_type, itemText(item)]);

function hand(/** @type {WinterScene} */ scene) {
  const copies = [...Map.groupBy(scene.board.hand ?? [], faceOf).values()];
  return panel(
    term("items", t("Hand")),
    h(
      "div.hand",
      copies.map(([item, ...more]) =>
        tappable(
          scene,
          item,
          lookOf(scene, item, "card"),
          [item.name, more.length > 0 && ` ×${more.length + 1}`, h("small", item.type_name)],
          [item, ...more].map(({ id }) => id),
        ),
      ),
      copies.length === 0 && h("p.muted", t("Empty")),
    ),
  );
}

function sundries(/** @type {WinterBoard} */ board) {
  const { improvements = [], in_force = [], happened = [], modules = [] } = board;
  /** @type {(title: string, texts: string[]) => Drawn | false} */
  const list = (title, texts) =>
    pile(
      title,
      texts.map((text) => ({ text })),
      sentences,
    );
  const names = (/** @type {Named[]} */ all = []) => all.map(({ name }) => name);
  const lists = [
    list(t("Rules in force"), in_force),
    list(t("This turn"), happened),
    list(t("Waste"), names(board.waste)),
    list(t("Removed"), names(board.removed)),
    list(t("Graveyard"), names(board.graveyard)),
  ];
  return [
    improvements.length > 0 &&
      panel(
        t("Improvements"),
        glossary(
          improvements.map((one) => ({
            name: [
              one.name,
              " ",
              one.built ? tag(t("Built"), "good") : tag(`${one.tokens}/${one.advancement}`),
            ],
            text: powers(one).join(". "),
          })),
        ),
      ),
    (modules.length > 0 || lists.some(Boolean)) &&
      panel(
        t("On the side"),
        h(
          "div.row",
          modules.map(({ id, name }) => tag(term(id, name))),
        ),
        lists,
      ),
  ];
}

export function winterBoard(/** @type {WinterScene} */ scene) {
  const { board, odds } = scene;
  if (!board.label) {
    return h(
      "div.board.unset",
      panel(t("The long night"), h("p", t("The colony appears when the first game begins."))),
    );
  }
  return h(
    "div.board",
    board.crossroads && crossroadsCard(scene, board.crossroads),
    tracks(board),
    scene.onfocus && glance(board),
    h(
      "div.long-night",
      board.dice && diceTray(scene, board.dice),
      h(
        "div.town",
        board.places?.map((place) => locationPanel(scene, place)),
      ),
      h(
        "div.stack.cards",
        h("div.the-hand", hand(scene)),
        h("div.the-crisis", board.crisis && crisisCard(board.crisis)),
        h("div.stack.the-goal", objectiveCards(board)),
      ),
    ),
    h("div.tiles", sundries(board), odds && oddsPanel(odds)),
  );
}
