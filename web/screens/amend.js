// Changing one past entry and keeping what followed. Nothing is written before a preview.

import { explain, Refusal, request } from "../core/api.js";
import { fetched } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { setQuery } from "../core/route.js";
import { button, checkbox, field, loading, radios, select, textInput } from "../core/widgets.js";
import { openCorrections } from "../forms/corrections.js";
import { MovePicker } from "../forms/move-picker.js";
import { gameOf } from "../games.js";
import { differenceList } from "./compare.js";

/** @import { Amended, Command, Entry, Told } from "#api" */
/** @import { Session } from "../core/session.js" */

const CHANGES = [
  { id: "replace", name: t("Replace it") },
  { id: "insert", name: t("Insert before it") },
  { id: "remove", name: t("Remove it") },
];
const ON_CONFLICT = [
  { id: "refuse", name: t("Change nothing") },
  { id: "skip", name: t("Leave that entry out") },
  { id: "stop", name: t("Keep only what came before it") },
];

function consequences(/** @type {Amended} */ { amendment, differences }) {
  const { changed = [], skipped = [], stopped_at } = amendment;
  const numbers = (/** @type {number[]} */ all) => all.map((one) => `#${one}`).join(", ");
  return [
    changed.length > 0 &&
      h("p", t("These come out differently: {entries}.", { entries: numbers(changed) })),
    skipped.length > 0 &&
      h(
        "p.error",
        t("These are left out: {entries}.", { entries: numbers(skipped.map((one) => one.origin)) }),
      ),
    stopped_at && h("p.error", t("Nothing from #{position} on is kept.", { position: stopped_at })),
    h("small", t("“Here” is after the amendment, and “there” is before it.")),
    differenceList(differences),
  ];
}

/** @type {(session: Session, told: Told, entry: Entry) => void} */
export function openAmendment(session, told, entry) {
  const form = { change: "replace", on_conflict: "refuse", across_games: false, note: "" };
  let finished = false;
  /** @type {{ command: Command, label: string } | null} */
  let chosen = null;
  /** @type {{ hash: string, answer?: Amended, error?: string } | null} */
  let preview = null;

  const amendment = () => ({
    at: told.position,
    [form.change]: form.change === "remove" || chosen?.command,
    on_conflict: form.on_conflict,
    across_games: form.across_games,
    note: form.note || null,
  });

  async function update(/** @type {Partial<typeof form>} */ changes = {}) {
    Object.assign(form, changes);
    preview = chosen || form.change === "remove" ? { hash: session.head.hash } : null;
    const mine = preview;
    if (!mine) return;
    try {
      const path = `${session.path}/amendments?dry_run=true`;
      mine.answer = await request("POST", path, { body: amendment() });
    } catch (error) {
      const tooFar = error instanceof Refusal && error.problem.rule === "amend.finished-game";
      finished ||= tooFar;
      mine.error = tooFar
        ? t("That game is over. A branch would leave it as it was.")
        : explain(error);
    }
  }

  /** @type {(command: Command, label: string) => Promise<void>} */
  function choose(command, label) {
    chosen = { command, label };
    return update();
  }

  function chooseAgain() {
    chosen = null;
    return update();
  }

  const picker = new MovePicker(choose, (move, id) => gameOf(session).hint(session, move, id));
  const save = (/** @type {Command} */ command) => choose(command, t("By hand"));

  function choice() {
    if (chosen)
      return h("div.focus", h("h3", chosen.label), button(t("Choose another"), chooseAgain));
    const moves = fetched(`${session.path}/moves?at=${entry.base}`);
    if (!moves) return loading();
    picker.show(moves, entry.hash);
    const byHand = () => openCorrections({ session, at: entry.base, focus: null, save });
    return [
      h("h3", moves.prompt),
      picker.view(),
      h("div.row", button(t("Record by hand"), byHand), picker.mainButton()),
    ];
  }

  const outcome = () =>
    preview && [
      h("h3", t("What would change")),
      preview.error
        ? h("p.error", preview.error)
        : preview.answer
          ? consequences(preview.answer)
          : loading(),
      finished &&
        checkbox(t("Reach into a finished game"), form.across_games, (on) =>
          update({ across_games: on }),
        ),
      field(
        t("If a later entry no longer fits"),
        select(ON_CONFLICT, form.on_conflict, (id) => update({ on_conflict: id })),
      ),
      field(
        t("Note"),
        textInput(form.note, (text) => (form.note = text)),
      ),
    ];

  openDialog({
    title: t("Amend"),
    confirm: t("Amend"),
    ready: () => Boolean(preview?.answer),
    body: () => [
      h("blockquote", told.text),
      radios(t("The change"), CHANGES, form.change, (change) => update({ change })),
      h("div.stack", form.change !== "remove" && choice()),
      outcome(),
    ],
    submit: async () => {
      await session.write("amendments", amendment(), preview?.hash);
      setQuery({ at: null, game: null });
    },
  });
}
