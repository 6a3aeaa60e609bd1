// The campaign's rulebook, which any track, marker or term can open at its own paragraph.

import { withQuery } from "../core/api.js";
import { fetched, refresh } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { t } from "../core/language.js";
import { route } from "../core/route.js";
import { timelinePath } from "../core/session.js";
import { button, loading } from "../core/widgets.js";

/** @import { GameRules, RuleSection } from "#api" */
/** @import { Child, Prop } from "../core/dom.js" */

/** @type {(section: RuleSection) => Child} */
const contents = ({ paragraphs, terms }) => [
  paragraphs.map((text) => h("p", text)),
  terms.length > 0 &&
    h(
      "dl.terms",
      terms.map(({ name, text }) => h("div", h("dt", name), h("dd", text))),
    ),
];

/** @type {(section: RuleSection, open: boolean) => Drawn} */
const folded = (section, open) =>
  h("details", { open }, h("summary", section.title), h("div.stack", contents(section)));

/** A section, or else one of the campaign's own things, standing as a section by itself. */
function lookUp(/** @type {RuleSection[]} */ sections, /** @type {string | undefined} */ id) {
  const term = sections.flatMap(({ terms }) => terms).find((one) => one.id === id);
  const alone = term && { id: term.id, title: term.name, paragraphs: [term.text], terms: [] };
  return sections.find((one) => one.id === id) ?? alone;
}

/** What was asked for comes first, and the whole book after it. */
export function openRules(/** @type {string} */ id = "") {
  const { campaign, timeline, screen, query } = route();
  const rules = `${timelinePath(campaign, timeline)}/rules`;
  // A board of the history is explained by the rules of its own time.
  const path = withQuery(rules, { at: screen === "history" ? query.at : undefined });
  refresh(path);
  const body = () => {
    /** @type {GameRules | undefined} */
    const book = fetched(path);
    if (!book) return loading();
    const asked = lookUp(book.sections, id);
    const others = book.sections.filter((section) => section !== asked);
    return [
      asked && h("section.asked.stack", h("h3", asked.title), contents(asked)),
      h(
        "div.chapters",
        others.map((section, index) => folded(section, !asked && index < 3)),
      ),
    ];
  };
  openDialog({ title: t("The rules"), look: "rulebook", body });
}

/** @type {(id: string, label: Child, props?: Record<string, Prop>) => Drawn} */
export const term = (id, label, props) =>
  button(label, () => openRules(id), {
    "aria-haspopup": "dialog",
    ...props,
    class: ["term", props?.class].filter(Boolean).join(" "),
  });

export const rulesButton = () =>
  button("?", () => openRules(), {
    class: "square rules",
    "aria-label": t("The rules"),
    title: t("The rules"),
  });
