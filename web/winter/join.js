// Joining mid-campaign: a player says which main objectives are already won.

import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { checkbox } from "../core/widgets.js";

/** @import { WinterLegacy } from "#api" */
/** @import { Session } from "../core/session.js" */

export function openJoin(/** @type {Session} */ session) {
  /** @type {Set<string>} */
  const won = new Set();
  function body() {
    /** @type {WinterLegacy | undefined} */
    const legacy = session.view("legacy");
    const open = legacy?.objectives.filter((one) => !one.won) ?? [];
    return h(
      "fieldset.choices",
      h("legend", t("Which main objectives have you won?")),
      open.map(({ id, name }) =>
        checkbox(name, won.has(id), (on) => (on ? won.add(id) : won.delete(id))),
      ),
    );
  }
  const submit = () => {
    const effects = [...won].map((objective) => ({ type: "credit", objective }));
    return session.write("commands", {
      command: { type: "winter.apply", effects, reason: t("Join mid-campaign") },
    });
  };
  openDialog({
    title: t("Join mid-campaign"),
    confirm: t("Join"),
    ready: () => won.size > 0,
    body,
    submit,
  });
}
