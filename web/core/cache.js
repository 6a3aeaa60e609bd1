// Lets a view ask for what it needs as it draws. The page is drawn again when the answer comes.

import { explain, isPassing, read } from "./api.js";
import { redraw } from "./dom.js";
import { notify } from "./notices.js";

const MOST_KEPT = 300;
const RETRY_MS = 3000;

/** @type {Map<string, { value?: unknown, refusal?: string, stale: boolean, loading: boolean }>} */
const answers = new Map();
/** @type {Map<string, unknown>} */
const slots = new Map();

/**
 * The answer to a GET, or undefined until it has come. A view `?at=` a position never changes,
 * so only lists need `refresh`.
 * @type {(path: string, load?: (path: string) => Promise<unknown>) => any}
 */
export function fetched(path, load = read) {
  const answer = answers.get(path) ?? { stale: true, loading: false };
  answers.delete(path);
  answers.set(path, answer);
  if (answers.size > MOST_KEPT) answers.delete([...answers.keys()][0]);
  if (answer.stale && !answer.loading) {
    Object.assign(answer, { stale: false, loading: true });
    load(path)
      .then((value) => Object.assign(answer, { value, refusal: "" }))
      .catch((error) => {
        if (isPassing(error)) setTimeout(refresh, RETRY_MS, path);
        else {
          answer.refusal = explain(error);
          notify(answer.refusal);
        }
      })
      .finally(() => {
        answer.loading = false;
        redraw();
      });
  }
  return answer.value;
}

/** @type {(path: string, pages: number) => any} The first pages of a list. */
export const pagesOf = (path, pages) => fetched(`${path}#${pages}`, () => read(path, pages));

/** Why a path has no answer, and will have none. */
export const refusalOf = (/** @type {string} */ path) => answers.get(path)?.refusal;

/**
 * The value or, while it is on its way, the last one in this slot, so that nothing flickers.
 * @type {<T>(slot: string, value: T | undefined) => T | undefined}
 */
export function steady(slot, value) {
  if (value !== undefined) slots.set(slot, value);
  return /** @type {typeof value} */ (slots.get(slot));
}

export const isLoading = () => [...answers.values()].some((answer) => answer.loading);

/** What one token was told, or refused, says nothing of another. */
export function forgetAnswers() {
  answers.clear();
  slots.clear();
}

/** The old answer shows until the new one comes. If none was held, there is nothing to draw. */
function makeStale(/** @type {(key: string) => boolean} */ matches) {
  for (const [key, answer] of answers) {
    if (answer.stale || !matches(key)) continue;
    answer.stale = true;
    redraw();
  }
}

/** Reads a path again when it is next wanted, with any query. */
export function refresh(/** @type {string} */ path) {
  makeStale((key) => key === path || key.startsWith(`${path}?`));
}

/** Reads again everything that can change: the answers that name no position. */
export function refreshUnder(/** @type {string} */ path) {
  makeStale((key) => key.startsWith(path) && !/[?&]at=|\/entries\//.test(key));
}
