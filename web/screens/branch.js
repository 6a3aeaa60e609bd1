// Making a new timeline from an entry.

import { post, Refusal } from "../core/api.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { Draft } from "../core/drafts.js";
import { slug, t } from "../core/language.js";
import { go } from "../core/route.js";
import { field, radios, textInput } from "../core/widgets.js";

/** @import { Session } from "../core/session.js" */

const MOST_NAMESAKES = 20;

export const LUCKS = [
  {
    id: "same",
    name: t("The same luck"),
    text: t("The same cards come again, in the same order."),
  },
  { id: "fresh", name: t("Fresh luck"), text: t("The server deals anew.") },
  { id: "reported", name: t("Chosen cards"), text: t("You say what comes up.") },
];

/** @type {(form: { title: string, note: string }, placeholder: string) => Drawn[]} */
export const labelFields = (form, placeholder) => [
  field(
    t("Name"),
    textInput(form.title, (text) => (form.title = text), { placeholder, maxlength: 100 }),
  ),
  field(
    t("Note"),
    textInput(form.note, (text) => (form.note = text), { maxlength: 1000 }),
  ),
];

/**
 * Gives its name. A name is for good, and may be an archived timeline's, so one that is taken gets
 * a number.
 * @type {(session: Session, branch: { title?: string, at: number } & Record<string, unknown>, fallback?: string) => Promise<string>}
 */
export async function makeBranch(session, branch, fallback = "what-if") {
  const wanted = slug(branch.title ?? "") || fallback;
  for (let count = 1; ; count++) {
    const name = count === 1 ? wanted : slug(`${wanted.slice(0, 36)} ${count}`);
    try {
      const body = { ...branch, name, from: session.timeline.name };
      return (await post(`${session.campaignPath}/timelines`, body)).name;
    } catch (error) {
      const taken = error instanceof Refusal && error.problem.status === 409;
      if (!taken || count === MOST_NAMESAKES) throw error;
    }
  }
}

/** @type {(session: Session, told: { position: number, text: string }) => void} */
export function openBranch(session, told) {
  const draft = new Draft(`branch.${session.path}.${told.position}`, {
    title: "",
    note: "",
    luck: "same",
  });
  const form = draft.value;
  const example = `${t("what-if")}-${told.position}`;

  async function submit() {
    const timeline = await makeBranch(
      session,
      {
        title: form.title.trim() || undefined,
        note: form.note.trim() || undefined,
        at: told.position,
        ...(form.luck === "reported" ? { chance: form.luck } : { luck: form.luck }),
      },
      example,
    );
    go({ timeline, screen: "play" });
  }

  openDialog({
    title: t("Branch from here"),
    confirm: t("Branch"),
    draft,
    body: () => [
      h("blockquote", told.text),
      labelFields(form, example),
      radios(t("Luck"), LUCKS, form.luck, (id) => (form.luck = id)),
    ],
    submit,
  });
}
