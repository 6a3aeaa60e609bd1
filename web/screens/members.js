// Who is in the campaign, and their invitations.

import { post, request, signOut } from "../core/api.js";
import { fetched, refresh } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { Draft } from "../core/drafts.js";
import { icon } from "../core/icons.js";
import { t } from "../core/language.js";
import {
  button,
  checkbox,
  field,
  loading,
  panel,
  radios,
  tag,
  textInput,
} from "../core/widgets.js";
import { gamesOffered } from "../games.js";
import { identityIn, linkView } from "./links.js";

/** @import { Invitation, Member } from "#api" */
/** @import { Session } from "../core/session.js" */

const ROLES = [
  { id: "player", name: t("Player"), text: t("Plays, undoes, amends and branches.") },
  { id: "viewer", name: t("Viewer"), text: t("Only watches.") },
  { id: "owner", name: t("Owner"), text: t("Also invites, archives and deletes.") },
];

const listPath = (/** @type {Session} */ session) => `${session.campaignPath}/members`;

/** @type {(session: Session) => Member[]} */
export const membersOf = (session) => fetched(listPath(session))?.items ?? [];
export const refreshMembers = (/** @type {Session} */ session) => refresh(listPath(session));

/** @type {(session: Session, actor: string | null) => string} */
export const actorName = (session, actor) =>
  actor ? (membersOf(session).find(({ id }) => id === actor)?.name ?? "…") : t("The host");

/** @type {(session: Session, invitation: Invitation) => void} */
function showInvitation(session, { name, token }) {
  const body = () =>
    token
      ? linkView(session, token, t("The link, shown only this once"))
      : h("p", t("The link was lost on its way. Remove them, and invite them again."));
  openDialog({ title: t("Invitation for {name}", { name }), body });
}

const seatName = (/** @type {string} */ seat) =>
  t("Seat {number}", { number: seat.replace(/\D/g, "") });

/** @type {(session: Session) => string[]} */
const seatsOf = ({ campaign }) =>
  gamesOffered(campaign.id).find(({ id }) => id === campaign.game)?.seats ?? [];

/** @type {(session: Session, form: { seats: string[] }) => Drawn | false} */
function seatChoices(session, form) {
  const all = seatsOf(session);
  const toggle = (/** @type {string} */ seat) => (/** @type {boolean} */ on) =>
    (form.seats = all.filter((one) => (one === seat ? on : form.seats.includes(one))));
  return (
    all.length > 1 &&
    h(
      "fieldset.choices",
      h("legend", t("Seats"), " ", h("small", t("With none, they play for anyone."))),
      all.map((seat) => checkbox(seatName(seat), form.seats.includes(seat), toggle(seat))),
    )
  );
}

/** @type {(session: Session, member: Member) => void} */
function openSeats(session, { id, name, seats }) {
  const form = { seats: [...seats] };
  openDialog({
    title: t("The seats of {name}", { name }),
    confirm: t("Save"),
    body: () => seatChoices(session, form),
    submit: async () => {
      await request("PATCH", `${listPath(session)}/${id}`, { body: form });
      refreshMembers(session);
    },
  });
}

/** @type {(session: Session, again?: Member) => void} */
function openInvite(session, again) {
  const fresh = {
    name: again?.name ?? "",
    role: String(again?.role ?? "player"),
    seats: [...(again?.seats ?? [])],
  };
  const draft = new Draft(`invite.${session.campaign.id}.${again?.id ?? "new"}`, fresh);
  const form = draft.value;
  openDialog({
    title: t("Invite someone"),
    confirm: t("Invite"),
    draft,
    body: () => [
      field(
        t("Name"),
        textInput(form.name, (name) => (form.name = name), {
          required: true,
          maxlength: 100,
          autofocus: true,
        }),
      ),
      radios(t("Role"), ROLES, form.role, (role) => (form.role = role)),
      form.role === "player" && seatChoices(session, form),
    ],
    submit: async () => {
      const invitation = await post(listPath(session), {
        ...form,
        seats: form.role === "player" ? form.seats : [],
      });
      refreshMembers(session);
      showInvitation(session, invitation);
    },
  });
}

/** @type {(session: Session, member: Member) => void} */
function openRemoval(session, { id, name }) {
  function body() {
    const me = identityIn(session);
    if (!me) return loading();
    if (me.member !== id) return h("p", t("Their link stops working. What they entered stays."));
    const owners = membersOf(session).filter((one) => one.role === "owner" && !one.revoked);
    return h(
      "p.error",
      t("This is you. Your link stops working, and this device is shut out of the campaign."),
      " ",
      owners.length === 1 && t("You are its only owner: only the host could let anyone in again."),
    );
  }
  openDialog({
    title: t("Remove {name}", { name }),
    confirm: t("Remove"),
    ready: () => Boolean(identityIn(session)),
    body,
    submit: async () => {
      await request("DELETE", `${listPath(session)}/${id}`);
      if (identityIn(session)?.member !== id) return refreshMembers(session);
      signOut(session.campaign.id);
      location.assign("#/");
    },
  });
}

/** Those who have no link, each once. An import leaves everyone so. */
function withoutLinks(/** @type {Member[]} */ all) {
  const newest = new Map(all.map((one) => [one.name, one]));
  const isBack = (/** @type {Member} */ { name }) =>
    all.some((one) => one.name === name && !one.revoked);
  return [...newest.values()].filter((one) => !isBack(one));
}

export function membersPanel(/** @type {Session} */ session) {
  /** @type {Member[] | undefined} */
  const all = fetched(listPath(session))?.items;
  if (!all) return panel(t("Members"), loading());
  const [present, former] = [all.filter((one) => !one.revoked), withoutLinks(all)];
  /** @type {(member: Member, label: string, act: typeof openRemoval) => Drawn} */
  const line = (member, label, act) =>
    h(
      "div.member",
      h("strong", member.name),
      tag(ROLES.find(({ id }) => id === member.role)?.name),
      member.seats.length > 0 && tag(member.seats.map(seatName).join(", ")),
      member.id === identityIn(session)?.member && tag(t("You"), "warm"),
      session.canManage &&
        member.role === "player" &&
        !member.revoked &&
        seatsOf(session).length > 1 &&
        button(t("Seats"), () => openSeats(session, member)),
      session.canManage && button(label, () => act(session, member)),
    );
  const formerLines = [
    h(
      "p.muted",
      t(
        "These members need new links. A link ends when its member is removed, and none comes along in an import.",
      ),
    ),
    former.map((member) => line(member, t("Invite again"), openInvite)),
  ];
  const heading = t("Without a link ({count})", { count: former.length });
  return panel(
    t("Members"),
    all.length === 0 && h("p.muted", t("Nobody has been invited yet.")),
    present.map((member) => line(member, t("Remove"), openRemoval)),
    former.length > 0 && [h("h3", heading), formerLines],
    session.canManage &&
      h(
        "p",
        button([icon("plus"), t("Invite someone")], () => openInvite(session), {
          class: "primary",
        }),
      ),
  );
}
