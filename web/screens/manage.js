// The campaign itself: its copies, its name and its end.

import { download, request, saveFile, send } from "../core/api.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { edition } from "../core/edition.js";
import { slug, t } from "../core/language.js";
import { attempt } from "../core/notices.js";
import { button, field, panel, textInput } from "../core/widgets.js";
import { openMerge } from "./importing.js";
import { isShared, wayBackPanel } from "./links.js";
import { membersPanel, refreshMembers } from "./members.js";

/** @import { Verification } from "#api" */
/** @import { Session } from "../core/session.js" */

const fileName = (/** @type {Session} */ session) => slug(session.campaign.name) || "campaign";

export async function saveExport(/** @type {Session} */ session) {
  const content = await (await send("GET", `${session.campaignPath}/export`)).blob();
  const file = new File([content], `${fileName(session)}.jsonl`, { type: content.type });
  if (!(await edition.keep(file, session.campaign.id))) saveFile(file, file.name);
}

function ownership(/** @type {Session} */ session) {
  const { name, archived } = session.campaign;
  const change = async (/** @type {object} */ body) => {
    session.campaign = await request("PATCH", session.campaignPath, { body });
  };

  function rename() {
    let wanted = name;
    openDialog({
      title: t("Rename"),
      confirm: t("Save"),
      body: () =>
        field(
          t("Name"),
          textInput(wanted, (text) => (wanted = text), { required: true, maxlength: 100 }),
        ),
      submit: () => change({ name: wanted }),
    });
  }

  const destroy = () =>
    openDialog({
      title: t("Delete {name}", { name }),
      confirm: t("Delete for good"),
      body: () => h("p", t("Every timeline goes, and this cannot be undone. Export it first.")),
      submit: () => request("DELETE", session.campaignPath).then(() => location.assign("#/")),
    });

  return panel(
    t("Campaign"),
    h("p.muted", t("An archived campaign takes no more moves, and can be deleted.")),
    h(
      "div.row",
      button(t("Rename"), rename),
      button(archived ? t("Bring back") : t("Archive"), () =>
        attempt(() => change({ archived: !archived })),
      ),
      archived && button(t("Delete"), destroy, { class: "danger" }),
    ),
  );
}

export function manageScreen(/** @type {Session} */ session) {
  refreshMembers(session);
  /** @type {Verification | undefined} */
  let verdict;
  const verify = async () => {
    verdict = await request("GET", `${session.campaignPath}/verification`);
  };
  const file = () => fileName(session);
  const savePack = () => download(`${session.path}/pack?pack_id=${file()}`, `${file()}.toml`);
  // A spreadsheet expects semicolons where decimals have a comma, whatever this page's language.
  const separator = (0.5).toLocaleString().includes(",") ? "semicolon" : "comma";
  const saveEvents = () =>
    download(`${session.path}/events?separator=${separator}`, `${file()}-events.csv`);

  return () =>
    h(
      "div.page.narrow",
      isShared(session.campaign.id) && [membersPanel(session), wayBackPanel(session)],
      edition.onManage(session),
      panel(
        t("Copies"),
        h(
          "p.muted",
          t("An export holds every timeline. A pack holds the cards, for your next campaign."),
        ),
        !session.canManage && h("p.muted", t("Only an owner's export can be imported again.")),
        h(
          "div.row",
          button(t("Export"), () => attempt(() => saveExport(session))),
          session.canManage && button(t("Merge another copy"), () => openMerge(session)),
          button(t("Save as a pack"), () => attempt(savePack)),
          button(t("Events as a spreadsheet"), () => attempt(saveEvents)),
          button(t("Verify the log"), () => attempt(verify)),
        ),
        verdict &&
          h(
            "p",
            { role: "status", class: !verdict.ok && "error" },
            verdict.ok ? t("Every entry is intact.") : verdict.detail,
          ),
      ),
      session.canManage && ownership(session),
    );
}
