// The warning in front of a real box's later months. A device that has passed it stays past it.

import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { recall, remember } from "../core/storage.js";
import { checkbox, disclosure } from "../core/widgets.js";

/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */

const keyOf = (/** @type {Session} */ session) => `spoilers.${session.campaign.id}`;

/** @type {(session: Session) => boolean} */
export const spoilersShown = (session) => recall(keyOf(session), false);

/** @type {(session: Session, behind?: () => Child) => Child} */
export const spoilerGate = (session, behind) => [
  h(
    "p",
    t("Later months of a real box need more mechanisms. Their names alone hint at what is coming."),
  ),
  checkbox(t("Show them: our box has got that far"), spoilersShown(session), (on) =>
    remember(keyOf(session), on),
  ),
  spoilersShown(session) && behind?.(),
];

/** @type {(session: Session, behind?: () => Child) => Drawn} */
export const spoilerWarning = (session, behind) =>
  disclosure(t("Spoilers"), spoilerGate(session, behind));
