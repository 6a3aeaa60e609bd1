// Recording by hand what only the table knows: a new card, a forgotten step, a house rule.

import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, field, loading, textInput } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { SchemaForm } from "./schema-form.js";

/** @import { Command } from "#api" */
/** @import { Session } from "../core/session.js" */
/** @import { Focus } from "../games.js" */
/** @import { Draft } from "./schema-form.js" */
/**
 * @typedef {object} Errand
 * @property {Session} session
 * @property {number} at the position that the correction follows
 * @property {Focus | null} focus
 * @property {(command: Command) => Promise<unknown>} save
 */
/**
 * A shortcut to a form that is partly filled in, or to one of its own.
 * @typedef {object} Recipe
 * @property {string} name
 * @property {(tapped: Record<string, string>) => Draft[]} [effects] given what is in focus, by kind
 * @property {(errand: Errand) => void} [open]
 */

/** @type {(errand: Errand, title: string, start: NonNullable<Recipe["effects"]>) => void} */
function openEffects({ session, at, focus, save }, title, start) {
  const { dialect } = gameOf(session);
  /** @type {{ type: typeof dialect.apply, effects: any, reason: string }} */
  const command = { type: dialect.apply, effects: undefined, reason: "" };
  const form = new SchemaForm(session, at, dialect, command);

  function tapped() {
    const [id = ""] = focus?.ids ?? [];
    const kinds = Object.keys(form.names).filter((kind) =>
      form.names[kind].some((one) => one.id === id),
    );
    return Object.fromEntries(kinds.map((kind) => [kind, id]));
  }

  function body() {
    if (!form.ready) return loading();
    command.effects ??= start(tapped());
    return [
      form.list({
        label: t("Effect"),
        schema: { items: form.schemas[dialect.effects] },
        value: command.effects,
        set: (effects) => (command.effects = effects),
        required: true,
      }),
      field(
        t("Why"),
        textInput(command.reason, (text) => (command.reason = text), { placeholder: title }),
      ),
      form.spoilerWarning(),
    ];
  }

  const submit = () => save({ ...command, reason: command.reason.trim() || title });
  openDialog({ title, confirm: t("Record"), ready: () => form.ready, body, submit });
}

export function openCorrections(/** @type {Errand} */ errand) {
  /** @type {Recipe} */
  const other = { name: t("Something else"), effects: () => [{}] };
  const recipes = [...gameOf(errand.session).recipes, other];
  /** @type {(recipe: Recipe, close: () => void) => void} */
  function start({ name, effects, open }, close) {
    close();
    if (effects) openEffects(errand, name, effects);
    open?.(errand);
  }
  openDialog({
    title: t("Record by hand"),
    body: (close) => [
      h("p.muted", t("For what only your table knows. It stands out in the history.")),
      h(
        "div.recipes",
        recipes.map((recipe) => button(recipe.name, () => start(recipe, close))),
      ),
    ],
  });
}
