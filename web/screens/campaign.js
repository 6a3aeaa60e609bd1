import { forecastButton } from "../coach/forecast.js";
import { refresh } from "../core/cache.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { button } from "../core/widgets.js";
import { gameOf } from "../games.js";
import { openRecap } from "./recap.js";

/** @import { Session } from "../core/session.js" */

// Paper cannot be tapped, so the ends of the lists are unfolded for as long as it takes to print.
window.addEventListener("beforeprint", () => {
  const folded = document.querySelectorAll("details.more:not([open])");
  const unfold = (/** @type {boolean} */ open) => {
    for (const one of folded) one.toggleAttribute("open", open);
  };
  unfold(true);
  window.addEventListener("afterprint", () => unfold(false), { once: true });
});

export function campaignScreen(/** @type {Session} */ session) {
  // A game may have been reviewed since the last visit.
  refresh(`${session.path}/mistakes`);
  return () =>
    h(
      "div.page.record",
      h("h2.printed", session.campaign.name),
      h(
        "div.row",
        button(t("Where were we?"), () => openRecap(session)),
        forecastButton(session),
        button(t("Print"), () => window.print()),
      ),
      gameOf(session).campaign(session),
    );
}
