// The two questions that a finished game leaves, each asked on a new timeline.

import { post } from "../core/api.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go } from "../core/route.js";
import { timelinePath } from "../core/session.js";
import { button, checkbox } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { makeBranch } from "./branch.js";
import { compareYears, misfitChoice } from "./carry.js";

/** @import { Carried, GamePlayed } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */

/** @type {(form: { allow_spoilers: boolean }) => Drawn} */
const spoilerChoice = (form) =>
  checkbox(
    t("Allow spoilers: it may open what we never opened"),
    form.allow_spoilers,
    (on) => (form.allow_spoilers = on),
  );

/** @type {(session: Session, played: GamePlayed, question: string) => void} */
function openOtherResult(session, { game, name, result, start }, question) {
  const form = { misfit: "keep_result", allow_spoilers: false };
  const [from, other] = [session.timeline.name, result === "won" ? "lost" : "won"];
  const title =
    other === "won" ? t("Had we won {name}", { name }) : t("Had we lost {name}", { name });
  /** Kept, so that trying again makes no second branch. */
  let branch = "";

  async function submit() {
    const { misfit, allow_spoilers } = form;
    branch ||= await makeBranch(session, { title, at: start - 1, allow_spoilers });
    const path = `${timelinePath(session.campaign.id, branch)}/carries`;
    /** @type {Carried} */
    const carried = await post(path, { from, misfit, results: { [game]: other } });
    compareYears(branch, from, carried);
  }

  const body = () => [
    h("p", t("A new timeline gives {name} the other result. This one stays as it is.", { name })),
    misfitChoice(session, form),
    spoilerChoice(form),
  ];
  openDialog({ title: question, confirm: t("Find out"), body, submit });
}

/** @type {(session: Session, played: GamePlayed, question: string) => void} */
function openOtherPurchases(session, { name, end }, question) {
  const form = { allow_spoilers: false };

  async function submit() {
    const title = t("Other purchases after {name}", { name });
    const timeline = await makeBranch(session, { title, at: end ?? 0, ...form });
    go({ timeline, screen: "play" });
  }

  const words = t(
    "A new timeline goes back to the updates after {name}. Spend the units, then tap “Carry the rest of the year”.",
    { name },
  );
  const body = () => [h("p", words), spoilerChoice(form)];
  openDialog({ title: question, confirm: t("Go back there"), body, submit });
}

/** @type {(session: Session, played: GamePlayed) => Child} */
export function whatIfs(session, played) {
  if (!played.result || !played.counts || !session.canBranch) return false;
  /** @type {(question: string, open: typeof openOtherResult) => Drawn} */
  const ask = (question, open) =>
    button(question, () => open(session, played, question), { class: "bare" });
  const otherResult =
    played.result === "won" ? t("What if we had lost?") : t("What if we had won?");
  return [
    ask(otherResult, openOtherResult),
    gameOf(session).hasPurchases &&
      ask(t("What if we had bought something else?"), openOtherPurchases),
  ];
}
