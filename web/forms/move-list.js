// The listed moves in their groups, with what each does for as long as the player wants to be told.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { recall, remember } from "../core/storage.js";
import { checkbox, pile } from "../core/widgets.js";

/** @import { ListedMove, Moves } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @typedef {(move: ListedMove, help?: string | null) => Drawn} MoveButton */

/** With more moves than this, the long groups fold up. */
const FEW = 16;
/** With more moves than this, a group is divided by its moves' headings. */
const FEW_IN_A_GROUP = 9;

export const explaining = () => recall("explain", true);

function bringUp(/** @type {{ target: HTMLDetailsElement }} */ { target }) {
  if (target.open) target.scrollIntoView({ block: "nearest" });
}

/**
 * Help that several moves share is said once, under them.
 * @type {(moves: ListedMove[], button: MoveButton) => Drawn}
 */
function buttons(moves, button) {
  const byHelp = Map.groupBy(moves, (move) => (explaining() ? move.help : null));
  return h(
    "ul.moves",
    { "data-group": moves[0].group },
    [...byHelp].map(([help, alike]) =>
      alike.length === 1
        ? button(alike[0], help)
        : [alike.map((move) => button(move)), help && h("li.help", h("small", help))],
    ),
  );
}

/** @type {(key: string, title: string, count: number, name: string, content: Child) => Drawn} */
const fold = (key, title, count, name, content) =>
  h("details", { key, name, ontoggle: bringUp }, h("summary", title, h("small", count)), content);

/** @type {(moves: ListedMove[], button: MoveButton) => Drawn} */
function divided(moves, button) {
  const parts = [...Map.groupBy(moves, ({ heading }) => heading ?? "")];
  const shortens = parts.length > 1 && parts.length <= moves.length / 2;
  if (moves.length <= FEW_IN_A_GROUP || !shortens) return buttons(moves, button);
  return h(
    "div.groups",
    parts.map(([heading, part]) =>
      heading && part.length > 1
        ? fold(heading, heading, part.length, "headings", buttons(part, button))
        : buttons(part, button),
    ),
  );
}

/** @type {(moves: ListedMove[], button: MoveButton, alone: boolean) => Child} */
export function moveGroups(moves, button, alone) {
  const groups = [...Map.groupBy(moves, (move) => move.group)];
  if (groups.length === 1 && alone) return divided(moves, button);
  const crowded = moves.length > FEW && groups.length > 1;
  return groups.map(([key, group]) => {
    const [title, list] = [group[0].group_label, divided(group, button)];
    if (!crowded) return h("div.group", h("h3", title), list);
    return fold(key, title, group.length, "moves", list);
  });
}

/** @type {(notes: { label: string, reason: string }[]) => Drawn} */
const reasons = (notes) =>
  h(
    "ul.reasons",
    notes.map(({ label, reason }) => h("li", h("strong", `${label}: `), reason)),
  );

/**
 * What the main button does, what cannot be done yet, and the switch for all such words.
 * @type {(moves: Moves, main: ListedMove | undefined) => Child}
 */
export function explanations({ items, unavailable = [] }, main) {
  const explain = (/** @type {boolean} */ on) => remember("explain", on);
  return [
    explaining() && main?.help && reasons([{ label: main.label, reason: main.help }]),
    explaining()
      ? unavailable.length > 0 && h("div.group", h("h3", t("Not yet")), reasons(unavailable))
      : pile(t("Not yet"), unavailable, reasons),
    items.some(({ help, group }) => help && group !== "report") &&
      checkbox(t("Say what each move does"), explaining(), explain),
  ];
}
