// Starts the client: takes a token out of the address, then shows whatever the address names.

import { explain, isPassing, signIn } from "./core/api.js";
import { forgetAnswers, isLoading } from "./core/cache.js";
import { closeDialogs, dialogs } from "./core/dialogs.js";
import { h, mount, redraw } from "./core/dom.js";
import { edition } from "./core/edition.js";
import { locale, t } from "./core/language.js";
import { attempt, notices, notify } from "./core/notices.js";
import { href, route } from "./core/route.js";
import { Session, timelinePath } from "./core/session.js";
import { finishSaving } from "./core/unsaved.js";
import { loadGame } from "./games.js";
import { announce } from "./learn/debrief.js";
import { home, refreshHome } from "./screens/home.js";
import { identityIn } from "./screens/links.js";
import { reopenNewCampaign } from "./screens/new-campaign.js";
import { applyTheme } from "./screens/preferences.js";
import { recapIfAway } from "./screens/recap.js";
import { shell, waitingRoom } from "./screens/shell.js";

/**
 * The timeline that the address names.
 * @typedef {object} Visit
 * @property {string} key
 * @property {AbortController} stop
 * @property {string} failure
 * @property {Session} [session]
 * @property {() => Drawn} [view]
 */

const RETRY_MS = 2000;
/** Such as the curly quotes that a pasted link may bring along. */
const NOT_IN_A_HEADER = /[^ -~]/g;

/** @type {Visit | null} */
let visit = null;

function leave() {
  visit?.stop.abort();
  visit = null;
  closeDialogs();
}

async function takeToken() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (!token) return;
  history.replaceState(null, "", "#/");
  await attempt(async () => {
    const { campaign } = await signIn(token.replace(NOT_IN_A_HEADER, ""));
    // Whatever is open was opened with the token before.
    leave();
    forgetAnswers();
    if (campaign) history.replaceState(null, "", href({ campaign }));
  });
}

async function arrive() {
  await takeToken();
  const { campaign, timeline } = route();
  const key = `${campaign}/${timeline}`;
  if (key === visit?.key) return redraw();
  leave();
  if (campaign) visit = { key, stop: new AbortController(), failure: "" };
  redraw();
  if (visit) enter(visit, campaign, timeline);
  else refreshHome();
}

/** @type {(wanted: Visit, campaign: string, timeline: string) => Promise<void>} */
async function enter(wanted, campaign, timeline) {
  if (wanted !== visit) return;
  try {
    const path = timelinePath(campaign, timeline);
    await finishSaving(path).catch((error) => notify(explain(error)));
    const session = edition.lastSeen(path) ?? (await Session.open(campaign, timeline));
    await loadGame(session.campaign.game);
    if (wanted !== visit) return;
    session.follow(wanted.stop.signal, startAgain);
    Object.assign(wanted, { session, view: shell(session), failure: "" });
    recapIfAway(session);
  } catch (error) {
    wanted.failure = explain(error);
    if (isPassing(error)) setTimeout(enter, RETRY_MS, wanted, campaign, timeline);
  }
  redraw();
}

/** What was read before a backup was restored is wrong now, even at the same position. */
async function startAgain() {
  leave();
  forgetAnswers();
  await arrive();
  notify(t("A backup was restored on the server, so the latest moves may be gone."));
}

/** A member with seats may be playing by post, and sees from another tab that it is their go. */
function titleOfTab(/** @type {Session | undefined} */ session) {
  const yourGo = session?.head.moves.yours && identityIn(session)?.seats.length && t("Your go");
  return [yourGo && `● ${yourGo}`, session?.campaign.name, "Playledger"]
    .filter(Boolean)
    .join(" · ");
}

function page() {
  const failure = visit?.failure || visit?.session?.failure;
  document.title = titleOfTab(visit?.session);
  edition.ondraw(failure ? undefined : visit?.session);
  if (!visit) return home();
  if (visit.session && !failure) announce(visit.session);
  return visit.view && !failure ? visit.view() : waitingRoom(failure);
}

async function start(/** @type {Element} */ root) {
  document.documentElement.lang = locale;
  applyTheme();
  addEventListener("hashchange", arrive);
  // Back leaves a dialog behind with its screen. What was typed into it is kept as a draft.
  addEventListener("popstate", closeDialogs);
  addEventListener("resize", redraw);
  // Whoever comes back from running `playledger demo` should see its campaigns.
  addEventListener("focus", refreshHome);
  await arrive();
  if (!visit) reopenNewCampaign();
  mount(root, () => {
    const content = [page(), dialogs(), notices()];
    const busy = isLoading() || Boolean(visit?.session?.busy);
    return h("div.app", { "data-busy": busy }, content);
  });
}

// A browser that is too old has no root, and keeps the token in its address for a newer one.
const root = document.getElementById("app");
if (root) await start(root);
