// What a device remembers. Where the browser refuses to store a value, it lasts
// as long as the page.

const prefix = "referee.";

/** The values that the browser would not store. @type {Map<string, string>} */
const unsaved = new Map();

/**
 * @param {string} name
 * @returns {any} undefined if there is no such value
 */
export function recall(name) {
  try {
    return JSON.parse(unsaved.get(name) ?? localStorage.getItem(prefix + name) ?? "");
  } catch {
    return undefined;
  }
}

/**
 * Returns whether the value will outlast the page.
 * @param {string} name
 * @param {unknown} value
 */
export function remember(name, value) {
  const text = JSON.stringify(value);
  try {
    localStorage.setItem(prefix + name, text);
    unsaved.delete(name);
    return true;
  } catch {
    unsaved.set(name, text);
    return false;
  }
}

/** @param {string} name */
export function forget(name) {
  unsaved.delete(name);
  try {
    localStorage.removeItem(prefix + name);
  } catch {
    // Then nothing was stored.
  }
}

/**
 * Lists the stored names that start in a given way.
 * @param {string} start
 */
export function storedNames(start) {
  try {
    return Object.keys(localStorage).filter((key) => key.startsWith(prefix + start))
      .map((key) => key.slice(prefix.length));
  } catch {
    return [];
  }
}
