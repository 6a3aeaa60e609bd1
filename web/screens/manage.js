// Who is in the campaign, and its name, copies and end.

import { download, post, request, tokenFor } from "../core/api.js";
import { fetched, refresh } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { slug, t } from "../core/language.js";
import { attempt } from "../core/notices.js";
import { button, field, panel, radios, tag, textInput } from "../core/widgets.js";

/** @import { Identity, Invitation, Member, QrCode, Verification } from "#api" */
/** @import { Session } from "../core/session.js" */

const ROLES = [
  { id: "player", name: t("Player"), text: t("Plays, undoes, amends and branches.") },
  { id: "viewer", name: t("Viewer"), text: t("Only watches.") },
  { id: "owner", name: t("Owner"), text: t("Also invites, archives and deletes.") },
];
const QUIET_BORDER = 4;

function qrCode(/** @type {QrCode} */ { rows }) {
  const size = rows.length + 2 * QUIET_BORDER;
  const squares = rows.flatMap((row, y) =>
    [...row].map((bit, x) => (bit === "1" ? `M${x} ${y}h1v1h-1z` : "")),
  );
  return h(
    "svg.qr",
    {
      viewBox: `${-QUIET_BORDER} ${-QUIET_BORDER} ${size} ${size}`,
      role: "img",
      "aria-label": t("QR code"),
    },
    h("path", { d: squares.join("") }),
  );
}

/** @type {(session: Session, invitation: Invitation) => Promise<void>} */
async function showInvitation(session, { name, token: invited }) {
  if (!invited) {
    const body = () =>
      h("p", t("The link was lost on its way. Remove them, and invite them again."));
    return openDialog({ title: name, body });
  }
  const token = tokenFor(session.campaign.id);
  /** @type {Identity} */
  const { lan_url } = await request("GET", "v1/me", { token });
  const onLoopback = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);
  const link = new URL(`#token=${invited}`, (onLoopback && lan_url) || location.href).href;
  const code = await request("POST", "v1/qr-codes", { token, body: { text: link } });
  openDialog({
    title: t("Invitation for {name}", { name }),
    body: () => [
      qrCode(code),
      field(
        t("The link, shown only this once"),
        h("input", { readonly: true, value: link, onfocus: (event) => event.target.select() }),
      ),
      onLoopback &&
        !lan_url &&
        h(
          "p",
          t("For a phone to reach it, start the server with:"),
          " ",
          h("code", "playledger serve --lan"),
        ),
    ],
  });
}

function openInvite(/** @type {Session} */ session) {
  const [path, form] = [`${session.campaignPath}/members`, { name: "", role: "player" }];
  openDialog({
    title: t("Invite someone"),
    confirm: t("Invite"),
    body: () => [
      field(
        t("Name"),
        textInput(form.name, (name) => (form.name = name), { required: true, autofocus: true }),
      ),
      radios(t("Role"), ROLES, form.role, (role) => (form.role = role)),
    ],
    submit: async () => {
      const invitation = await post(path, form);
      refresh(path);
      await showInvitation(session, invitation);
    },
  });
}

function members(/** @type {Session} */ session) {
  const path = `${session.campaignPath}/members`;
  /** @type {Member[]} */
  const all = (fetched(path)?.items ?? []).filter((/** @type {Member} */ one) => !one.revoked);
  const revoke = (/** @type {Member} */ { id, name }) =>
    openDialog({
      title: t("Remove {name}", { name }),
      confirm: t("Remove"),
      body: () => h("p", t("Their link stops working. What they entered stays.")),
      submit: () => request("DELETE", `${path}/${id}`).then(() => refresh(path)),
    });
  return panel(
    t("Members"),
    all.length === 0 && h("p.muted", t("Nobody has been invited yet.")),
    all.map((member) =>
      h(
        "div.member",
        h("strong", member.name),
        tag(ROLES.find(({ id }) => id === member.role)?.name),
        session.canManage && button(t("Remove"), () => revoke(member)),
      ),
    ),
    session.canManage &&
      h(
        "p",
        button([icon("plus"), t("Invite someone")], () => openInvite(session), {
          class: "primary",
        }),
      ),
  );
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
          textInput(wanted, (text) => (wanted = text), { required: true }),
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
  refresh(`${session.campaignPath}/members`);
  /** @type {Verification | undefined} */
  let verdict;
  const verify = async () => {
    verdict = await request("GET", `${session.campaignPath}/verification`);
  };
  const file = () => slug(session.campaign.name) || "campaign";
  const saveExport = () => download(`${session.campaignPath}/export`, `${file()}.jsonl`);
  const savePack = () => download(`${session.path}/pack?pack_id=${file()}`, `${file()}.toml`);

  return () =>
    h(
      "div.page.narrow",
      members(session),
      panel(
        t("Copies"),
        h(
          "p.muted",
          t("An export holds every timeline. A pack holds the cards, for your next campaign."),
        ),
        !session.canManage && h("p.muted", t("Only an owner's export can be imported again.")),
        h(
          "div.row",
          button(t("Export"), () => attempt(saveExport)),
          button(t("Save as a pack"), () => attempt(savePack)),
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
