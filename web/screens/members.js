// Who is in the campaign, and their invitations.

import { post, request, tokenFor } from "../core/api.js";
import { fetched, refresh } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { t } from "../core/language.js";
import { button, field, panel, radios, tag, textInput } from "../core/widgets.js";

/** @import { Identity, Invitation, Member, QrCode } from "#api" */
/** @import { Session } from "../core/session.js" */

const ROLES = [
  { id: "player", name: t("Player"), text: t("Plays, undoes, amends and branches.") },
  { id: "viewer", name: t("Viewer"), text: t("Only watches.") },
  { id: "owner", name: t("Owner"), text: t("Also invites, archives and deletes.") },
];
const QUIET_BORDER = 4;

const listPath = (/** @type {Session} */ session) => `${session.campaignPath}/members`;

/** @type {(session: Session) => Member[]} */
export const membersOf = (session) => fetched(listPath(session))?.items ?? [];
export const refreshMembers = (/** @type {Session} */ session) => refresh(listPath(session));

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
  const form = { name: "", role: "player" };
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
      const invitation = await post(listPath(session), form);
      refreshMembers(session);
      await showInvitation(session, invitation);
    },
  });
}

export function membersPanel(/** @type {Session} */ session) {
  const all = membersOf(session).filter((one) => !one.revoked);
  const revoke = (/** @type {Member} */ { id, name }) =>
    openDialog({
      title: t("Remove {name}", { name }),
      confirm: t("Remove"),
      body: () => h("p", t("Their link stops working. What they entered stays.")),
      submit: async () => {
        await request("DELETE", `${listPath(session)}/${id}`);
        refreshMembers(session);
      },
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
