// The day on which a game was played: asking for it, showing it and correcting it.

import { explain } from "../core/api.js";
import { fetched } from "../core/cache.js";
import { openDialog } from "../core/dialogs.js";
import { h } from "../core/dom.js";
import { locale, t } from "../core/language.js";
import { button, field, textInput } from "../core/widgets.js";
import { setAt } from "../forms/filling.js";
import { differenceList } from "./differences.js";
import { Preview } from "./preview.js";

/** @import { Amended, Command, Entry, GamePlayed } from "#api" */
/** @import { Session } from "../core/session.js" */

export const MINUTE_MS = 60_000;
/** A browser takes a year typed as "26" for the year 26. */
const EARLIEST = "2000-01-01";

/** As in "2026-01-31 22:15:00", on this device's clock. */
export function localTime(/** @type {Date} */ time) {
  const shifted = new Date(time.getTime() - time.getTimezoneOffset() * MINUTE_MS);
  return shifted.toISOString().slice(0, 19).replace("T", " ");
}

const localDay = (/** @type {Date} */ time) => localTime(time).slice(0, 10);

export const today = () => localDay(new Date());

/** The server's own fallback is in UTC, where an evening in Brazil is already the next day. */
export const dayOf = (/** @type {GamePlayed} */ { dated, played_on, started }) =>
  dated ? played_on : localDay(new Date(started));

/** @type {(day: string) => string | false} */
const faultOf = (day) =>
  day !== "" &&
  ((day < EARLIEST && t("Check the year.")) || (day > today() && t("That day has not come yet.")));

/** @type {(day: string, set: (day: string) => void, label?: string) => Drawn} Empty is no date. */
export const dateField = (day, set, label = t("Played on")) =>
  field(label, textInput(day, set, { type: "date", min: EARLIEST, max: today() }), faultOf(day));

/** @type {(session: Session, title: string, was: string, at: number, path: string) => void} */
function openRedating(session, title, was, at, path) {
  let day = was;
  /** @type {Preview<Amended>} */
  const preview = new Preview(session, "amendments");

  function amendment() {
    /** @type {Entry | undefined} */
    const entry = fetched(`${session.path}/entries/${at}`);
    if (!entry || !day || day === was || faultOf(day)) return undefined;
    const replace = /** @type {Command} */ (structuredClone(entry.command));
    setAt(replace, path, day);
    const change = { at, replace, across_games: true };
    // So far back, the later games have to be carried. They all still fit.
    const isFar = preview.of(change).refusal?.problem.rule === "amend.too-long";
    return isFar ? { ...change, misfit: "stop" } : change;
  }

  function tried() {
    const change = amendment();
    return change ? preview.of(change) : {};
  }

  function body() {
    const { answer, refusal } = tried();
    const { results = [], board = [], population = [], legacy = [] } = answer?.differences ?? {};
    const others = legacy.filter(({ aspect }) => aspect !== "played_on");
    return [
      dateField(day, (to) => (day = to)),
      refusal && h("p.error", explain(refusal)),
      // Only a rule that has been corrected since the game can do this.
      answer &&
        [results, board, population, others].flat().length > 0 && [
          h("p.warning", t("The later moves are decided again, and come out differently:")),
          differenceList(answer.differences),
        ],
    ];
  }

  openDialog({
    title,
    confirm: t("Amend"),
    ready: () => Boolean(tried().answer),
    body,
    submit: () => preview.confirm(amendment() ?? {}),
  });
}

/**
 * A game's day, which is the field `path` of the command of entry `at`.
 * @type {(session: Session, name: string, day: string | null, at: number, path: string) => Drawn}
 */
export function dateLine(session, name, day, at, path) {
  const words = day && new Date(`${day}T12:00`).toLocaleDateString(locale, { dateStyle: "medium" });
  const change = () => openRedating(session, name, day ?? "", at, path);
  return h(
    "div.links",
    day && h("time", { datetime: day }, words),
    session.canPlay &&
      button(day ? t("Change the date") : t("Give the date"), change, { class: "bare" }),
  );
}
