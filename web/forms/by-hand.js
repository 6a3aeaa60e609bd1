// The menu behind the pencil: a game's own forms, the corrections that the server lists, and any other.

import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button, field, loading, textInput } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { boardOf, draftFor, openRecipe } from "./corrections.js";
import { correctionsAt, listedRecipes } from "./listed.js";
import { SchemaForm } from "./schema-form.js";

/** @import { Errand, Recipe } from "./corrections.js" */

/** @type {(errand: Errand, title: string) => void} */
function openEffects({ session, at, save }, title) {
  const { dialect } = gameOf(session);
  const draft = draftFor(session, title, { effects: /** @type {any} */ ([{}]), reason: "" });
  const command = draft.value;
  const form = new SchemaForm(session, at, dialect, command);

  function body() {
    if (!form.ready) return loading();
    return [
      form.list({
        label: t("Effect"),
        schema: { items: form.effects, field: "effects" },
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

  const submit = () =>
    save({ type: dialect.apply, effects: command.effects, reason: command.reason.trim() || title });
  openDialog({ title, confirm: t("Record"), ready: () => form.ready, draft, body, submit });
}

/**
 * Undefined until the server has listed its corrections.
 * @type {(errand: Errand) => Recipe[] | undefined}
 */
export function recipesOf(errand) {
  const board = boardOf(errand);
  if (!correctionsAt(errand) || !board) return undefined;
  const own = gameOf(errand.session).recipes.filter(({ when }) => when?.(board, errand) ?? true);
  const listed = listedRecipes(errand).filter(({ id }) => !own.some((one) => one.id === id));
  return [...own, ...listed, { name: t("Something else"), open: openEffects }];
}

export function openCorrections(/** @type {Errand} */ errand) {
  /** @type {(recipe: Recipe, close: () => void) => Drawn} */
  function shortcut(recipe, close) {
    const start = () => {
      close();
      openRecipe(errand, recipe);
    };
    return button(recipe.name, start, { "data-once": true });
  }
  openDialog({
    title: t("Edit by hand"),
    body: (close) => [
      h("p.muted", t("For what only your table knows. It stands out in the history.")),
      h("div.recipes", recipesOf(errand)?.map((recipe) => shortcut(recipe, close)) ?? loading()),
    ],
  });
}
