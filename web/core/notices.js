import { explain, Refusal } from "./api.js";
import { h, redraw } from "./dom.js";
import { t } from "./language.js";
import { iconButton } from "./widgets.js";

const SHOWN_MS = 8000;

let notice = "";
let timer = 0;

export function notify(/** @type {string} */ text) {
  notice = text;
  clearTimeout(timer);
  if (text) timer = setTimeout(notify, SHOWN_MS, "");
  redraw();
}

/**
 * Runs some requests, and tells the reader if they fail. A fault of our own is not hidden.
 * @type {(work: () => unknown, tell?: (text: string) => void) => Promise<void>}
 */
export async function attempt(work, tell = notify) {
  try {
    await work();
  } catch (error) {
    tell(explain(error));
    if (!(error instanceof Refusal)) reportError(error);
  }
}

export const notices = () =>
  h(
    "div.notices",
    { role: "alert" },
    notice &&
      h(
        "p.notice",
        notice,
        iconButton("close", t("Close"), () => notify("")),
      ),
  );
