// A legacy card or a package is a moment, so it gets the whole screen, on every device.

import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { language, t } from "../core/language.js";

/** @import { Entry, Event, Text } from "#api" */

/** @type {(event: Event) => { title: string, name: Text | null, text: Text | null } | undefined} */
function reading(event) {
  switch (event.type) {
    case "pandemic.legacy_card_read":
      return { ...event, title: t("Legacy card") };
    case "pandemic.package_opened":
      return { ...event, title: t("Package {number}", { number: event.number }) };
    case "pandemic.story_told":
      return { ...event, title: t("The story") };
    case "pandemic.ending_read":
      return { ...event, title: t("The ending") };
  }
}

export function reveal(/** @type {Entry[]} */ entries) {
  // What an amendment repeats has been read before, and what the table typed needs no telling.
  const fresh = entries.filter(
    ({ origin, command }) => !origin && !["pandemic.apply", "pandemic.join"].includes(command.type),
  );
  const readings = fresh.flatMap(({ events }) => events.flatMap((event) => reading(event) ?? []));
  if (readings.length === 0) return;
  const body = () =>
    readings.map(({ title, name, text }) =>
      h(
        "article.reading",
        h("small", title),
        h("h3", name?.[language] ?? t("Open it, and record what it holds.")),
        text && h("p", text[language]),
      ),
    );
  openDialog({ title: t("Read this aloud"), look: "reveal", confirm: t("Go on"), body });
}
