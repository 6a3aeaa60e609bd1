// Starts the edition that needs no server: the site's files, then the ledger, then the client.

import { edition } from "../../../web/core/edition.js";
import { afterAGame, askToPersist, keep, onHome, onManage } from "./copies.js";
import { fetchTheRest, updateOrInstall } from "./files.js";
import { lastSeen, noteShown, resumeAddress } from "./last-seen.js";
import { Ledger } from "./ledger.js";
import { showUnsupported } from "./status.js";
import { takeTheLedger } from "./tabs.js";

async function start() {
  if (!(navigator.serviceWorker && navigator.locks)) return showUnsupported();
  const ledger = new Ledger();
  await takeTheLedger(() => ledger.stop());
  await updateOrInstall();
  ledger.start().then(fetchTheRest);
  Object.assign(edition, { lastSeen, keep, onHome, afterAGame, onManage });
  edition.ondraw = (session) => {
    if (session) askToPersist();
    noteShown(session);
  };
  edition.token = ledger.token;
  edition.fetch = (path, init) => (path.startsWith("v1/") ? ledger.fetch(path, init) : fetch(path));
  resumeAddress();
  await import("../../../web/main.js");
}

// A browser that is too old has been told so, and has no root.
if (document.getElementById("app")) await start();
