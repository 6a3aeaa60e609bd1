// Merging a campaign both ways with a server's copy, with an owner's link.

import { accepted, newKey, post, Refusal, request, send } from "../../../web/core/api.js";
import { openDialog, STAY } from "../../../web/core/dialogs.js";
import { h } from "../../../web/core/dom.js";
import { locale, t } from "../../../web/core/language.js";
import { go } from "../../../web/core/route.js";
import { recall, remember } from "../../../web/core/storage.js";
import { button, field, loading, select, textInput } from "../../../web/core/widgets.js";
import { AN_EXPORT, mergeAccount } from "../../../web/screens/importing.js";

/** @import { Campaign, Merged } from "#api" */
/** @import { Child } from "../../../web/core/dom.js" */
/** @import { Session } from "../../../web/core/session.js" */
/** @typedef {{ link: string, time: string }} Synced */

const PATIENCE_MS = 120_000;

/** @type {(campaign: string) => Synced} */
const syncOf = (campaign) => recall(`synced.${campaign}`, { link: "", time: "" });
export const syncedAt = (/** @type {string} */ campaign) => syncOf(campaign).time;

/** @type {(campaign: string, link: string) => void} */
const noteSync = (campaign, link) =>
  remember(`synced.${campaign}`, { link, time: new Date().toISOString() });

const refusal = (/** @type {string} */ detail) =>
  new Refusal({ type: "", title: "", status: 422, detail });

class Server {
  #address;
  #token;
  /** Other sites on this origin can read what is kept, so the host's link never is. */
  linkToKeep = "";

  constructor(/** @type {string} */ link) {
    const url = URL.canParse(link.trim()) ? new URL(link.trim()) : undefined;
    this.#token = new URLSearchParams(url?.hash.slice(1)).get("token") ?? "";
    if (!url?.protocol.startsWith("http") || !this.#token) {
      throw refusal(
        t("That is not a link to a campaign. It begins with http and has “#token=” in it."),
      );
    }
    this.#address = url;
  }

  /** @type {(path: string, file?: Blob) => Promise<Response>} With a file, it is a POST. */
  async call(path, file) {
    const headers = {
      Authorization: `Bearer ${encodeURI(this.#token)}`,
      "Accept-Language": locale,
      ...(file && { ...AN_EXPORT.headers, "Idempotency-Key": newKey() }),
    };
    const init = {
      method: file ? "POST" : "GET",
      body: file,
      headers,
      signal: AbortSignal.timeout(PATIENCE_MS),
    };
    const response = await fetch(new URL(path, this.#address), init).catch(() => {
      throw refusal(
        t(
          "The server cannot be reached from here. It must be started with “--origin {origin}”, and an iPhone needs it to have https. A file works everywhere: export the campaign on one side, and import it on the other.",
          { origin: location.origin },
        ),
      );
    });
    return accepted(response);
  }

  /** @type {(path: string, file?: Blob) => Promise<any>} */
  async ask(path, file) {
    return (await this.call(path, file)).json();
  }

  /** The campaign of an owner's link, or null for the host's. */
  async campaign() {
    const { role, campaign } = await this.ask("v1/me");
    if (!["owner", "server"].includes(role))
      throw refusal(t("This takes an owner's link, and that is not one."));
    if (campaign) this.linkToKeep = this.#address.href;
    return /** @type {string | null} */ (campaign);
  }

  async exportOf(/** @type {string} */ campaign) {
    return (await this.call(`v1/campaigns/${campaign}/export`)).blob();
  }
}

/** @type {(found: { items: Campaign[] }) => string | undefined} */
const inUse = ({ items }) => items.find(({ archived }) => !archived)?.id;

/**
 * Where both copies played on, this one gives way: the server holds all its entries by then.
 * @type {(server: Server, ours: string, file: Blob, theirs: string) => Promise<{ id: string, account: Child }>}
 */
async function mergeBothWays(server, ours, file, theirs) {
  /** @type {Merged} */
  const there = await server.ask(
    `v1/campaigns/${theirs}/merges?source=${encodeURIComponent(t("The phone"))}`,
    file,
  );
  const whole = await server.exportOf(theirs);
  const merging = `v1/campaigns/${ours}/merges?source=${encodeURIComponent(t("The host"))}`;
  /** @type {Merged} */
  const here = await request("POST", `${merging}&dry_run=true`, { ...AN_EXPORT, body: whole });
  const parted = here.timelines.some(
    ({ name, how, into }) => how === "parted" || (name === "main" && into !== name),
  );
  const onServer = [h("h3", t("What the server got")), mergeAccount(there)];
  if (!parted) {
    await post(merging, whole, AN_EXPORT);
    return {
      id: ours,
      account: [onServer, h("h3", t("What this device got")), mergeAccount(here)],
    };
  }
  const { id } = await post("v1/imports", whole, AN_EXPORT);
  await request("PATCH", `v1/campaigns/${ours}`, { body: { archived: true } });
  const moved = there.timelines.filter(({ name, into }) => name !== into);
  const account = [
    moved.map(({ into }) =>
      h("p.warning", t("Your moves are on the timeline “{into}”.", { into })),
    ),
    h(
      "p",
      t(
        "Both copies were played on. This device now has the server's, and its own is archived. Compare the timelines, and adopt the one that you want.",
      ),
    ),
  ];
  return { id, account };
}

/** @type {(server: Server, ours: string) => Promise<{ id: string, account: Child }>} */
async function sync(server, ours) {
  const file = await (await send("GET", `v1/campaigns/${ours}/export`)).blob();
  const theirs = (await server.campaign()) ?? inUse(await server.ask("v1/imports/matches", file));
  if (theirs) return mergeBothWays(server, ours, file, theirs);
  await server.ask("v1/imports", file);
  return { id: ours, account: h("p", t("The server did not have this campaign, and now does.")) };
}

/** @type {(server: Server, theirs: string) => Promise<{ id: string, account: Child }>} */
async function bringHere(server, theirs) {
  const whole = await server.exportOf(theirs);
  const ours = inUse(await post("v1/imports/matches", whole, AN_EXPORT));
  if (ours) return sync(server, ours);
  const { id } = await post("v1/imports", whole, AN_EXPORT);
  return { id, account: h("p", t("The campaign is now on this device too.")) };
}

/** @type {(server: Server, done: { id: string, account: Child }) => void} */
function finish(server, { id, account }) {
  noteSync(id, server.linkToKeep);
  go({ campaign: id, timeline: "main", screen: "play" });
  // Going to another campaign closes every dialog first.
  setTimeout(openDialog, 0, { title: t("Synced"), confirm: t("OK"), body: () => account });
}

const linkField = (/** @type {{ link: string }} */ form) =>
  field(
    t("An owner's link, from the server"),
    textInput(form.link, (link) => (form.link = link), { required: true, inputmode: "url" }),
  );

function openSync(/** @type {Session} */ { campaign }) {
  const form = { link: syncOf(campaign.id).link };
  let isBusy = false;
  openDialog({
    title: t("Sync"),
    confirm: t("Sync"),
    body: () => [
      h(
        "p",
        t(
          "Each copy gets what the other has, and nothing is lost. A campaign that the server has never had takes the host's link.",
        ),
      ),
      linkField(form),
      isBusy && loading(),
    ],
    async submit() {
      const server = new Server(form.link);
      isBusy = true;
      finish(server, await sync(server, campaign.id).finally(() => (isBusy = false)));
    },
  });
}

export const syncButton = (/** @type {Session} */ session) =>
  button(t("Sync"), () => openSync(session), { "data-once": true });

export function openFetching() {
  const form = { link: "", campaign: "" };
  /** @type {Campaign[]} The host's link opens them all. */
  let offered = [];
  openDialog({
    title: t("Get one from a server"),
    confirm: t("Get it"),
    body: () => [
      linkField(form),
      offered.length > 0 &&
        field(
          t("Campaign"),
          select(offered, form.campaign, (id) => (form.campaign = id)),
        ),
    ],
    async submit() {
      const server = new Server(form.link);
      const theirs = (await server.campaign()) ?? form.campaign;
      if (theirs) return finish(server, await bringHere(server, theirs));
      offered = (await server.ask("v1/campaigns?sort=-updated&archived=false")).items;
      if (offered.length === 0) throw refusal(t("That server has no campaigns."));
      form.campaign = offered[0].id;
      return STAY;
    },
  });
}
