// Links that carry a token: someone's invitation, and this device's own way back in.

import { identify, request, saveFile, tokenFor } from "../core/api.js";
import { fetched } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { slug, t } from "../core/language.js";
import { button, field, panel } from "../core/widgets.js";

/** @import { Identity, QrCode } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */

const QUIET_BORDER = 4;
const ON_LOOPBACK = /^(localhost|127\.[\d.]+|\[::1\])$/.test(location.hostname);

/** The link that was last put on the clipboard. */
let copied = "";

/** @type {(campaign?: string) => Identity | undefined} */
const identityOf = (campaign) =>
  fetched(`${campaign ? `v1/campaigns/${campaign}/` : ""}who am I`, () =>
    identify(tokenFor(campaign)),
  );

/** @type {(session: Session) => Identity | undefined} */
export const identityIn = ({ campaign }) => identityOf(campaign.id);

/** Whether there is a server that others can reach. Undefined until that is known. */
export const isShared = (/** @type {string | undefined} */ campaign = undefined) =>
  identityOf(campaign)?.shared;

/** @type {(session: Session, token: string) => string} */
const linkWith = (session, token) =>
  new URL(`#token=${token}`, (ON_LOOPBACK && identityIn(session)?.lan_url) || location.href).href;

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

/** @type {(session: Session, link: string) => Child} The link is what matters, so this may fail. */
function qrCodeOf({ campaign }, link) {
  const options = { token: tokenFor(campaign.id), body: { text: link } };
  const draw = () => request("POST", "v1/qr-codes", options).catch(() => null);
  const code = fetched(`QR code of ${link}`, draw);
  if (code === null) return h("p.warning", t("The QR code could not be drawn. Send the link."));
  return code ? qrCode(code) : h("div.qr");
}

/** @type {(session: Session, token: string, label: string) => Child} */
export function linkView(session, token, label) {
  const link = linkWith(session, token);
  const me = identityIn(session);
  async function copy() {
    await navigator.clipboard.writeText(link);
    copied = link;
  }
  const inWords = [
    h(
      "div.row.unbroken.ends",
      field(
        label,
        h("input", { readonly: true, value: link, onfocus: (event) => event.target.select() }),
      ),
      // Plain HTTP on a LAN has no clipboard.
      isSecureContext && button(copied === link ? t("Copied") : t("Copy"), copy),
    ),
    ON_LOOPBACK &&
      me &&
      !me.lan_url &&
      h(
        "p",
        t("For a phone to reach it, start the server with:"),
        " ",
        h("code", "playledger serve --lan"),
      ),
  ];
  return h("div.invitation", session.canManage && qrCodeOf(session, link), h("div.stack", inWords));
}

/** @type {(name: string, link: string) => void} A page that holds nothing but the link. */
function saveLink(name, link) {
  const anchor = { href: link, textContent: `Playledger: ${name}` };
  const page = Object.assign(document.createElement("a"), anchor).outerHTML;
  const content = new Blob([`<!doctype html><meta charset="utf-8">${page}`], { type: "text/html" });
  saveFile(content, `playledger-${slug(name) || "link"}.html`);
}

function openOwnLink(/** @type {Session} */ session) {
  const token = tokenFor(session.campaign.id) ?? "";
  const save = () => saveLink(session.campaign.name, linkWith(session, token));
  openDialog({
    title: t("Your link"),
    body: () => [
      h(
        "p.warning",
        session.campaign.role === "server"
          ? t("This is the host's link: whoever has it can do anything, in every campaign.")
          : t("Whoever has this link can act as you. Keep it to yourself."),
      ),
      linkView(session, token, t("Your link")),
      h("p", button(t("Save it as a file"), save)),
    ],
  });
}

export const wayBackPanel = (/** @type {Session} */ session) =>
  panel(
    t("Your way back in"),
    h(
      "p.muted",
      t(
        "A browser may forget you: Safari does after a week without a visit. Keep your link in your notes, your password manager or a file, and open it to come back, on any device.",
      ),
    ),
    h(
      "p",
      button(t("Show my link"), () => openOwnLink(session)),
    ),
  );
