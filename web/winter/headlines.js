// What matters in the newest events, gravest first.

import { t } from "../core/language.js";

/** @import { Event, WinterBoard } from "#api" */
/** @import { Headline } from "../games.js" */

/** @type {(event: Event, nameOf: (id: string) => string, colony: string) => [rank: number, Headline] | undefined} */
function headline(event, nameOf, colony) {
  /** @type {(text: string, ...subjects: string[]) => Headline} */
  const grave = (text, ...subjects) => ({ text, grave: true, subjects });
  switch (event.type) {
    case "winter.survivor_died":
      return [1, grave(t("{name} died", { name: nameOf(event.survivor) }), event.place)];
    case "winter.helpless_died":
      return [2, grave(t("A helpless survivor died"), colony)];
    case "winter.crisis_resolved":
      return [3, event.averted ? { text: t("Crisis averted") } : grave(t("Crisis failed"))];
    case "winter.entrance_overrun":
      return [4, grave(t("Overrun: {place}", { place: nameOf(event.place) }), event.place)];
    case "winter.food_fell_short":
      return [5, grave(t("Not enough food"), colony)];
    case "winter.crossroads_triggered":
      return [7, { text: t("A crossroads") }];
    case "winter.zombie_killed":
      return [7.5, { text: t("Zombie killed") }];
    case "winter.token_taken": {
      const who = { name: nameOf(event.survivor) };
      const words = {
        wound: t("{name}: a wound", who),
        frostbite: t("{name}: frostbite", who),
        despair: t("{name}: despair", who),
      };
      return event.fatal ? undefined : [8, grave(words[event.token], event.survivor)];
    }
    case "winter.crisis_revealed":
      return [9, { text: t("New crisis: {name}", { name: nameOf(event.crisis) }) }];
  }
}

/** @type {(events: Event[], board: WinterBoard) => Headline[]} */
export function winterHeadlines(events, { places, survivors, graveyard, crisis }) {
  const named = [places, survivors, graveyard, crisis].flat();
  const nameOf = (/** @type {string} */ id) => named.find((one) => one?.id === id)?.name ?? "…";
  const colony = places?.find(({ number }) => number === 0)?.id ?? "";
  const ranked = events
    .map((event) => headline(event, nameOf, colony))
    .filter((one) => one !== undefined);
  const morale = events.reduce(
    (sum, event) => sum + (event.type === "winter.morale_changed" ? event.by : 0),
    0,
  );
  if (morale < 0) ranked.push([6, { text: t("Morale −{count}", { count: -morale }), grave: true }]);
  const inOrder = ranked.sort(([a], [b]) => a - b).map(([, one]) => one);
  return [...Map.groupBy(inOrder, ({ text }) => text).values()].map(([one, ...alike]) =>
    alike.length > 0 ? { ...one, text: `${one.text} ×${alike.length + 1}` } : one,
  );
}
