// Joining mid-campaign: a table says where its box stands.

import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { monthName, t } from "../core/language.js";
import { checkbox, disclosure, field, loading, select, stepper } from "../core/widgets.js";
import { SchemaForm } from "../forms/schema-form.js";
import { DIALECT } from "./entering.js";

/** @import { PandemicBoard, PandemicJoinCommand, PandemicPastGame } from "#api" */
/** @import { Child } from "../core/dom.js" */
/** @import { Session } from "../core/session.js" */

/** How a month went, as the results of its games. */
const OUTCOMES = [
  { id: "", name: t("Not sure") },
  { id: "won", name: t("Won") },
  { id: "lost,won", name: t("Lost, then won") },
  { id: "lost,lost", name: t("Lost twice") },
];

/** @type {(command: PandemicJoinCommand, outcomes: Record<number, string>) => PandemicPastGame[]} */
function pastGames({ month: now, late }, outcomes) {
  const months = Object.entries({ ...outcomes, [now]: late ? "lost" : "" });
  return months
    .filter(([month, outcome]) => outcome && Number(month) <= now)
    .flatMap(([month, outcome]) =>
      outcome.split(",").map((result, index) => ({
        month: Number(month),
        result: /** @type {"won" | "lost"} */ (result),
        late: index > 0,
      })),
    );
}

export function openJoin(/** @type {Session} */ session) {
  /** @type {PandemicJoinCommand} */
  const command = { type: "pandemic.join", month: 2 };
  /** @type {Record<number, string>} */
  const outcomes = {};
  /** @type {Record<string, number>} */
  const populations = {};
  const form = new SchemaForm(session, session.head.position, DIALECT, command);
  const { places } = /** @type {PandemicBoard} */ (session.head.board);
  const months = Array.from({ length: 12 }, (_, index) => ({
    id: `${index + 1}`,
    name: monthName(index + 1),
  }));

  function body() {
    if (!form.ready) return loading();
    /** @type {(...fields: string[]) => Child} */
    const part = (...fields) => form.fields(form.schemas.PandemicJoinCommand, command, fields);
    return [
      h(
        "div.fields",
        field(
          t("Next month to play"),
          select(months, `${command.month}`, (id) => (command.month = Number(id))),
        ),
        checkbox(t("Its second game"), Boolean(command.late), (late) => (command.late = late)),
      ),
      h(
        "div.fields",
        months.slice(0, command.month - 1).map(({ id, name }) =>
          field(
            name,
            select(OUTCOMES, outcomes[+id] ?? "", (went) => (outcomes[+id] = went)),
          ),
        ),
      ),
      part("rationing"),
      disclosure(
        t("Populations on the starting map"),
        places.map(({ id, name, population }) =>
          h(
            "div.amount",
            h("span", name),
            stepper(name, populations[id] ?? population, [0, 9], (to) => (populations[id] = to)),
          ),
        ),
      ),
      disclosure(t("New cities and links"), part("places", "links")),
      disclosure(t("Cards added or destroyed, and stickers"), part("cities", "stickers")),
      disclosure(t("Characters"), part("characters", "perks")),
      disclosure(t("Packages and rules"), part("packages", "rules", "effects")),
      h("p.muted", t("Anything that you leave out can be recorded by hand later.")),
      form.spoilerWarning(),
    ];
  }

  function submit() {
    const changed = Object.entries(populations).map(([place, population]) => ({
      place,
      population,
    }));
    const cities = [...changed, ...(command.cities ?? [])];
    return session.write("commands", {
      command: { ...command, cities, results: pastGames(command, outcomes) },
    });
  }

  openDialog({
    title: t("Join mid-campaign"),
    confirm: t("Join"),
    ready: () => form.ready,
    body,
    submit,
  });
}
