import { t } from "../core/language.js";
import { chance, disclosure, panel, table } from "../core/widgets.js";

/** @import { WinterOdds } from "#api" */

/** The columns of a search's table: the odds after this many cards. */
const MOST_SEEN = 4;

export const oddsPanel = (/** @type {WinterOdds} */ { dice, faces, exposure, searches }) =>
  panel(
    t("Odds"),
    disclosure(
      t("The next roll, of {count} {count|die|dice}", { count: dice }),
      table(
        [t("Face"), t("One die"), t("Some die, at least")],
        faces.map((one) => [one.face, chance(one.one_die), chance(one.some_die_at_least)]),
      ),
    ),
    disclosure(
      t("Exposure"),
      table(
        [t("Survivor"), t("Unharmed"), t("Wounded"), t("Killed")],
        exposure.map((one) => [one.name, ...[one.unharmed, one.wounded, one.killed].map(chance)]),
      ),
    ),
    searches.map(({ name, types }) =>
      disclosure(
        t("A search: {place}", { place: name }),
        table(
          [
            t("Cards seen"),
            ...(types[0]?.within.slice(0, MOST_SEEN).map((_, index) => index + 1) ?? []),
          ],
          types.map((type) => [type.name, ...type.within.slice(0, MOST_SEEN).map(chance)]),
        ),
      ),
    ),
  );
