// Winter's cards, read in full.

import { h, showOnce } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { percent, t } from "../core/language.js";
import { glossary, panel, tag } from "../core/widgets.js";
import { term } from "../learn/rulebook.js";

/** @import { Session } from "../core/session.js" */
/** @import { Hinted } from "../forms/params.js" */
/** @import { ListedMove, WinterLegacy, WinterAbilityView, WinterBoard, WinterCrisisView, WinterCrossroadsView, WinterGoalPart, WinterItemView, WinterOptionView, WinterSurvivorView } from "#api" */
/** @import { WinterScene } from "./game.js" */

const figures = (/** @type {WinterSurvivorView} */ { influence, attack, search }) =>
  t("Influence {influence} · attack {attack}+ · search {search}+", { influence, attack, search });

/** @type {(card: { modifiers: string[], abilities: WinterAbilityView[] }) => string[]} */
export const powers = ({ modifiers, abilities }) => [
  ...modifiers,
  ...abilities.map(({ text, spent }) => (spent ? `${text} (${t("spent")})` : text)),
];

export const itemText = (/** @type {WinterItemView} */ item) =>
  [...powers(item), ...item.options.map(({ outcome }) => outcome)].join(" / ");

const items = (/** @type {WinterItemView[]} */ all) =>
  glossary(
    all.map((item) => ({ name: [item.name, " ", tag(item.type_name)], text: itemText(item) })),
  );

const options = (/** @type {WinterOptionView[]} */ all) =>
  glossary(
    all.map(({ number, text, outcome, barred }) => ({
      name: text ? `${number}. ${text}` : t("Option {number}", { number }),
      text: outcome,
      note: barred && tag([icon("close"), barred], "bad"),
    })),
  );

/**
 * It lies on the board, which leaves all the room of the moves to its options.
 * @type {(scene: WinterScene, card: WinterCrossroadsView) => Drawn}
 */
export const crossroadsCard = ({ onfocus }, card) =>
  h(
    "article.crossroads.stack",
    { key: card.id, after: onfocus && showOnce },
    h("h2", icon("crossroads"), card.name),
    h("small", card.trigger, card.subject && ` · ${card.subject.name}`),
    card.text && h("p.story", card.text),
    // The options that can be taken are among the moves.
    card.triggered && options(card.options.filter(({ barred }) => barred)),
  );

export const crisisCard = (/** @type {WinterCrisisView} */ crisis) =>
  panel(
    [h("small", term("crisis", t("Crisis"))), " ", crisis.name],
    h(
      "div.row",
      tag(
        `${crisis.needs}: ${crisis.score}/${crisis.target}`,
        crisis.score >= crisis.target ? "good" : "bad",
      ),
      crisis.contributions.map(({ name }) => tag(name)),
    ),
    h("p", h("strong", t("If it fails:")), " ", crisis.failure),
    crisis.bonus &&
      h("p", h("strong", t("With {count}:", { count: crisis.bonus_at })), " ", crisis.bonus),
  );

const goalPart = (/** @type {WinterGoalPart} */ { text, met, count, at_least }) =>
  h(
    "p.goal",
    tag(
      met
        ? [icon("check"), t("Done")]
        : count !== null && at_least
          ? `${count}/${at_least}`
          : t("Not yet"),
      met ? "good" : "",
    ),
    h("span", text),
  );

export function objectiveCards(/** @type {WinterBoard} */ { objective, secret }) {
  /** @type {(kind: Drawn, card: { name: string, goal: WinterGoalPart[], achieved: boolean }, notes?: string[]) => Drawn} */
  const card = (kind, { name, goal, achieved }, notes = []) =>
    panel(
      [h("small", kind), " ", name],
      goal.map(goalPart),
      goal.length === 0 && h("p.muted", achieved ? t("Done") : t("The table judges it.")),
      notes.map((note) => h("small", note)),
    );
  const cards = objective?.cards.map(({ name }) => name).join(", ");
  return [
    objective &&
      card(term("goal", t("Main objective")), objective, [
        ...powers(objective),
        ...(objective.progress ? [t("Tokens on it: {count}", { count: objective.progress })] : []),
        ...(cards ? [t("Cards on it: {cards}", { cards })] : []),
      ]),
    secret && card(term("secret", t("Secret objective")), secret),
  ];
}

/** The cards that wait for a decision, and the one in focus. */
export function winterAside(/** @type {WinterScene} */ { board, odds, focus }) {
  const [id] = focus?.ids ?? [];
  const survivor = board.survivors?.find((one) => one.id === id);
  const exposure = odds?.exposure.find((one) => one.id === id);
  const item = board.hand?.find((one) => one.id === id);
  const finds = odds?.searches.find((one) => one.id === id)?.types ?? [];
  const seen = board.places?.flatMap((place) => place.seen) ?? [];
  return [
    !board.round &&
      board.objective?.blank &&
      h("small", t("Numbered cards are blanks. Take any for yours, and name it with the pencil.")),
    seen.length > 0 && items(seen),
    item && items([item]),
    survivor && [
      h("small", figures(survivor)),
      powers(survivor).map((text) => h("p", text)),
      survivor.equipment?.length ? items(survivor.equipment) : null,
    ],
    exposure &&
      h(
        "small",
        t("An exposure wounds {wounded}, kills {killed}", {
          wounded: percent(exposure.wounded),
          killed: percent(exposure.killed),
        }),
      ),
    finds.length > 0 &&
      h(
        "div.row",
        h("small", t("A search finds")),
        finds.map(({ name, within }) => tag(`${name} ${percent(within[0])}`)),
      ),
  ];
}

/**
 * What to know before choosing an objective, or the survivors to keep.
 * @type {(session: Session, move: ListedMove, id: string) => Hinted}
 */
export function winterHint(session, { command }, id) {
  if (command.type === "winter.begin_game") {
    /** @type {WinterLegacy | undefined} */
    const legacy = session.view("legacy");
    return legacy?.objectives.find((one) => one.id === id)?.goal;
  }
  const survivor = /** @type {WinterBoard} */ (session.head.board).draft?.find(
    (one) => one.id === id,
  );
  return survivor && [figures(survivor), ...powers(survivor)].join(". ");
}
