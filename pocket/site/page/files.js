// Getting the site's files onto the device, and changing to a new version only at a start.

import { FOLDER } from "./site.js";
import { FULL, REFUSED, showNoDownload, showProgress, showUnstored } from "./status.js";

const LATER = ["openapi.json", "python/lists.bundle", "python/coach.bundle"];
const { serviceWorker } = navigator;

const never = () => new Promise(() => {});
const controlled = () =>
  new Promise((resolve) =>
    serviceWorker.addEventListener("controllerchange", resolve, { once: true }),
  );

async function install() {
  showProgress(0, 1);
  new BroadcastChannel(`playledger ${FOLDER} `).onmessage = ({ data: { done, of, failure } }) => {
    if (serviceWorker.controller) return;
    if (failure === "QuotaExceededError") showUnstored(FULL);
    else if (failure) showNoDownload();
    else if (document.querySelector("#status progress")) showProgress(done, of);
  };
  const claimed = controlled();
  await serviceWorker.register("sw.js").catch((error) => {
    if (["SecurityError", "NotSupportedError"].includes(error.name)) showUnstored(REFUSED);
    else showNoDownload();
    return never();
  });
  await claimed;
}

/** It returns once this page is of the version that is in force. The caller must have the ledger. */
export async function updateOrInstall() {
  const registration = await serviceWorker.getRegistration(FOLDER.href).catch(() => undefined);
  if (registration?.scope !== FOLDER.href || !registration.active) return install();
  const isBypassed = !serviceWorker.controller;
  if (!registration.waiting && !isBypassed) return;
  const changed = controlled();
  if (registration.waiting) registration.waiting.postMessage("update");
  else registration.active.postMessage("claim");
  await changed;
  location.reload();
  await never();
}

/** What the first move did not need, and any new version. With no network they wait for next time. */
export async function fetchTheRest() {
  for (const file of LATER)
    await fetch(file).then(
      ({ body }) => body?.cancel(),
      () => {},
    );
  await (await serviceWorker.ready).update().catch(() => {});
}
