// Starts the client: takes a token out of the address, then shows whatever the address names.

import { explain, signIn } from "./core/api.js";
import { isLoading } from "./core/cache.js";
import { closeDialogs, dialogs } from "./core/dialogs.js";
import { h, mount, redraw } from "./core/dom.js";
import { locale } from "./core/language.js";
import { attempt, notices } from "./core/notices.js";
import { href, route } from "./core/route.js";
import { Session } from "./core/session.js";
import { gameOf } from "./games.js";
import { home, refreshHome } from "./screens/home.js";
import { applyTheme } from "./screens/preferences.js";
import { recapIfAway } from "./screens/recap.js";
import { shell, waitingRoom } from "./screens/shell.js";

/** @type {{ key: string, stop: AbortController, failure: string, session?: Session, view?: () => Element } | null} */
let visit = null;

async function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  history.replaceState(null, "", "#/");
  await attempt(async () => {
    const { campaign } = await signIn(token);
    if (campaign) history.replaceState(null, "", href({ campaign }));
  });
}

async function arrive() {
  await takeToken();
  const { campaign, timeline } = route();
  const key = `${campaign}/${timeline}`;
  if (key === visit?.key) return redraw();
  visit?.stop.abort();
  closeDialogs();
  visit = campaign ? { key, stop: new AbortController(), failure: "" } : null;
  redraw();
  if (!visit) return refreshHome();

  const current = visit;
  try {
    const session = await Session.open(campaign, timeline, current.stop.signal);
    if (current !== visit) return;
    session.onentries = gameOf(session).announce;
    Object.assign(current, { session, view: shell(session) });
    recapIfAway(session);
  } catch (error) {
    current.failure = explain(error);
  }
  redraw();
}

function page() {
  const failure = visit?.failure || visit?.session?.failure;
  document.title = [visit?.session?.campaign.name, "Playledger"].filter(Boolean).join(" · ");
  if (!visit) return home();
  return visit.view && !failure ? visit.view() : waitingRoom(failure);
}

document.documentElement.lang = locale;
applyTheme();
addEventListener("hashchange", arrive);
addEventListener("resize", redraw);
await takeToken();
arrive();
mount(/** @type {Element} */ (document.getElementById("app")), () => {
  const content = [page(), dialogs(), notices()];
  const busy = isLoading() || Boolean(visit?.session?.busy);
  return h("div.app", { "data-busy": busy }, content);
});
