// A hint, given only when it is asked for.

import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { attempt } from "../core/notices.js";
import { button, loading, tag } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { Asking } from "./asking.js";
import { share, steps, whoseChance } from "./figures.js";

/** @import { Advice, Command, Hint, ListedMove } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @import { Sender } from "../forms/sender.js" */

/**
 * Whether a command is this move, however its parameters are filled in.
 * @type {(move: ListedMove, command: Command) => boolean}
 */
function isMove({ command: listed, params }, command) {
  const open = params.map(({ field }) => field.split("/").find(Boolean));
  const given = new Map(Object.entries(command));
  return Object.entries(listed).every(
    ([field, value]) =>
      open.includes(field) || JSON.stringify(value) === JSON.stringify(given.get(field) ?? value),
  );
}

/** What a purchase is likely to add to the final score. */
function worth(/** @type {number} */ points) {
  const count = Math.round(Math.abs(points));
  const sign = count ? (points < 0 ? "−" : "+") : "";
  return sign + t("{count} {count|point|points}", { count });
}

const whoseWorth = () =>
  h(
    "small",
    t(
      "The points are rough. They come from a bot's years of Poste Restante, and your table may get more or less from each. The best set for your units comes first.",
    ),
  );

/** @type {(session: Session, sender: Sender) => void} */
function openHint(session, sender) {
  const { position, hash, games, moves } = session.head;
  const between = games.items.at(-1)?.result !== null;
  /** @type {Asking<never, Hint>} */
  const asking = new Asking(
    `${session.path}/hint?at=${position}`,
    () => session.head.hash === hash,
  );

  /** @type {(advice: Advice, close: () => void) => Drawn} */
  function item({ command, label, chance, why, labels, points }, close) {
    const play = () => {
      close();
      const warning = moves.items.find((move) => isMove(move, command))?.warning;
      if (warning && session.head.hash === hash) return sender.askFirst(command, label, warning);
      return session.busy || attempt(() => session.write("commands", { command }, hash));
    };
    return h(
      "li.advice.stack",
      h(
        "div.row.spread.unbroken",
        h("strong", label),
        chance !== null && tag(share(chance)),
        typeof points === "number" && tag(worth(points), "worth"),
      ),
      h("p", why),
      labels.length > 1 && steps(t("The whole line:"), labels),
      session.canPlay && h("div.row", button(t("Play this move"), play, { "data-once": true })),
    );
  }

  /** @type {(hint: Hint, close: () => void) => Drawn[]} */
  function answer({ chance, reason, items }, close) {
    const values = { chance: share(chance ?? 0) };
    const odds = between
      ? t("A bot would win about {chance} of its next games from here.", values)
      : t("A bot would win about {chance} of its games from here.", values);
    const list = items.map((advice) => item(advice, close));
    return [
      h("p", reason ?? odds),
      list.length ? h("ol.stack", list) : h("p.muted", t("The coach has no move to suggest here.")),
      ...(items.some(({ points }) => typeof points === "number") ? [whoseWorth()] : []),
      ...(chance === null ? [] : [whoseChance()]),
    ];
  }

  openDialog({
    title: t("Hint"),
    body: (close) => {
      if (asking.failure) return h("p.error", asking.failure);
      return asking.answer ? answer(asking.answer, close) : loading();
    },
  });
}

/** @type {(session: Session, sender: Sender) => Drawn | false} */
export const hintButton = (session, sender) =>
  gameOf(session).coached &&
  session.head.moves.waiting_for === "choice" &&
  button(t("Hint"), () => openHint(session, sender), { class: "hint", "data-once": true });
