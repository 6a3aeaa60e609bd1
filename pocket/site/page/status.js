// What is said while there is no ledger to ask. The client is not running then, or cannot be trusted.

import { saveFile } from "../../../web/core/api.js";
import { t } from "../../../web/core/language.js";
import { DeviceFile } from "../workers/device-file.js";
import { STORAGE } from "./site.js";

/** @type {(tag: string, fields?: object, ...children: Node[]) => HTMLElement} */
function element(tag, fields = {}, ...children) {
  const made = Object.assign(document.createElement(tag), fields);
  made.append(...children);
  return made;
}

const words = (/** @type {string} */ textContent) => element("p", { textContent, role: "status" });
/** @type {(textContent: string, onclick: () => unknown) => HTMLElement} */
const button = (textContent, onclick) => element("button", { textContent, onclick });
const tryAgain = () => button(t("Try again"), () => location.reload());

export function hideStatus() {
  document.getElementById("status")?.remove();
  document.getElementById("app")?.removeAttribute("hidden");
}

function show(/** @type {HTMLElement[]} */ ...content) {
  hideStatus();
  for (const dialog of document.querySelectorAll("dialog")) dialog.close();
  document.getElementById("app")?.setAttribute("hidden", "");
  const title = element("h1", { textContent: "Playledger" });
  const page = element("main", { className: "page narrow" }, title, ...content);
  document.body.append(element("div", { id: "status" }, page));
}

/** The last board may be on show meanwhile, so this covers nothing. */
export function showStarting() {
  hideStatus();
  const fields = {
    id: "status",
    className: "passing",
    role: "status",
    textContent: t("Starting…"),
  };
  document.body.append(element("div", fields));
}

/** @type {(done: number, of: number) => void} */
export function showProgress(done, of) {
  const label = t("Downloading Playledger. After this it works with no network.");
  if (!document.querySelector("#status progress"))
    show(words(label), element("progress", { ariaLabel: label }));
  Object.assign(document.querySelector("#status progress") ?? {}, { max: of, value: done });
}

export const showUnsupported = () =>
  show(words(t("This needs an address that begins with https, and a window that is not private.")));

export const showNoDownload = () =>
  show(
    words(t("Playledger could not be downloaded. Check the connection, and try again.")),
    tryAgain(),
  );

export const showOtherTab = (/** @type {() => unknown} */ takeOver) =>
  show(
    words(
      t("Playledger is open in another tab or window. Only one can use your campaigns at a time."),
    ),
    button(t("Use it here"), takeOver),
  );

export const FULL = t(
  "This device has no room left, so that was not saved. Free some space, or export a campaign and delete it here.",
);
export const REFUSED = t(
  "This browser does not let Playledger store anything, so nothing can be saved. Allow this site's data, or leave the private window.",
);

export const showUnstored = (/** @type {string} */ why) => show(words(why), tryAgain());

export function showBroken(/** @type {string} */ cause) {
  async function rescue() {
    const [content, copy] = await DeviceFile.rescue(STORAGE);
    saveFile(new Blob([content]), "playledger.sqlite");
    if (copy) saveFile(new Blob([copy]), "playledger-before-the-update.sqlite");
  }
  show(
    words(
      t(
        "Playledger has stopped. Your campaigns are still on this device, and a server can open their file.",
      ),
    ),
    element("small", { textContent: cause }),
    tryAgain(),
    button(t("Save the database"), rescue),
  );
}
