// One entry of the chronicle: its line, and what can be done from it.

import { fetched } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t, when } from "../core/language.js";
import { go, setQuery } from "../core/route.js";
import { button, tag } from "../core/widgets.js";
import { openAmendment } from "./amend.js";
import { openBranch } from "./branch.js";
import { membersOf } from "./members.js";

/** @import { Entry, Told } from "#api" */
/** @import { Session } from "../core/session.js" */

/** Entries that only say where the timeline goes on from. */
const JUMPS = ["undo", "redo", "branch", "amend"];

const isUndone = (/** @type {Told} */ told) => !told.effective && !JUMPS.includes(told.command);

/** @type {(told: Told, current: boolean) => Element} */
export const entryLine = (told, current) =>
  button(
    [
      isUndone(told) && tag(t("Undone"), "bad"),
      told.command.endsWith(".apply") && tag(t("By hand"), "warm"),
      h("span", { class: isUndone(told) && "undone" }, told.text),
      told.note && h("q", told.note),
    ],
    () => setQuery({ at: told.position }),
    { class: "bare", "aria-current": current },
  );

/** @type {(session: Session, told: Told) => void} */
function openUndo(session, told) {
  const { hash } = session.head;
  openDialog({
    title: t("Undo to here"),
    confirm: t("Undo"),
    body: () => [
      h("blockquote", told.text),
      h("p", t("The game goes back to just after this. Nothing is erased, and it can be redone.")),
    ],
    submit: async () => {
      await session.write("undo", { to: told.position }, hash);
      go({ screen: "play" });
    },
  });
}

/** @type {(session: Session, told: Told) => Element} */
export function entryTools(session, told) {
  /** @type {Entry | undefined} */
  const entry = fetched(`${session.path}/entries/${told.position}`);
  const member = membersOf(session).find(({ id }) => id === entry?.actor);
  const actor = entry?.actor === null ? t("The host") : member?.name;
  const amendable = told.effective && !["create", ...JUMPS].includes(told.command);
  const inThePast = told.effective && told.position < session.head.position;
  return h(
    "div.entry-tools",
    h("small", [`#${told.position}`, actor, entry && when(entry.time)].filter(Boolean).join(" · ")),
    h(
      "div.row",
      session.canPlay && inThePast && button(t("Undo to here"), () => openUndo(session, told)),
      session.canPlay &&
        amendable &&
        button(t("Amend"), () => entry && openAmendment(session, told, entry), {
          "aria-disabled": !entry,
        }),
      session.canBranch && button(t("Branch from here"), () => openBranch(session, told)),
    ),
  );
}
