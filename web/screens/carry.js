// Bringing on the games that followed on another timeline, and saying what became of each.

import { explain, request } from "../core/api.js";
import { fetched } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { attempt } from "../core/notices.js";
import { go } from "../core/route.js";
import { timelinePath, titleOf } from "../core/session.js";
import { button, loading, pile, radios, resultTag, sentences } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { headlineTable } from "./differences.js";
import { Preview } from "./preview.js";

/** @import { Carried, CarriedGame, Carrying, Timeline, Told } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */

/** @type {Record<CarriedGame["how"], string>} */
const HOW = {
  replayed: t("repeated move for move"),
  kept: t("kept by its result"),
  dropped: t("not needed, but its discoveries stay"),
  missing: t("never played: play it, then carry on"),
  sealed: t("needs something that is still sealed"),
  bot: t("played by the bot"),
  stopped: t("stopped where it no longer fits"),
};

/** @type {(session: Session) => { id: string, name: string, text: string }[]} */
export const misfitChoices = (session) => [
  {
    id: "keep_result",
    name: t("Keep its result"),
    text: t("With all that it changed for good, had everything else gone as it did."),
  },
  ...(gameOf(session).coached
    ? [{ id: "bot", name: t("Let the bot play"), text: t("It also plays any missing game.") }]
    : []),
  { id: "stop", name: t("Stop there"), text: t("You play on from the last move that fits.") },
];

/** @type {(session: Session, form: { misfit: string }) => Drawn} */
export const misfitChoice = (session, form) =>
  radios(t("If a later game no longer fits"), misfitChoices(session), form.misfit, (id) => {
    form.misfit = id;
  });

/** @type {(session: Session, carry: Carrying, from: string, head: number) => Child} */
export function carryAccount(session, { games, left_out }, from, head) {
  const first = Math.min(...left_out.map(({ entry }) => entry));
  const path = `${timelinePath(session.campaign.id, from)}/chronicle`;
  /** @type {Told[] | undefined} */
  const told = left_out.length
    ? fetched(`${path}?after=${first - 1}&at=${head}&limit=1000`)?.items
    : [];
  const leftOut = left_out.map(({ entry, rule }) => {
    const text = told?.find(({ position }) => position === entry)?.text ?? `#${entry}`;
    const isChoice = rule === "carry.new-choice";
    return {
      text: isChoice ? t("A new choice got its first option, after: {text}", { text }) : text,
    };
  });
  return [
    h(
      "ul.sentences",
      { "aria-label": t("The games") },
      games.map(({ name, how, result }) =>
        h("li", h("strong", name), `: ${HOW[how]} `, result && resultTag(result)),
      ),
    ),
    pile(t("Left out, in whole or in part"), leftOut, sentences),
  ];
}

/** @type {{ carried: Carried, from: string } | undefined} The last that this page made. */
let last;

/** Ends on the two years side by side. @type {(timeline: string, from: string, carried: Carried) => void} */
export function compareYears(timeline, from, carried) {
  last = { carried, from };
  go({ timeline, screen: "compare", query: { against: from, game: "now" } });
}

/** What became of each game, for as long as the timeline stands where a carry left it. */
export function justCarried(/** @type {Session} */ session) {
  if (last?.carried.items.at(-1)?.hash !== session.head.hash) return false;
  const { carry, items } = last.carried;
  const head = items[0].command.type === "carry" ? items[0].command.head : 0;
  return [h("h3", t("What became of the year")), carryAccount(session, carry, last.from, head)];
}

/** @type {(session: Session, from: string) => void} */
export function openCarry(session, from) {
  const form = { misfit: "keep_result" };
  /** @type {Preview<Carried>} */
  const preview = new Preview(session, "carries");
  /** @type {() => Timeline | undefined} */
  const source = () => fetched(timelinePath(session.campaign.id, from));

  function outcome() {
    const hash = source()?.hash;
    const dependsOn = `${hash} ${session.timeline.allow_spoilers}`;
    return hash ? preview.of({ from, ...form }, dependsOn) : {};
  }

  async function allowSpoilers() {
    await request("PATCH", session.path, { body: { allow_spoilers: true } });
    await session.catchUp();
  }

  /** @type {(carried: Carried, other: Timeline) => Child} */
  const consequences = ({ carry, headline }, other) => [
    !carry.unfinished && headlineTable(headline),
    carryAccount(session, carry, from, other.position),
    carry.unfinished &&
      h("p.warning", t("The rest cannot be previewed: it depends on something nobody has seen.")),
    carry.games.at(-1)?.how === "sealed" &&
      button(t("Allow spoilers on this timeline"), () => attempt(allowSpoilers), {
        class: "danger",
      }),
  ];

  function body() {
    const [other, { answer, refusal }] = [source(), outcome()];
    if (!other) return loading();
    const words = t("The games that followed on “{name}” come here. One undo takes them back.", {
      name: titleOf(other),
    });
    return [
      h("p", words),
      misfitChoice(session, form),
      preview.heading(),
      refusal ? h("p.error", explain(refusal)) : answer ? consequences(answer, other) : loading(),
    ];
  }

  async function submit() {
    compareYears(session.timeline.name, from, await preview.confirm({ from, ...form }));
  }

  const ready = () => Boolean(outcome().answer);
  openDialog({ title: t("Carry the rest of the year"), confirm: t("Carry"), ready, body, submit });
}

/** On a branch whose parent has played further. @type {(session: Session) => Child} */
export function carryButton(session) {
  const { from } = session.timeline;
  if (!from || !session.canPlay || session.head.moves.waiting_for === "nothing") return false;
  /** @type {Timeline | undefined} */
  const parent = fetched(timelinePath(session.campaign.id, from));
  const newest = parent?.games.at(-1)?.game;
  return (
    newest &&
    !session.gameName(newest) &&
    button(t("Carry the rest of the year"), () => openCarry(session, from))
  );
}
