// A device's own copy of a match's log. Every change is stored at once, so a
// crash loses nothing, and two tabs share one queue.
import { matchPath, newKey, request } from "../lib/api.js";
import { forget, recall, remember, storedNames } from "../lib/storage.js";

/**
 * @typedef {object} Logbook
 * @property {Setup} setup
 * @property {string} token
 * @property {string[]} [earlierTokens] to fall back on, since the latest link opened may be an old one
 * @property {Entry[]} confirmed the events that the server has, as far as is known
 * @property {Entry[]} queue those that follow them, and are still to be sent
 * @property {number} rewrites how often the umpire has settled a conflict; otherwise a log only grows
 * @property {{log: Entry[], seen: boolean}} [aside] the latest version of the match that gave way to another
 * @property {boolean} [mirrored] whether the umpire has swapped the sides, or turned the board round
 * @property {number} touched when it last changed
 */

const bookPrefix = "match.";
const keptFor = 30 * 24 * 60 * 60 * 1000;

/** Starts every key that this device makes. */
const device = recall("device") ?? `${newKey().split("-")[0]}.`;
remember("device", device);

/**
 * @param {string} event as a log keeps it
 * @returns {Entry}
 */
export function newEntry(event) {
  return { key: device + newKey(), event };
}

/** @param {Entry} entry */
export function isOwn(entry) {
  return entry.key.startsWith(device);
}

/**
 * @param {string} id
 * @returns {Logbook | undefined}
 */
export function readBook(id) {
  return recall(bookPrefix + id);
}

/**
 * Returns whether the book will outlast the page.
 * @param {string} id
 * @param {Omit<Logbook, "touched">} book
 */
export function writeBook(id, book) {
  return remember(bookPrefix + id, { ...book, touched: Date.now() });
}

/**
 * Starts a book from the server's log.
 * @param {string} id
 * @returns {Promise<Logbook>}
 */
export async function fetchBook(id) {
  const [state, confirmed] = await Promise.all([request("GET", matchPath(id)), fetchLog(id)]);
  return { setup: setupOf(state), token: "", confirmed, queue: [], rewrites: 0, touched: Date.now() };
}

/**
 * @param {string} id
 * @returns {Promise<Entry[]>}
 */
export async function fetchLog(id) {
  const { events } = await request("GET", `${matchPath(id)}/events`);
  return events.map(entryOf);
}

/**
 * @param {Entry} entry perhaps with more in it than a book keeps
 * @returns {Entry}
 */
function entryOf({ key, event }) {
  return { key, event };
}

/**
 * @param {MatchState} state
 * @returns {Setup}
 */
export function setupOf({ game, family, rules, from, players, court, archived }) {
  return { game, family, rules, from, players, court, archived };
}

/** @param {Logbook} book */
export function logOf(book) {
  return [...book.confirmed, ...book.queue];
}

/**
 * Counts the events with which two logs both start.
 * @param {Entry[]} ours
 * @param {Entry[]} theirs
 */
export function sharedLength(ours, theirs) {
  const parting = ours.findIndex((entry, index) => entry.key !== theirs[index]?.key);
  return parting < 0 ? ours.length : parting;
}

/**
 * Chooses between a tab's own book and the stored one. Tabs have no lock on
 * storage, so another may have written without seeing this one's latest tap.
 * @param {Logbook} own
 * @param {Logbook} stored
 */
export function moreComplete(own, stored) {
  const kept = { ...own, token: stored.token, earlierTokens: stored.earlierTokens };
  if (own.rewrites !== stored.rewrites) return own.rewrites > stored.rewrites ? kept : stored;
  const shared = sharedLength(logOf(own), logOf(stored));
  if (shared === logOf(own).length) return stored;
  // Where they have parted, what is confirmed can be had again from the server.
  return shared === logOf(stored).length || own.queue.length > 0 ? kept : stored;
}

/**
 * Reports whether a book has an unsent event that another lacks.
 * @param {Logbook} book
 * @param {Logbook} other
 */
export function holdsMore(book, other) {
  const known = new Set(logOf(other).map((entry) => entry.key));
  return book.queue.some((entry) => !known.has(entry.key));
}

/**
 * Returns the id of the match whose book another tab has changed, if that is what it did.
 * @param {StorageEvent} change
 */
export function changedBook(change) {
  return change.key?.split(`.${bookPrefix}`)[1];
}

/** Lists this device's books, latest first. */
export function allBooks() {
  return storedNames(bookPrefix)
    .map((name) => ({ id: name.slice(bookPrefix.length), book: /** @type {Logbook} */ (recall(name)) }))
    .filter(({ book }) => book)
    .sort((a, b) => b.book.touched - a.book.touched);
}

/** Makes room, but never at the cost of an unsent event. */
export function forgetOldBooks() {
  for (const { id, book } of allBooks()) {
    if (book.queue.length === 0 && Date.now() - book.touched > keptFor) forget(bookPrefix + id);
  }
}
