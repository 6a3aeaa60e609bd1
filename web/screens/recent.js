// What just happened: the few things that matter first, and the whole story a tap away.

import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { icon } from "../core/icons.js";
import { t } from "../core/language.js";
import { button, inLines } from "../core/widgets.js";

/** @import { Session } from "../core/session.js" */
/** @import { Headline } from "../games.js" */

const lines = (/** @type {Headline[]} */ news) =>
  news.map(({ text, grave }) => [h("strong", { class: grave && "grave" }, text), " "]);

/** @type {(session: Session, news: Headline[]) => Drawn} */
export function recent(session, news) {
  const [newest, ...older] = session.recent.toReversed();
  const unsaid = news.filter(({ text, grave }) => grave || !newest?.text.startsWith(text));
  const body = () => [
    h("p.headlines", lines(news)),
    h(
      "ol.glossary",
      [newest, ...older].map((told) => h("li", inLines(told.lines))),
    ),
  ];
  return h(
    "div.recent",
    older
      .slice(0, 2)
      .toReversed()
      .map(({ text }) => h("p", text)),
    button(
      [
        h("span.headlines", { "aria-live": "polite" }, lines(unsaid), h("span", newest?.text)),
        icon("up"),
      ],
      () => openDialog({ title: t("Just now"), body }),
      { class: "bare" },
    ),
  );
}
