// Keeps every logbook on this device and the server's logs the same. It uses no DOM and no timers:
// device.js joins it to a page, and the simulation in ../../simulation drives it without one.
//
// It guarantees that:
//  1. Every event entered is on the server, or waiting to be sent, or set aside where the umpire can bring it back.
//  2. "Saved" means that the server has confirmed this very log, for every match on the device, since the last
//     break in contact.
//  3. Play is read only under the format and players that it was scored with, unless a person decides otherwise.
//
// Events are always sent with the same keys, so each counts once however many replies are lost.
import { matchPath, refusalOf, request } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import {
  asidesOf, bookIds, isOwn, joinBooks, logOf, newBook, newEntry, readBook, same, setupOf, sharedLength, termsOf,
  versionOf, withAside, writeBook,
} from "./logbook.js";
import { agreedLength, ask, lineOf } from "./rules.js";

/** @import { Refusal } from "../lib/api.js" */
/** @import { Logbook, Version } from "./logbook.js" */

const timeout = 6_000;
const keptTokens = 4;

/** @type {Map<string, Sync>} */
const syncs = new Map();
/** Each is called whenever any match changes. @type {Set<() => void>} */
export const listeners = new Set();
let online = true;
let working = false;
let exchanges = 0;

/** Whether the server answered when it was last tried. */
export function isOnline() {
  return online;
}

export function allMatches() {
  return [...syncs.values()];
}

/** Takes up every match that earlier visits have left. The rules must have been loaded. */
export function loadMatches() {
  bookIds().forEach(takeFromStorage);
}

/**
 * Takes up what another tab, or an earlier visit, has stored of a match.
 * @param {string} id
 */
export function takeFromStorage(id) {
  const book = readBook(id);
  if (book) syncOf(id, book).change(() => ({}));
  work();
}

/**
 * Opens a match, which needs the network only if the device does not have it yet.
 * @param {string} id
 * @param {string | null} token that of the link which was opened
 */
export async function openMatch(id, token) {
  const sync = syncs.get(id) ?? syncOf(id, readBook(id) ?? (await fetchBook(id)));
  sync.change(() => ({}));
  if (token && ![sync.book.token, ...(sync.book.earlierTokens ?? [])].includes(token)) {
    sync.change((book) => withToken(book, token));
    sync.doubt();
  }
  work();
  return sync;
}

/**
 * Keeps a court's token for every match on the device, since one that is finished may still have play to send.
 * @param {string} token
 */
export function keepCourtToken(token) {
  remember("courtTokens", [...new Set([token, ...(recall("courtTokens") ?? [])])].slice(0, keptTokens));
}

/** To be called when contact with the server breaks or resumes. It may have been restored from a backup meanwhile. */
export function doubtAll() {
  syncs.forEach((sync) => sync.doubt());
  work();
}

/** Asks again about the match on the screen, those that are stuck, and the one that has waited longest. */
export function poll() {
  const [longestAgo] = allMatches().sort((a, b) => a.lastExchange - b.lastExchange);
  for (const sync of syncs.values()) {
    sync.due ||= sync.watched || sync.stuck || sync === longestAgo;
  }
  work();
}

/** Makes the exchanges that are due, one at a time, with unsent play first. It stops when the network fails. */
export async function work() {
  if (working) return;
  working = true;
  try {
    for (let sync = nextDue(); sync; sync = nextDue()) {
      await sync.exchange();
      online = true;
      notify();
    }
  } catch (error) {
    refusalOf(error);
    online = false;
    syncs.forEach((sync) => sync.doubt());
  } finally {
    working = false;
    notify();
  }
}

/**
 * Says in a word or two whether the server has everything on this device.
 * @param {Sync} shown the match on the screen
 * @returns {{tone: "good" | "wait" | "bad", text: string}}
 */
export function statusOf(shown) {
  const all = allMatches();
  const unsent = all.reduce((sum, { book }) => sum + book.queue.length, 0);
  if (!online) return { tone: "wait", text: unsent ? `Offline · ${unsent} to send` : "Offline" };
  if (all.some((sync) => sync.stuck)) return { tone: "bad", text: unsent ? `${unsent} not sent` : "Not saved" };
  if (shown.rejection) return { tone: "bad", text: shown.rejection.status === 401 ? "Link not valid" : "Not saved" };
  return { tone: "good", text: all.every((sync) => sync.saved) ? "Saved" : "Saving" };
}

/** One match on the device. */
export class Sync {
  /** Whether the book would outlast the page. */
  stored = true;
  /** Whether the server is to be asked about the match. */
  due = true;
  /** Whether the match is on the screen, so that its link is tested even with nothing to send. */
  watched = false;
  lastExchange = 0;
  /** The server's version, while a person has to choose between it and this device's. @type {Version | undefined} */
  dispute;
  /** Why the server refused the last exchange. @type {Refusal | undefined} */
  rejection;
  /** When another device's event last came, and the log's length then. @type {{at: number, seq: number} | undefined} */
  otherDevice;

  /** The fingerprint of the book that the server has confirmed, until there is cause for doubt. */
  #confirmed = "";
  #doubts = 0;
  #linkId = "";

  /**
   * @param {string} id
   * @param {Logbook} book
   */
  constructor(id, book) {
    this.id = id;
    this.book = book;
  }

  /** Whether the server has confirmed this very log. A match that is only kept ready has nothing to confirm. */
  get saved() {
    return this.#confirmed === fingerprint(this.book) || (!this.watched && logOf(this.book).length === 0);
  }

  /** Whether the match has play that will not reach the server until a person acts. */
  get stuck() {
    const unsent = this.rejection?.status === 404 ? logOf(this.book) : this.book.queue;
    return Boolean(this.dispute) || (Boolean(this.rejection) && unsent.length > 0);
  }

  /** Withdraws the server's confirmation, and that of any reply which is on its way. */
  doubt() {
    this.#confirmed = "";
    this.#doubts++;
    this.due = true;
  }

  /** @param {boolean} watched */
  watch(watched) {
    this.watched = watched;
    if (watched) this.doubt();
    work();
  }

  /**
   * Takes a state that the server has sent unasked, as a hint that something may have changed.
   * @param {MatchState} state
   */
  takeState(state) {
    const { setup, log } = this.dispute ?? versionOf(this.book);
    const newLink = this.watched && state.link_id !== this.#linkId;
    if (newLink || !same(setupOf(state), setup) || !logAt(state, log)) this.doubt();
    else if (state.seq < this.book.confirmed.length) this.due = true;
    work();
  }

  /** @param {string} event one that the rules accept, as a log keeps it */
  add(event) {
    const shown = this.book;
    const entry = newEntry(event);
    // The event belongs to what was on the screen, whatever another tab has stored meanwhile.
    this.book = { ...shown, queue: [...shown.queue, entry] };
    this.change(() => ({}));
    work();
  }

  /**
   * Makes a version's play stand, under the format and players that the server has. What gives way is set aside.
   * Returns whether it was done. It is not if the play is impossible in that format, or the screen was out of date.
   * @param {Version} chosen
   */
  choose(chosen) {
    if (!this.#isCurrent()) return false;
    const { book, dispute } = this;
    const base = dispute ?? { setup: book.setup, log: book.confirmed };
    const { fault, amends = [] } = ask(base.setup, chosen.log, { overrule: base.log });
    if (fault) return false;

    // A version that is now read under other terms stays aside too, as it was scored.
    const isTaken = (/** @type {Version} */ version) =>
      same(version.log, chosen.log) && same(termsOf(version.setup), termsOf(base.setup));
    let asides = book.asides.map((aside) => (isTaken(aside) ? { ...aside, taken: true } : aside));
    asides = withAside(asides, versionOf(book), { taken: isTaken(versionOf(book)) });
    if (dispute && !isTaken(dispute)) asides = withAside(asides, dispute);
    this.#replace({ setup: base.setup, confirmed: base.log, queue: amends.map(newEntry), asides });
    return true;
  }

  /** Sets aside what the server will not take: the queue, or the whole log of a match that it does not have. */
  setAside() {
    if (!this.#isCurrent()) return false;
    const { book } = this;
    const confirmed = this.rejection?.status === 404 ? [] : book.confirmed;
    this.#replace({ confirmed, queue: [], asides: withAside(book.asides, versionOf(book)) });
    return true;
  }

  /** Takes up what other tabs have stored, and reports whether the match is still as the umpire saw it. */
  #isCurrent() {
    const shown = fingerprint(this.book);
    this.change(() => ({}));
    return fingerprint(this.book) === shown;
  }

  /** @param {Partial<Logbook>} changes that replace the log */
  #replace(changes) {
    this.book = { ...this.book, ...changes, rewrites: this.book.rewrites + 1 };
    this.dispute = undefined;
    this.doubt();
    this.change(() => ({}));
    work();
  }

  /** Notes that the umpire has looked at the versions set aside. */
  markSeen() {
    this.change(({ asides }) => ({ asides: asides.map((aside) => ({ ...aside, seen: true })) }));
  }

  /**
   * Joins the book with what other tabs have stored, edits it, and stores it.
   * @param {(book: Logbook) => Partial<Logbook>} edit
   */
  change(edit) {
    const stored = readBook(this.id);
    const joined = stored ? joinBooks(this.book, stored) : this.book;
    if (joined.rewrites !== this.book.rewrites) this.dispute = undefined;
    this.book = { ...joined, ...edit(joined) };
    // Writing only what is new keeps two tabs from answering each other for ever.
    if (!this.stored || !stored || !same(contentsOf(this.book), contentsOf(stored))) {
      this.book.touched = Date.now();
      this.stored = writeBook(this.id, this.book);
    }
    this.due ||= !this.saved;
    notify();
  }

  /** Sends what can be sent, and brings the book up to date with the server. It throws if the network fails. */
  async exchange() {
    this.due = false;
    this.lastExchange = ++exchanges;
    const { book, dispute } = this;
    const doubts = this.#doubts;
    const events = dispute ? [] : book.queue;
    const sent = events.length > 0 || this.watched ? await this.#send(book, events) : {};
    const { state, refusal } = sent.state ? sent : await attempt(request("GET", matchPath(this.id), { timeout }));
    if (!state) {
      this.rejection = refusal;
      this.dispute = undefined;
      this.#confirmed = "";
      return;
    }
    const known = book.compared ? logAt(state, logOf(book)) ?? logAt(state, dispute?.log ?? []) : undefined;
    const theirs = known ?? logAt(state, await fetchLog(this.id));
    if (!theirs) {
      this.due = true;
      return;
    }

    const wasRestored = sharedLength(book.confirmed, theirs) < book.confirmed.length;
    if (wasRestored) syncs.forEach((sync) => sync !== this && sync.doubt());
    this.#linkId = state.link_id;
    this.change((present) => ({ compared: true, ...this.#merge(present, state, theirs) }));

    // A refusal no longer counts if the reply has explained it.
    const learnt = this.dispute || !same([this.book.setup, this.book.confirmed], [book.setup, book.confirmed]);
    this.rejection = learnt && sent.refusal?.status !== 401 ? undefined : sent.refusal;
    const doubted = doubts !== this.#doubts;
    const isWhole = this.book.queue.length === 0 && !this.dispute;
    this.#confirmed = isWhole && !doubted ? fingerprint(this.book) : "";
    this.due = doubted || (!isWhole && !this.dispute && !this.rejection);
  }

  /**
   * Offers events to the server with each token that the device has, until one is accepted.
   * @param {Logbook} book
   * @param {Entry[]} entries
   */
  async #send(book, entries) {
    const { confirmed, setup } = book;
    const events = entries.map(({ key, event }, index) => ({ seq: confirmed.length + index + 1, key, event }));
    const json = { events, after: confirmed.at(-1)?.key, terms: termsOf(setup) };
    /** @type {Reply} */
    let reply = {};
    for (const token of new Set([book.token, ...(book.earlierTokens ?? []), ...(recall("courtTokens") ?? [])])) {
      reply = await attempt(request("POST", `${matchPath(this.id)}/batch`, { token, json, timeout }));
      if (reply.state && token !== book.token) this.change((present) => withToken(present, token));
      if (reply.refusal?.status !== 401) break;
    }
    return reply;
  }

  /**
   * Returns the changes that bring a book into line with the server, and notes a dispute if only a person can.
   * @param {Logbook} book
   * @param {MatchState} state
   * @param {Entry[]} theirs the server's log at that state
   * @returns {Partial<Logbook>}
   */
  #merge(book, state, theirs) {
    const setup = setupOf(state);
    const ours = logOf(book);
    const shared = sharedLength(ours, theirs);
    const sameTerms = hasTerms(state, book.setup);
    const adopted = { setup, confirmed: theirs, queue: [] };
    this.dispute = undefined;

    // The server has nothing new. What it lacks, even after a backup was restored, is queued.
    if (shared === theirs.length && (sameTerms || shared === ours.length)) {
      return { ...adopted, queue: ours.slice(shared) };
    }
    const isNews = !theirs.slice(shared).every(isOwn);
    if (isNews && !state.paper) this.otherDevice = { at: Date.now(), seq: theirs.length };
    const [ourLine, theirLine] = [lineOf(book.setup, ours), lineOf(setup, theirs)];
    const lost = ourLine.slice(agreedLength(ourLine, theirLine));

    // The server has all of ours, and more. If that takes back this umpire's play, the umpire is told.
    if (shared === ours.length) {
      const overruled = isNews && lost.some((step) => isOwn(ours[(step.corrected_by ?? step.seq) - 1]));
      // Of several undos in a row, the first has the most to give back.
      const isFirst = asidesOf(book).every((aside) => aside.seen);
      const asides = overruled && isFirst ? withAside(book.asides, versionOf(book), { seen: false }) : book.asides;
      return { ...adopted, asides };
    }
    // The logs differ, but there is nothing to choose: the play is the same, or ours was a stray tap that was undone.
    if (lost.length === 0 && (ourLine.length === theirLine.length || (shared === 0 && ourLine.length === 0))) {
      const asides = withAside(book.asides, versionOf(book));
      return { ...adopted, asides, rewrites: book.rewrites + 1 };
    }
    this.dispute = { setup, log: theirs };
    return { confirmed: ours.slice(0, shared), queue: ours.slice(shared) };
  }
}

function notify() {
  listeners.forEach((listener) => listener());
}

/**
 * @param {string} id
 * @param {Logbook} book used if the match is not open yet
 */
function syncOf(id, book) {
  const sync = syncs.get(id) ?? new Sync(id, book);
  syncs.set(id, sync);
  return sync;
}

function nextDue() {
  const rank = (/** @type {Sync} */ sync) => (sync.book.queue.length > 0 && !sync.stuck ? 0 : 1);
  const due = allMatches().filter((sync) => sync.due);
  return due.sort((a, b) => rank(a) - rank(b) || a.lastExchange - b.lastExchange).at(0);
}

/** @typedef {{state?: MatchState, refusal?: Refusal}} Reply */

/**
 * Returns the state in a reply, or the server's refusal. It throws if the request may succeed later.
 * @param {Promise<MatchState>} pending
 * @returns {Promise<Reply>}
 */
async function attempt(pending) {
  try {
    return { state: await pending };
  } catch (error) {
    const refusal = refusalOf(error);
    if (refusal.temporary) throw refusal;
    return { refusal };
  }
}

/**
 * @param {string} id
 * @returns {Promise<Entry[]>}
 */
async function fetchLog(id) {
  /** @type {{events: Entry[]}} */
  const { events } = await request("GET", `${matchPath(id)}/events`, { timeout });
  return events.map(({ key, event }) => ({ key, event }));
}

/**
 * @param {string} id
 * @returns {Promise<Logbook>}
 */
async function fetchBook(id) {
  /** @type {MatchState} */
  const state = await request("GET", matchPath(id));
  const confirmed = state.seq > 0 ? logAt(state, await fetchLog(id)) : [];
  return confirmed ? { ...newBook(state), confirmed, compared: true } : fetchBook(id);
}

/**
 * Returns the part of a log that a state was made from, or undefined if the log lacks it. The last key is
 * enough to tell, since the server takes an event only after the one that it was scored after.
 * @param {MatchState} state
 * @param {Entry[]} log
 */
function logAt(state, log) {
  return state.last?.key === log[state.seq - 1]?.key ? log.slice(0, state.seq) : undefined;
}

/**
 * Reports whether a match still has the format and players of a setup. Naming a side that had no name is no change.
 * @param {MatchState} state
 * @param {Setup} setup
 */
function hasTerms(state, { rules, from, players }) {
  const fits = (/** @type {string} */ name, /** @type {number} */ side) =>
    [state.players[side], state.sources?.[side].label, ""].includes(name);
  return state.rules === rules && state.from === from && players.every(fits);
}

/** @param {Logbook} book */
function fingerprint(book) {
  return JSON.stringify([(book.queue.at(-1) ?? book.confirmed.at(-1))?.key, termsOf(book.setup)]);
}

/**
 * Returns what tells one state of a book from another, in a fixed order.
 * @param {Logbook} book
 */
function contentsOf(book) {
  const asides = book.asides.map(({ id, seen, taken }) => [id, seen, Boolean(taken)]);
  const { setup, token, confirmed, rewrites, compared, mirrored } = book;
  return [fingerprint(book), confirmed.length, asides, setup, token, rewrites, compared, mirrored];
}

/**
 * @param {Logbook} book
 * @param {string} token the one to try first from now on
 */
function withToken(book, token) {
  const earlier = [book.token, ...(book.earlierTokens ?? [])].filter((other) => other && other !== token);
  return { token, earlierTokens: earlier.slice(0, keptTokens) };
}
