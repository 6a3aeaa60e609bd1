// Changing one past entry and keeping what followed. Nothing is written before a preview.

import { explain } from "../core/api.js";
import { fetched } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h, showOnce } from "../core/dom.js";
import { Draft } from "../core/drafts.js";
import { t } from "../core/language.js";
import { go } from "../core/route.js";
import { button, checkbox, field, loading, radios, select, textInput } from "../core/widgets.js";
import { openCorrections } from "../forms/by-hand.js";
import { boardOf, openRecipe } from "../forms/corrections.js";
import { MovePicker } from "../forms/move-picker.js";
import { gameOf } from "../games.js";
import { carryAccount, misfitChoices } from "./carry.js";
import { toldFrom } from "./chronicle.js";
import { differenceList, shortList } from "./differences.js";
import { conflictChoice, leftOut, Preview, reachesFinishedGame, reportLeftOut } from "./preview.js";

/** @import { Amended, Command, Entry, Told } from "#api" */
/** @import { Refusal } from "../core/api.js" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */

const CHANGES = [
  { id: "replace", name: t("Replace it") },
  { id: "insert", name: t("Insert before it") },
  { id: "remove", name: t("Remove it") },
];
const NO_CARRY = { id: "", name: t("Change nothing") };

/** @type {(amended: Amended, later: Told[]) => Told[]} A carry says what became of later games. */
const dropped = ({ amendment, carry }, later) =>
  leftOut(carry ? { skipped: amendment.skipped } : amendment, later);

/** @type {(amended: Amended, later: Told[], replaced?: number | false) => Child} */
function consequences(amended, later, replaced) {
  const { amendment, differences } = amended;
  const changed = (amendment.changed ?? []).filter((position) => position !== replaced);
  /** @type {(title: string, some: Told[], look?: string) => Child} */
  const moves = (title, some, look) =>
    some.length > 0 && h("div", { class: look }, h("p", title), shortList(some));
  const settled = [
    moves(
      t("These come out differently:"),
      later.filter(({ position }) => changed.includes(position)),
    ),
    moves(t("These are left out:"), dropped(amended, later), "error"),
  ];
  // The dry run stopped short, so its board is not the one that the amendment would leave.
  if (amendment.unfinished) {
    const words = t(
      "The rest cannot be previewed: it depends on a card, roll or seal that nobody has seen. Amending reveals it and decides the later moves again. One undo takes the amendment back.",
    );
    return [settled, h("p.warning", words)];
  }
  return [
    settled,
    h("small", t("“Here” is after the amendment, and “there” is before it.")),
    differenceList(differences),
  ];
}

/** @type {(refusal: Refusal, later: Told[]) => Drawn} */
function obstacle(refusal, later) {
  const entry = later.find(({ position }) => position === refusal.problem.entry);
  if (reachesFinishedGame(refusal)) {
    return h("p.error", t("That game is over. A branch would leave it as it was."));
  }
  const misfit = entry && [h("p", t("This no longer fits:")), shortList([entry])];
  return h("div.error", misfit, h("p", explain(refusal)));
}

/** @type {(session: Session, told: Told, entry: Entry) => void} */
export function openAmendment(session, told, entry) {
  const draft = new Draft(`amend.${entry.hash}`, {
    change: "replace",
    chosen: /** @type {{ command: Command, label: string } | null} */ (null),
    on_conflict: "refuse",
    misfit: "",
    across_games: false,
    note: "",
  });
  const form = draft.value;
  /** @type {Preview<Amended>} */
  const preview = new Preview(session, "amendments");

  const isChosen = () => Boolean(form.chosen) || form.change === "remove";
  const amendment = () => ({
    at: told.position,
    [form.change]: form.change === "remove" || form.chosen?.command,
    on_conflict: form.on_conflict,
    across_games: form.across_games,
    misfit: form.misfit || null,
  });

  /** @type {(command: Command, label: string) => Promise<void>} */
  async function choose(command, label) {
    form.chosen = { command, label };
  }
  const chooseAgain = () => (form.chosen = null);

  const game = gameOf(session);
  const errand = (/** @type {string} */ label) => ({
    session,
    at: entry.base,
    focus: null,
    replaces: entry.command,
    save: (/** @type {Command} */ command) => choose(command, label),
  });
  const picker = new MovePicker(choose, {
    session,
    game,
    ownForm(move) {
      const own = game.formFor(move, session);
      return own && { name: own.name, open: () => openRecipe(errand(own.name), own) };
    },
  });

  function choice() {
    const { chosen } = form;
    if (chosen)
      return h("div.focus", h("h3", chosen.label), button(t("Choose another"), chooseAgain));
    const moves = fetched(`${session.path}/moves?at=${entry.base}`);
    if (!boardOf(errand("")) || !moves) return loading();
    picker.show(moves, { position: entry.base, hash: entry.hash });
    const byHand = () => openCorrections(errand(t("By hand")));
    return [
      h("h3", moves.pad?.prompt ?? moves.prompt),
      picker.view(),
      h("div.row", game.dialect && button(t("Edit by hand"), byHand), picker.mainButton()),
    ];
  }

  function outcome() {
    const { answer, refusal } = preview.of(amendment());
    const later = toldFrom(session, told.position);
    const replaced = form.change === "replace" && told.position;
    const result =
      later &&
      (refusal ? obstacle(refusal, later) : answer && consequences(answer, later, replaced));
    return [
      h(
        "div.stack",
        { key: Boolean(result), after: result && showOnce },
        preview.heading(),
        answer?.carry &&
          carryAccount(session, answer.carry, session.timeline.name, answer.items[0].position - 1),
        result ?? loading(),
      ),
      (form.across_games || reachesFinishedGame(refusal)) &&
        checkbox(t("Reach into a finished game"), form.across_games, (on) => {
          form.across_games = on;
        }),
      conflictChoice(form),
      told.game !== (session.head.games.items.at(-1)?.game ?? null) &&
        field(
          t("If a later game no longer fits"),
          select([NO_CARRY, ...misfitChoices(session)], form.misfit, (id) => (form.misfit = id)),
        ),
      field(
        t("Why"),
        textInput(form.note, (text) => (form.note = text), { maxlength: 1000 }),
      ),
    ];
  }

  openDialog({
    title: t("Amend"),
    confirm: t("Amend"),
    draft,
    ready: () => isChosen() && Boolean(preview.of(amendment()).answer),
    body: () => [
      h("blockquote", told.text),
      radios(t("The change"), CHANGES, form.change, (change) => (form.change = change)),
      h("div.stack", form.change !== "remove" && choice()),
      isChosen() && outcome(),
    ],
    submit: async () => {
      const later = toldFrom(session, told.position) ?? [];
      const wasUnseen = preview.of(amendment()).answer?.amendment.unfinished;
      const amended = await preview.confirm({ ...amendment(), note: form.note || null });
      const [jump, first = jump] = amended.items;
      go({ query: { at: first.position } });
      if (wasUnseen) reportLeftOut(session, dropped(amended, later));
    },
  });
}
