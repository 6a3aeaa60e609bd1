// A browser may evict a site's data, so the page asks it not to, and leads people to keep copies.

import { saveFile } from "../../../web/core/api.js";
import { h, redraw } from "../../../web/core/dom.js";
import { t, when } from "../../../web/core/language.js";
import { attempt } from "../../../web/core/notices.js";
import { recall, remember } from "../../../web/core/storage.js";
import { button, panel } from "../../../web/core/widgets.js";
import { saveExport } from "../../../web/screens/manage.js";
import { openFetching, syncButton, syncedAt } from "./sync.js";

/** @import { Session } from "../../../web/core/session.js" */

/** Only Safari on an iPhone or iPad has this, and it is true once the site is on the Home Screen. */
const IN_AN_IPHONES_TAB =
  /** @type {{ standalone?: boolean }} */ (navigator).standalone === false &&
  navigator.maxTouchPoints > 0;

/** @type {boolean | undefined} */
let isPersistent;

/** Firefox puts the question to the user, so it waits until there is something to lose. */
export function askToPersist() {
  if (isPersistent !== undefined) return;
  isPersistent = false;
  navigator.storage?.persist?.().then((granted) => {
    isPersistent = granted;
    redraw();
  });
}

/** @type {(file: File, campaign: string) => Promise<boolean>} */
export async function keep(file, campaign) {
  const sharing = { files: [file] };
  try {
    if (navigator.canShare?.(sharing)) await navigator.share(sharing);
    else saveFile(file, file.name);
  } catch (error) {
    if (/** @type {Error} */ (error).name === "AbortError") return true;
    saveFile(file, file.name);
  }
  remember(`copied.${campaign}`, new Date().toISOString());
  return true;
}

function lastCopy(/** @type {Session} */ { campaign: { id } }) {
  const [time] = [recall(`copied.${id}`, ""), syncedAt(id)].sort().reverse();
  return time
    ? t("The last copy was made on {when}.", { when: when(time) })
    : t("No copy has been made yet.");
}

const copyButton = (/** @type {Session} */ session) =>
  button(t("Save or share its file"), () => attempt(() => saveExport(session)), {
    "data-once": true,
  });

export function afterAGame(/** @type {Session} */ session) {
  return h(
    "div.boxed.stack",
    h("p", t("This campaign is kept only on this device."), " ", lastCopy(session)),
    h("div.row", copyButton(session), syncedAt(session.campaign.id) && syncButton(session)),
  );
}

export function onManage(/** @type {Session} */ session) {
  return panel(
    t("On this device"),
    h("p", lastCopy(session)),
    h(
      "p.muted",
      isPersistent
        ? t("The browser has promised to keep this site's data, but a device can be lost.")
        : t(
            "A browser may delete a site's data when it needs the room, or after some days unused.",
          ),
    ),
    h("div.row", copyButton(session), syncButton(session)),
  );
}

export function onHome() {
  return [
    IN_AN_IPHONES_TAB &&
      h(
        "div.warning.stack",
        h("strong", t("First add Playledger to your Home Screen")),
        h(
          "p",
          t(
            "Tap Share, then “Add to Home Screen”, and open it from there. Safari deletes a tab's campaigns after a week unused, and the Home Screen's app cannot see those that you start here.",
          ),
        ),
      ),
    h(
      "p.muted",
      t("Your campaigns are kept on this device."),
      " ",
      button(t("Get one from a server"), openFetching, { class: "term" }),
    ),
  ];
}
