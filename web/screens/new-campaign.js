import { post } from "../core/api.js";
import { fetched, refresh } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { Draft, leftOpen } from "../core/drafts.js";
import { t } from "../core/language.js";
import { attempt } from "../core/notices.js";
import { go } from "../core/route.js";
import { disclosure, field, radios, select, textInput } from "../core/widgets.js";
import { gamesOffered } from "../games.js";

/** @import { PackListing } from "#api" */

const DRAFT = "new-campaign";
const WAYS = [
  {
    id: "dealt",
    name: t("Dealt by the server"),
    text: t("No box needed: we bring our own story."),
  },
  {
    id: "table",
    name: t("At the table"),
    text: t("You play with your box, and tap what comes up."),
  },
  {
    id: "join",
    name: t("At the table, joining mid-campaign"),
    text: t("Say where your box stands, and go on from there."),
  },
];

export function openNewCampaign() {
  const draft = new Draft(DRAFT, { name: "", game: "", way: "dealt", pack: "", seed: "" });
  const form = draft.value;
  let trouble = "";
  /** @type {PackListing["warnings"]} */
  let warnings;
  const set = (/** @type {keyof typeof form} */ key) => (/** @type {string} */ value) => {
    form[key] = value;
    if (key === "game") form.pack = "";
  };

  async function upload(/** @type {File | undefined} */ file) {
    trouble = "";
    warnings = undefined;
    if (!file) return;
    /** @type {PackListing} */
    const pack = await post("v1/packs", file, { headers: { "Content-Type": "application/toml" } });
    Object.assign(form, { game: pack.game, pack: pack.id });
    warnings = pack.warnings;
    refresh("v1/packs");
  }

  function body() {
    const games = gamesOffered().map((game) => ({ ...game, text: game.description }));
    form.game ||= games[0]?.id ?? "";
    /** @type {PackListing[]} */
    const packs = fetched("v1/packs")?.items ?? [];
    const usual = { id: "", name: t("The usual one") };
    const offered = [usual, ...packs.filter((pack) => pack.game === form.game)];
    return [
      field(
        t("Name"),
        textInput(form.name, set("name"), { required: true, maxlength: 100, autofocus: true }),
      ),
      radios(t("Which game"), games, form.game, set("game")),
      radios(t("How you play"), WAYS, form.way, set("way")),
      disclosure(
        t("More options"),
        field(t("Pack"), select(offered, form.pack, set("pack"))),
        field(
          t("Or upload a pack"),
          h("input", {
            type: "file",
            // No `accept`: an iPhone knows no type for .toml, and would grey every file out.
            onchange: (event) =>
              attempt(
                () => upload(event.target.files[0]),
                (text) => (trouble = text),
              ),
          }),
        ),
        trouble && h("p.error", trouble),
        warnings?.map(({ key, detail }) => h("p.warning", key && h("code", key), " ", detail)),
        field(t("Seed: the same one deals the same cards"), textInput(form.seed, set("seed"))),
      ),
    ];
  }

  async function submit() {
    const { name, game, way, pack, seed } = form;
    const chance = way === "dealt" ? "dealt" : "reported";
    const wanted = { name, game, chance, pack: pack || null, seed: seed || null };
    const { id } = await post("v1/campaigns", wanted);
    go({ campaign: id, query: way === "join" ? { join: "yes" } : {} });
  }

  openDialog({
    title: t("New campaign"),
    confirm: t("Start"),
    ready: () => Boolean(form.game),
    draft,
    body,
    submit,
  });
}

/** A phone may discard the page while its owner looks for a pack's file. */
export const reopenNewCampaign = () => leftOpen() === DRAFT && openNewCampaign();
