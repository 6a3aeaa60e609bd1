// The client's own words. The games' words come from the server, in the same language.

import { PORTUGUESE } from "../words/portuguese.js";
import { recall } from "./storage.js";

/** @import { Odds } from "#api" */
/** @typedef {keyof typeof PORTUGUESE} Phrase */

/** @type {"en" | "pt"} */
export const language = recall("language", navigator.language.startsWith("pt") ? "pt" : "en");
export const locale = language === "pt" ? "pt-BR" : "en";
const plurals = new Intl.PluralRules(locale);

/**
 * A phrase in the reader's language. One that has no translation fails the type check.
 * `{count}` stands for a value, and `{count|card|cards}` for the words that agree with it.
 * @type {(phrase: Phrase, values?: Record<string, string | number>) => string}
 */
export function t(phrase, values = {}) {
  /** @type {string} */
  const pattern = language === "pt" ? PORTUGUESE[phrase] : phrase;
  return pattern.replace(/\{(\w+)(?:\|([^|}]*)\|([^|}]*))?\}/g, (_, name, one, other) => {
    if (one === undefined) return String(values[name]);
    // The standard makes zero singular in Portuguese, but players say "0 cartas".
    const count = Number(values[name]);
    return count !== 0 && plurals.select(count) === "one" ? one : other;
  });
}

/** Only what is certain or impossible reads as 100% or 0%. */
export function percent(/** @type {Odds} */ { decimal }) {
  if (decimal > 0 && decimal < 0.005) return "<1%";
  if (decimal < 1 && decimal >= 0.995) return ">99%";
  return `${Math.round(decimal * 100)}%`;
}

/** @type {(time: string) => string} */
export const when = (time) =>
  new Date(time).toLocaleString(locale, { dateStyle: "medium", timeStyle: "short" });

/** @type {(month: number, length?: "long" | "short") => string} */
export function monthName(month, length = "long") {
  const name = new Date(2000, month - 1).toLocaleString(locale, { month: length });
  return name[0].toUpperCase() + name.slice(1);
}

/** Without case or accents, so that "sao" finds São Paulo. */
export const plain = (/** @type {string} */ text) =>
  text.normalize("NFD").replace(/\p{M}/gu, "").toLowerCase();

/** An id made from a name. */
export const slug = (/** @type {string} */ name) =>
  (plain(name).match(/[a-z0-9]+/g) ?? []).join("-").slice(0, 40).replace(/-$/, "");

const alphabet = new Intl.Collator(locale, { numeric: true });

/** @type {(a: { name: string }, b: { name: string }) => number} */
export const byName = (a, b) => alphabet.compare(a.name, b.name);
