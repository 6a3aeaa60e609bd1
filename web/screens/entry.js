// One entry of the chronicle: its line, and what can be done from it.

import { fetched } from "../core/cache.js";
import { h } from "../core/dom.js";
import { plain, t, when } from "../core/language.js";
import { setQuery } from "../core/route.js";
import { button, inLines, tag } from "../core/widgets.js";
import { openAmendment } from "./amend.js";
import { openBranch } from "./branch.js";
import { isUndone } from "./chronicle.js";
import { actorName } from "./members.js";
import { openRestore, openUndo } from "./undo.js";

/** @import { Entry } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */
/** @import { Mark, Row } from "./chronicle.js" */

/** @type {(session: Session, mark: Mark) => Drawn} */
function amendedBy(session, { jump, actor, change, was }) {
  const name = actorName(session, actor);
  const deed = {
    replace: t("{name} put this in place of another move.", { name }),
    insert: t("{name} inserted this.", { name }),
    remove: t("{name} removed a move here.", { name }),
  }[change];
  return h("span.amended", deed, jump.note && h("q", jump.note), was && h("s", was));
}

/** @type {(row: Row, sought: string) => Child} Of a long entry, the lines that were looked for. */
function excerpt({ lines }, sought) {
  const found = lines.filter((line) => plain(line).includes(plain(sought)));
  return found.length && lines.length - found.length > 2
    ? `… ${found.join(" ")} …`
    : inLines(lines);
}

/** @type {(session: Session, row: Row, current: boolean, sought?: string) => Child} */
export function entryLine(session, row, current, sought = "") {
  const { position, amendments = [], restores } = row;
  const words = [
    isUndone(row) && tag(t("Undone"), "bad"),
    amendments.length > 0 && tag(t("Amended"), "warm"),
    row.command.endsWith(".apply") && tag(t("By hand"), "warm"),
    h("span", { class: isUndone(row) && "undone" }, excerpt(row, sought)),
    row.note && !amendments.some(({ jump }) => jump.position === position) && h("q", row.note),
    amendments.map((mark) => amendedBy(session, mark)),
  ];
  const before = { position: restores ?? 0, text: t("As things stood before this undo.") };
  return [
    button(words, () => setQuery({ at: position }), { class: "bare", "aria-current": current }),
    restores &&
      session.canPlay &&
      h(
        "div.entry-tools",
        button(t("Restore what was undone"), () => openRestore(session, before)),
      ),
  ];
}

/** @type {(session: Session, row: Row) => Drawn} */
export function entryTools(session, row) {
  /** @type {Entry | undefined} */
  const entry = fetched(`${session.path}/entries/${row.position}`);
  const signature = entry ? [actorName(session, row.actor), when(entry.time)] : [];
  const amendable = row.effective && row.command !== "create" && !row.jump;
  const inThePast = row.effective && row.position < session.head.position;
  const amend = () => entry && openAmendment(session, row, entry);
  return h(
    "div.entry-tools",
    isUndone(row) &&
      h(
        "p.warning",
        t("This entry has since been undone or amended. The board is as it stood then."),
      ),
    h("small", [`#${row.position}`, ...signature].join(" · ")),
    h(
      "div.row",
      session.canPlay && [
        inThePast && button(t("Undo to here"), () => openUndo(session, row)),
        isUndone(row) && button(t("Restore up to here"), () => openRestore(session, row)),
        amendable && button(t("Amend"), amend, { "aria-disabled": !entry }),
      ],
      session.canBranch && button(t("Branch from here"), () => openBranch(session, row)),
    ),
  );
}
