// How a table enters its own box: naming and filling in blanks, and the common corrections.

import { withQuery } from "../core/api.js";
import { fetched } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { byName, language, t } from "../core/language.js";
import { field, loading, select } from "../core/widgets.js";
import { SchemaForm } from "../forms/schema-form.js";
import { wordFor } from "../words/vocabulary.js";
import { WINTER_WORDS } from "../words/winter.js";

/** @import { Entry, WinterApplyCommand, WinterBoard } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @import { Errand, Recipe } from "../forms/corrections.js" */
/** @import { Dialect, Draft } from "../forms/schema-form.js" */

/** @type {Dialect} */
export const DIALECT = {
  apply: "winter.apply",
  effects: "AnyWinterApplicable",
  words: WINTER_WORDS,
  upFront: ["survivor", "place", "count", "token", "by", "defence", "text", "effects", "at_least"],
  spoilers: [],
};

/** Each kind of card: its key in a set of cards, and its schema. */
const SHELVES = {
  survivor: ["survivors", "WinterSurvivor"],
  item: ["items", "WinterItem"],
  crisis: ["crises", "WinterCrisis"],
  crossroads: ["crossroads", "WinterCrossroads"],
  objective: ["objectives", "WinterObjective"],
  secret: ["secrets", "WinterSecret"],
  improvement: ["improvements", "WinterImprovement"],
};

/** @typedef {{ kind: keyof typeof SHELVES, card: Draft }} Filed */

/**
 * Every card as it was last defined, which only the log tells.
 * @type {(session: Session, at: number) => Map<string, Filed> | undefined}
 */
function definitions(session, at) {
  const query = { at, type: "cards_defined", effective: true };
  /** @type {Entry[] | undefined} */
  const entries = fetched(withQuery(`${session.path}/entries`, query))?.items;
  /** @type {Draft[] | undefined} */
  const sets = entries
    ?.flatMap(({ events }) => events)
    .flatMap((event) => (event.type === "winter.cards_defined" ? event.cards : []));
  const filed = sets?.flatMap((set) =>
    Object.entries(SHELVES).flatMap(([kind, [shelf]]) =>
      (set[shelf] ?? []).map((/** @type {Draft} */ card) => [`${kind}/${card.id}`, { kind, card }]),
    ),
  );
  return filed && new Map(filed);
}

function idsInPlay(/** @type {WinterBoard} */ board) {
  const { crossroads, crisis, objective, secret, draft, survivors, hand, places } = board;
  const seen = places?.flatMap((place) => place.seen);
  return [crossroads, seen, draft, crisis, survivors, hand, objective, secret]
    .flat()
    .flatMap((card) => card?.id ?? []);
}

function openCard(/** @type {Errand} */ { session, at, focus, save }) {
  const inPlay = [
    ...(focus?.ids ?? []),
    ...idsInPlay(/** @type {WinterBoard} */ (session.head.board)),
  ];
  /** @type {{ key: string, kind: Filed["kind"], before: Draft, card: Draft } | undefined} */
  let chosen;
  const form = new SchemaForm(session, at, DIALECT, {});

  function body() {
    const cards = definitions(session, at);
    if (!cards || !form.ready) return loading();
    const rank = (/** @type {string} */ id) =>
      inPlay.includes(id) ? inPlay.indexOf(id) : inPlay.length;
    const options = [...cards]
      .map(([id, { kind, card }]) => ({
        id,
        name: `${wordFor(WINTER_WORDS, "fields", kind)}: ${card.name[language]}`,
        rank: rank(card.id),
      }))
      .sort((a, b) => a.rank - b.rank || byName(a, b));
    const choose = (/** @type {string} */ key) => {
      const { kind, card } = /** @type {Filed} */ (cards.get(key));
      chosen = { key, kind, before: card, card: structuredClone(card) };
      return chosen;
    };
    const { key, kind, card } = chosen ?? choose(options[0].id);
    const { id, blank, ...properties } = form.schemas[SHELVES[kind][1]].properties;
    return [
      field(t("Which card (those in play come first)"), select(options, key, choose)),
      h("div.stack", { key }, form.fields({ ...form.schemas[SHELVES[kind][1]], properties }, card)),
    ];
  }

  function submit() {
    if (!chosen) return;
    const { kind, before, card } = chosen;
    const name = card.name[language];
    // A card that has only been named stays a blank, with its figures still to be given.
    const onlyNamed =
      JSON.stringify({ ...card, name: null }) === JSON.stringify({ ...before, name: null });
    const effect = onlyNamed
      ? { type: "name_card", card: { [kind]: card.id }, name }
      : { type: "define", [SHELVES[kind][0]]: [{ ...card, blank: false }] };
    return save(
      /** @type {WinterApplyCommand} */ ({ type: "winter.apply", effects: [effect], reason: name }),
    );
  }

  openDialog({
    title: t("Name or fill in a card"),
    confirm: t("Record"),
    ready: () => Boolean(chosen),
    body,
    submit,
  });
}

/** @type {Recipe[]} */
export const RECIPES = [
  { name: t("Name or fill in a card"), open: openCard },
  { name: t("Morale"), effects: () => [{ type: "morale", by: -1 }] },
  { name: t("Food"), effects: () => [{ type: "food", by: 1 }] },
  {
    name: t("A wound, frostbite or despair"),
    effects: ({ survivor }) => [{ type: "hurt", survivor }],
  },
  { name: t("Healing"), effects: ({ survivor }) => [{ type: "heal", survivor }] },
  { name: t("Zombies arrive"), effects: ({ place }) => [{ type: "zombies", place }] },
  { name: t("Zombies are killed"), effects: ({ place }) => [{ type: "kill_zombies", place }] },
  { name: t("A survivor joins"), effects: () => [{ type: "recruit" }] },
  { name: t("A forgotten exposure"), effects: ({ survivor }) => [{ type: "expose", survivor }] },
  { name: t("An objective is done"), effects: () => [{ type: "achieve" }] },
  { name: t("Concede the game"), effects: () => [{ type: "concede" }] },
];
