// A device's own copy of a match's log, and how it is stored. Every change is stored at once, so a crash loses nothing.
//
// A book never forgets an event. What leaves its log goes into its asides.
import { newKey } from "../lib/api.js";
import { forget, recall, remember, storedNames } from "../lib/storage.js";

/** @typedef {{setup: Setup, log: Entry[]}} Version a log, with the format and players that it was scored with */

/**
 * A version that gave way to another. It is unseen until the umpire has looked at it, and is
 * taken once its play has been entered again.
 * @typedef {Version & {id: string, seen: boolean, taken?: boolean}} Aside
 */

/**
 * @typedef {object} Logbook
 * @property {Setup} setup
 * @property {string} token
 * @property {string[]} [earlierTokens] those of links opened before, since the latest may be an old one
 * @property {Entry[]} confirmed the events that the server had when it was last asked
 * @property {Entry[]} queue those that follow them, and are still to be sent
 * @property {Aside[]} asides
 * @property {number} rewrites how often the log has been replaced; otherwise it only grows
 * @property {boolean} [compared] whether the whole log has been compared with the server's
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
 * @param {MatchState} state
 * @returns {Logbook}
 */
export function newBook(state) {
  return { setup: setupOf(state), token: "", confirmed: [], queue: [], asides: [], rewrites: 0, touched: Date.now() };
}

/**
 * @param {string} id
 * @returns {Logbook | undefined}
 */
export function readBook(id) {
  const stored = recall(bookPrefix + id);
  if (!stored) return undefined;
  // Format 1 set nothing aside, and format 2 had a place for one version.
  const { aside, asides = [], ...book } = stored;
  const older = aside ? [{ ...aside, setup: book.setup, id: `older-${aside.log.at(-1)?.key}` }] : [];
  return { ...book, asides: joinAsides(asides, older) };
}

/**
 * Returns whether the book will outlast the page.
 * @param {string} id
 * @param {Logbook} book
 */
export function writeBook(id, book) {
  return remember(bookPrefix + id, book);
}

export function bookIds() {
  return storedNames(bookPrefix).map((name) => name.slice(bookPrefix.length));
}

/**
 * Returns the id of the match whose book has a storage key, if any has.
 * @param {string | null} key
 */
export function bookIdOf(key) {
  return key?.split(`.${bookPrefix}`)[1];
}

/** Makes room, but keeps every book with play that is unsent or set aside. */
export function forgetOldBooks() {
  for (const id of bookIds()) {
    const book = readBook(id);
    const isSettled = book && book.queue.length === 0 && asidesOf(book).length === 0;
    if (isSettled && Date.now() - book.touched > keptFor) forget(bookPrefix + id);
  }
}

/**
 * @param {MatchState} state
 * @returns {Setup}
 */
export function setupOf({ game, family, rules, from, players, court, archived }) {
  return { game, family, rules, from, players, court, archived };
}

/**
 * Returns the parts of a setup that give play its meaning.
 * @param {Setup} setup
 */
export function termsOf({ rules, from, players }) {
  return { rules, from, players };
}

/**
 * Compares two values that are plain data.
 * @param {unknown} a
 * @param {unknown} b
 */
export function same(a, b) {
  return JSON.stringify(a) === JSON.stringify(b);
}

/** @param {Logbook} book */
export function logOf(book) {
  return book.confirmed.concat(book.queue);
}

/**
 * @param {Logbook} book
 * @returns {Version}
 */
export function versionOf(book) {
  return { setup: book.setup, log: logOf(book) };
}

/**
 * Lists the versions that the umpire can bring back, oldest first.
 * @param {Logbook} book
 */
export function asidesOf(book) {
  return book.asides.filter((aside) => !aside.taken);
}

/**
 * Returns a list of asides with one more version, unless that has no events.
 * @param {Aside[]} asides
 * @param {Version} version
 * @param {Partial<Aside>} [marks]
 * @returns {Aside[]}
 */
export function withAside(asides, { setup, log }, marks) {
  return log.length > 0 ? joinAsides(asides, [{ id: newKey(), setup, log, seen: true, ...marks }]) : asides;
}

/**
 * Joins two lists. An aside that is in both is seen or taken if either says so.
 * @param {Aside[]} first
 * @param {Aside[]} second
 */
function joinAsides(first, second) {
  const joined = new Map(first.map((aside) => [aside.id, aside]));
  for (const aside of second) {
    const known = joined.get(aside.id) ?? aside;
    joined.set(aside.id, { ...known, seen: known.seen || aside.seen, taken: known.taken || aside.taken });
  }
  return [...joined.values()];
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
 * Joins a tab's own book with the stored one. Tabs have no lock on storage, so another
 * may have written without seeing this one's latest tap. If the two logs have parted,
 * the stored one stands, and this tab's is set aside.
 * @param {Logbook} own
 * @param {Logbook} stored
 * @returns {Logbook}
 */
export function joinBooks(own, stored) {
  const [ownLog, storedLog] = [logOf(own), logOf(stored)];
  const isLonger = ownLog.length > storedLog.length && sharedLength(ownLog, storedLog) === storedLog.length;
  const ownStands = own.rewrites === stored.rewrites ? isLonger : own.rewrites > stored.rewrites;
  const [standing, other] = ownStands ? [own, stored] : [stored, own];

  let asides = joinAsides(stored.asides, own.asides);
  const last = logOf(other).at(-1)?.key;
  const holdsIt = (/** @type {Entry[]} */ log) => log.some((entry) => entry.key === last);
  if (!holdsIt(logOf(standing)) && !asides.some((aside) => holdsIt(aside.log))) {
    asides = withAside(asides, versionOf(other), { id: `tab-${last}`, seen: false });
  }
  return { ...standing, token: stored.token, earlierTokens: stored.earlierTokens, asides };
}
