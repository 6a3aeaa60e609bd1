// The first page: signing in, the campaigns, and making or importing one.

import { runsServer, tokens } from "../core/api.js";
import { refreshUnder } from "../core/cache.js";
import { h } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { icon } from "../core/icons.js";
import { t } from "../core/language.js";
import { button, field, loading, textInput } from "../core/widgets.js";
import { openImport } from "./importing.js";
import { isShared } from "./links.js";
import { openNewCampaign } from "./new-campaign.js";
import { preferencesButton } from "./preferences.js";
import { campaigns, shelf } from "./shelf.js";

export const refreshHome = () => refreshUnder("v1/campaigns");

let pasted = "";

const signInForm = () =>
  h(
    "form.panel",
    {
      onsubmit: (event) => {
        event.preventDefault();
        const token = pasted.split("token=").at(-1)?.trim() ?? "";
        location.hash = `token=${encodeURIComponent(token)}`;
        pasted = "";
      },
    },
    h("h2", t("This device needs a link")),
    h("p", t("Open the link that the server printed, or an invitation from a campaign's owner.")),
    field(
      t("Or paste it here"),
      textInput(pasted, (text) => (pasted = text), { required: true }),
    ),
    h("p", h("button.primary", t("Open"))),
    h(
      "small",
      t(
        "Been here before? The browser may have cleared its storage. Your invitation still works, and so does a link that you saved, or one from the Manage tab of your other device.",
      ),
    ),
  );

const welcome = () =>
  h(
    "section.panel.welcome",
    h("h2", t("Every card, every turn, every what-if")),
    h(
      "p",
      t("Play a campaign here, or record the one on your table. Any slip can be mended later."),
    ),
    isShared() &&
      h(
        "p",
        t("To look around first, have a bot play some games:"),
        " ",
        h("code", "playledger demo"),
      ),
  );

function signedIn() {
  const all = campaigns();
  if (!all) return loading();
  return [
    runsServer() && [
      all.items.length === 0 && welcome(),
      edition.onHome(),
      h(
        "div.row",
        button([icon("plus"), t("New campaign")], openNewCampaign, { class: "primary" }),
        button(t("Import"), openImport),
      ),
    ],
    shelf(all),
  ];
}

export const home = () =>
  h(
    "div.shell",
    h(
      "header.bar",
      h("img.logo", { src: "web/icon.svg", alt: "" }),
      h("div.title", h("h1", "Playledger")),
      preferencesButton(),
    ),
    h("main", h("div.page.narrow", Object.keys(tokens()).length ? signedIn() : signInForm())),
  );
