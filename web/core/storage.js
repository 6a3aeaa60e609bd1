// What this device remembers. A browser that refuses storage remembers until the page closes.

/** @type {Map<string, unknown>} */
const inMemory = new Map();

/** @type {<T>(name: string, fallback: T) => T} */
export function recall(name, fallback) {
  try {
    return inMemory.get(name) ?? JSON.parse(localStorage[`playledger.${name}`]) ?? fallback;
  } catch {
    return fallback;
  }
}

/** @type {(name: string, value: unknown) => void} */
export function remember(name, value) {
  try {
    localStorage[`playledger.${name}`] = JSON.stringify(value);
  } catch {
    inMemory.set(name, value);
  }
}
