// Taking in an export: as a new campaign, or merged into the copy that is already here.

import { explain, isPassing, post, read, request } from "../core/api.js";
import { fetched } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { go, href } from "../core/route.js";
import { field, loading, radios } from "../core/widgets.js";

/** @import { Campaign, Merged, MergedTimeline } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */

export const AN_EXPORT = { headers: { "Content-Type": "application/jsonl" } };
let filesChosen = 0;

function whatBecameOf(/** @type {MergedTimeline} */ { name, how, entries: count, into }) {
  const values = { name, count, into };
  return {
    same: "",
    advanced: t("“{into}” goes on, with {count} new {count|entry|entries}.", values),
    new: t("“{into}” is a new timeline.", values),
    parted: t(
      "Both copies played on in “{name}”. It stays as it is here, and the other copy's moves are on the timeline “{into}”.",
      values,
    ),
  }[how];
}

/** @type {(merged: Merged) => Drawn} */
export function mergeAccount({ timelines }) {
  const lines = timelines.map(whatBecameOf).filter(Boolean);
  return lines.length > 0
    ? h(
        "ul.sentences",
        lines.map((line) => h("li", line)),
      )
    : h("p", t("It holds nothing new."));
}

/** @type {(campaign: string, file: Blob) => Promise<void>} */
async function merge(campaign, file) {
  /** @type {Merged} */
  const { timelines } = await post(`v1/campaigns/${campaign}/merges`, file, AN_EXPORT);
  const parted = timelines.find(({ how }) => how === "parted");
  const comparing = parted && {
    timeline: parted.into,
    screen: "compare",
    query: { against: parted.name },
  };
  location.assign(href({ campaign, timeline: "main", screen: "play", ...comparing }));
}

/** A file, and what the server says of it before anything is written. */
class Chosen {
  /** @type {File | undefined} */
  file;
  #number = 0;

  input() {
    const onchange = (/** @type {{ target: HTMLInputElement }} */ { target }) => {
      [this.file, this.#number] = [target.files?.[0], ++filesChosen];
    };
    const input = h("input", { type: "file", required: true, onchange });
    return field(t("A file that Playledger exported"), input);
  }

  /** @type {(path: string) => { answer?: any, refusal?: string } | undefined} */
  ask(path) {
    const sending = () =>
      request("POST", path, { ...AN_EXPORT, body: this.file }).then(
        (answer) => ({ answer }),
        (error) => (isPassing(error) ? Promise.reject(error) : { refusal: explain(error) }),
      );
    return this.file && fetched(`file ${this.#number} ${path}`, sending);
  }

  mergedInto(/** @type {string} */ campaign) {
    return this.ask(`v1/campaigns/${campaign}/merges?dry_run=true`);
  }

  /** @type {(campaign: string) => Child} */
  preview(campaign) {
    const found = this.mergedInto(campaign);
    if (!found) return this.file && loading();
    return found.refusal
      ? h("p.error", { role: "alert" }, found.refusal)
      : mergeAccount(found.answer);
  }
}

export function openImport() {
  const chosen = new Chosen();
  /** @type {string | undefined} */
  let picked;
  /** @type {() => Campaign[]} */
  const copies = () =>
    chosen
      .ask("v1/imports/matches")
      ?.answer?.items.filter((/** @type {Campaign} */ one) => !one.archived) ?? [];
  const target = () =>
    picked === "" ? undefined : (copies().find(({ id }) => id === picked) ?? copies()[0])?.id;

  function body() {
    const into = target();
    const ways = [
      ...copies().map(({ id, name }) => ({
        id,
        name: t("Merge it into “{name}”", { name }),
        text: t("What is missing here is added. Nothing is lost, and every link still works."),
      })),
      { id: "", name: t("Import it as a second campaign") },
    ];
    return [
      chosen.input(),
      chosen.file && !chosen.ask("v1/imports/matches") && loading(),
      ways.length > 1 &&
        radios(t("This campaign is already here"), ways, into ?? "", (id) => (picked = id)),
      into && chosen.preview(into),
    ];
  }

  async function submit() {
    const [into, file] = [target(), /** @type {File} */ (chosen.file)];
    if (into) return merge(into, file);
    const { id } = await post("v1/imports", file, AN_EXPORT);
    // Its members need new links, which is the first thing to see.
    const members = await read(`v1/campaigns/${id}/members`).catch(() => null);
    const { shared } = await read("v1/me");
    go({ campaign: id, screen: shared && members?.items.length ? "manage" : "play" });
  }

  openDialog({
    title: t("Import a campaign"),
    confirm: () => (target() ? t("Merge") : t("Import")),
    ready: () => !chosen.file || Boolean(chosen.ask("v1/imports/matches")),
    body,
    submit,
  });
}

export function openMerge(/** @type {Session} */ { campaign: { id } }) {
  const chosen = new Chosen();
  openDialog({
    title: t("Merge another copy"),
    confirm: t("Merge"),
    ready: () => !chosen.file || Boolean(chosen.mergedInto(id)?.answer),
    body: () => [chosen.input(), chosen.preview(id)],
    submit: () => merge(id, /** @type {File} */ (chosen.file)),
  });
}
