// The words of the effects' schemas: their types, their fields and their values.

import { language } from "../core/language.js";

/**
 * A word is its Portuguese alone where the id reads well in English, and otherwise both.
 * @typedef {Record<string, string | [string, string]>} Words
 * @typedef {{ types: Words, fields: Words, values: Words }} Vocabulary
 */

/** @type {(vocabulary: Vocabulary, part: keyof Vocabulary, id: string) => string} */
export function wordFor(vocabulary, part, id) {
  const word = vocabulary[part][id];
  const spelled = id[0].toUpperCase() + id.slice(1).replace(/[_-]/g, " ");
  const [en, pt] = Array.isArray(word) ? word : [spelled, word ?? spelled];
  return language === "pt" ? pt : en;
}
