// The forms of the corrections that the server lists.

import { fetched } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { loading, question } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { Answers } from "./answers.js";
import { draftFor } from "./corrections.js";
import { chooser, questions } from "./questions.js";
import { SchemaForm } from "./schema-form.js";
import { spoilerGate, spoilersShown } from "./spoilers.js";

/** @import { Correction } from "#api" */
/** @import { Errand, Recipe } from "./corrections.js" */
/** @import { Fields } from "./schema-form.js" */

/** @type {(errand: Pick<Errand, "session" | "at">) => Correction[] | undefined} */
export const correctionsAt = ({ session, at }) =>
  fetched(`${session.path}/corrections?at=${at}`)?.items;

/** @type {(corrections: Correction[]) => { id: string, name: string }[]} */
const groupsOf = (corrections) =>
  [...Map.groupBy(corrections, ({ group }) => group)].map(([id, [first]]) => ({
    id,
    name: first.group_label,
  }));

/**
 * One form for the corrections that are `wanted`. It starts on the one with the id `first`.
 * @type {(errand: Errand, title: string, wanted: (one: Correction) => boolean, first?: string) => void}
 */
function openListed(errand, title, wanted, first) {
  const { session, at, focus } = errand;
  const draft = draftFor(session, title, { group: "", id: "", given: /** @type {Fields} */ ({}) });
  const state = draft.value;
  if (first) {
    draft.startAfresh();
    state.id = first;
  }
  const offered = () => correctionsAt(errand)?.filter(wanted) ?? [];
  const { hash } = session.head;
  // A card that came belongs to the position that it came in.
  const overtaken = () => offered()[0]?.not_listed && hash !== session.head.hash && !session.busy;

  function inGroup() {
    const all = offered();
    const only = groupsOf(all).length === 1 ? all[0] : all.find(({ id }) => id === state.id);
    return all.filter(({ group }) => group === (only?.group ?? state.group));
  }

  function answers() {
    const all = inGroup();
    const chosen =
      all.find(({ id }) => id === state.id) ??
      all.find((one) => !one.question || one.subjects?.some((id) => focus?.ids.includes(id)));
    if (!chosen) return undefined;
    const filling = new Answers(chosen, state.given, spoilersShown(session));
    filling.takeTapped(focus?.ids ?? []);
    return filling;
  }

  function fields() {
    const [all, filling] = [inGroup(), answers()];
    const options = all.map(({ id, label }) => ({ id, name: label }));
    const pick = (/** @type {string} */ id) =>
      Object.assign(state, { group: all[0].group, id, given: {} });
    const chosen = filling?.correction;
    return [
      all[0]?.question && chooser(all[0].question, options, chosen?.id ?? "", pick),
      filling &&
        h(
          "div.stack",
          { key: chosen?.id },
          chosen?.help && h("p.muted", chosen.help),
          questions(filling, new SchemaForm(session, at, gameOf(session).dialect, state.given)),
        ),
    ];
  }

  function body() {
    if (!correctionsAt(errand)) return loading();
    if (overtaken()) return h("p", t("Someone else played first, so this was not saved."));
    const [groups, [one]] = [groupsOf(offered()), inGroup()];
    const pick = (/** @type {string} */ group) =>
      Object.assign(state, { group, id: "", given: {} });
    return [
      groups.length > 1 && question(t("What came up?"), groups, one?.group ?? "", pick),
      one?.spoiler ? spoilerGate(session, fields) : fields(),
      offered()[0]?.not_listed &&
        h(
          "small",
          t(
            "If an earlier card was tapped by mistake, close this and undo or amend that one instead.",
          ),
        ),
    ];
  }

  function ready() {
    const hidden = inGroup()[0]?.spoiler && !spoilersShown(session);
    return offered().length > 0 && !hidden && !overtaken() && !answers()?.idle;
  }

  const submit = () => errand.save(.../** @type {Answers} */ (answers()).commands);
  openDialog({ title, confirm: t("Record"), draft, ready, body, submit });
}

/** @type {(errand: Errand) => Recipe[]} */
export const listedRecipes = (errand) =>
  groupsOf(correctionsAt(errand)?.filter((one) => !one.not_listed) ?? []).map(({ id, name }) => ({
    id,
    name,
    open: (now, title) => openListed(now, title, ({ group }) => group === id),
  }));

/**
 * The form for a card that came although it could not.
 * @type {(correction?: string) => Recipe}
 */
export const notListed = (correction) => ({
  name: t("Not listed?"),
  open: (errand, title) => openListed(errand, title, (one) => Boolean(one.not_listed), correction),
});
