// A game of infection cards only: the server's keys, each of which keeps its place for the whole game.

import { h } from "../../core/dom.js";
import { byName, t } from "../../core/language.js";
import { notify } from "../../core/notices.js";
import { recall, remember } from "../../core/storage.js";
import { button } from "../../core/widgets.js";
import { openRecipe } from "../../forms/corrections.js";
import { notListed } from "../../forms/listed.js";
import { glyph } from "../shapes.js";

/** @import { PadKey, PandemicBoard } from "#api" */
/** @import { Session } from "../../core/session.js" */
/** @import { Errand } from "../../forms/corrections.js" */
/** @import { Sender } from "../../forms/sender.js" */
/** @import { Keypad } from "../../games.js" */

const boardOf = (/** @type {Session} */ { head }) => /** @type {PandemicBoard} */ (head.board);

/**
 * In alphabetical order. A card that comes into the game goes last, and one that leaves it leaves
 * a gap.
 * @type {(session: Session, keys: PadKey[]) => (PadKey | undefined)[]}
 */
function inPlaces(session, keys) {
  const sorted = keys.map(({ id, label }) => ({ id, name: label })).sort(byName);
  const game = `${boardOf(session).label} ${document.documentElement.lang}`;
  const kept = recall(`pad.${session.path}`, { game, ids: /** @type {string[]} */ ([]) });
  const placed = kept.game === game ? kept.ids : [];
  const ids = [...new Set([...placed, ...sorted.map(({ id }) => id)])];
  if (ids.length > placed.length) remember(`pad.${session.path}`, { game, ids });
  return ids.map((id) => keys.find((key) => key.id === id));
}

/** A word that would be broken over two lines is set smaller. */
function lengthOf(/** @type {string} */ name) {
  const longest = Math.max(...name.split(/[ -]/).map((word) => word.length));
  return longest > 9 && (longest > 10 ? "longest" : "long");
}

/** @type {(errand: Errand, sender: Sender, key: PadKey) => unknown} */
function tap(errand, sender, key) {
  // While cards are on their way, this one may yet become possible.
  if (key.command || sender.isWaiting()) return sender.report(key);
  if (key.correction) return openRecipe(errand, notListed(key.correction));
  notify(key.reason ?? "");
}

/** @type {(errand: Errand, sender: Sender, key: PadKey) => Drawn} */
function cardKey(errand, sender, key) {
  const { label, subjects, copies = 0 } = key;
  const colour = boardOf(errand.session).places.find(({ id }) => id === subjects[0])?.colour;
  return button(
    [
      h("span", { class: lengthOf(label) }, label),
      h("small", { "aria-hidden": true }, colour && glyph(colour), copies ? `×${copies}` : "–"),
    ],
    () => tap(errand, sender, key),
    {
      class: [!copies && "spent", sender.isWaiting(key) && "waiting"].filter(Boolean).join(" "),
      "aria-description": copies ? t("{count} can come", { count: copies }) : t("Cannot come now"),
      "data-once": true,
    },
  );
}

/** @type {(errand: Errand, sender: Sender) => Keypad | undefined} */
export function tracker(errand, sender) {
  const { pad } = errand.session.head.moves;
  if (!pad?.whole_game) return undefined;
  const byRole = Map.groupBy(pad.keys, ({ role }) => role);
  /** @type {(key: PadKey, look?: string) => Drawn} */
  const plainKey = (key, look) =>
    button(key.label, () => tap(errand, sender, key), {
      class: look,
      disabled: key.role === "extra" && !key.command && !sender.isWaiting(),
      "data-once": true,
    });
  const unexpected = notListed();
  return {
    prompt: pad.prompt,
    keys: [
      h(
        "ul.keypad",
        inPlaces(errand.session, byRole.get("card") ?? []).map((key) =>
          key ? h("li", cardKey(errand, sender, key)) : h("li", { "aria-hidden": true }),
        ),
        h(
          "li",
          button(unexpected.name, () => openRecipe(errand, unexpected), {
            class: "add",
            "data-once": true,
          }),
        ),
      ),
      byRole.get("extra")?.map((key) => plainKey(key)),
    ],
    main: byRole
      .get("main")
      ?.map((key) => plainKey(key, key.id === "epidemic" ? "main epidemic" : "main primary")),
  };
}
