// Keeps a logbook and the server's log the same.
//
// The queue is sent as one request, which the server stores whole or not at all. An
// event leaves the queue only once the server has it, and is always sent with the
// same key, so it counts exactly once however many replies are lost.
import { matchPath, refusalOf, request } from "../lib/api.js";
import { follow } from "../lib/stream.js";
import { fetchLog, moreComplete, holdsMore, isOwn, logOf, newEntry, readBook, setupOf, sharedLength, writeBook } from "./logbook.js";
import { agreedLength, ask, lineOf } from "./rules.js";

/** @import { Refusal } from "../lib/api.js" */
/** @import { Logbook } from "./logbook.js" */

const sendTimeout = 6_000;
const retryDelay = 2_000;
const keptTokens = 3;

export class Sync {
  /** Whether the server answered when last tried. */
  online = true;
  /** Whether the book would outlast the page. */
  stored = true;
  /** The server's log, while it and ours disagree. @type {Entry[] | undefined} */
  conflicting;
  /** Why the server will not take the queue, which is kept. @type {Refusal | undefined} */
  rejection;
  /** When another device's event last came, and the log's length then. @type {{at: number, seq: number} | undefined} */
  otherDevice;

  #mustCompare = false;
  #working = false;
  #retry = 0;
  #onChange;

  /**
   * @param {string} id
   * @param {Logbook} book
   * @param {() => void} onChange
   */
  constructor(id, book, onChange) {
    this.id = id;
    this.book = book;
    this.#onChange = onChange;
  }

  /** Follows the server's log too, until the function returned is called. */
  watch() {
    const compare = () => {
      this.#mustCompare = true;
      this.work();
    };
    compare();
    return follow(`${matchPath(this.id)}/stream`, {
      onOpen: compare,
      onBreak: compare,
      onState: (state) => this.takeState(state),
      onConnection: (connection) => connection === "stale" && compare(),
    });
  }

  /** @param {MatchState} state */
  takeState(state) {
    const setup = setupOf(state);
    if (JSON.stringify(setup) !== JSON.stringify(this.book.setup)) {
      // On another court, or under other rules, what was refused may be taken.
      this.rejection = undefined;
      this.change(() => ({ setup }));
    }
    if (state.last?.key !== logOf(this.book)[state.seq - 1]?.key) this.#mustCompare = true;
    this.work();
  }

  takeFromOtherTab() {
    const { rewrites, token } = this.book;
    const stored = readBook(this.id) ?? this.book;
    this.book = moreComplete(this.book, stored);
    // If each has taps of its own, writing back would never end. The server then takes one, and the other is a conflict.
    if (holdsMore(this.book, stored) && !holdsMore(stored, this.book)) this.change(() => ({}));
    if (this.book.token !== token) this.rejection = undefined;
    this.#mustCompare ||= this.book.rewrites !== rewrites;
    this.#onChange();
    this.work();
  }

  /** @param {string} token that of a link just opened */
  tryToken(token) {
    this.rejection = undefined;
    this.change((book) => {
      const earlier = [book.token, ...(book.earlierTokens ?? [])].filter((other) => other && other !== token);
      return { token, earlierTokens: earlier.slice(0, keptTokens) };
    });
    this.work();
  }

  /** @param {string} event one that the rules accept, as a log keeps it */
  add(event) {
    this.change(({ queue }) => ({ queue: [...queue, newEntry(event)] }));
    this.work();
  }

  /**
   * Makes one version of the match stand, and sets another aside.
   * @param {Entry[]} chosen
   * @param {Entry[]} other
   */
  choose(chosen, other) {
    const { conflicting } = this;
    this.conflicting = this.rejection = undefined;
    this.change(({ setup, confirmed, rewrites }) => {
      const base = conflicting ?? confirmed;
      const amends = ask(setup, chosen, { overrule: base }).amends ?? [];
      return { confirmed: base, queue: amends.map(newEntry), rewrites: rewrites + 1, aside: { log: other, seen: true } };
    });
    this.work();
  }

  /** @param {(book: Logbook) => Partial<Logbook>} edit */
  change(edit) {
    const book = moreComplete(this.book, readBook(this.id) ?? this.book);
    this.book = { ...book, ...edit(book) };
    this.stored = writeBook(this.id, this.book);
    this.#onChange();
  }

  /** Does what there is to do, one request at a time. */
  async work() {
    if (this.#working) return;
    this.#working = true;
    clearTimeout(this.#retry);
    try {
      while (this.#mustCompare || this.#canSend()) {
        await (this.#mustCompare ? this.#compare() : this.#send());
        this.online = true;
      }
    } catch (error) {
      const refusal = refusalOf(error);
      this.online = !refusal.temporary;
      if (refusal.temporary) this.#retry = setTimeout(() => this.work(), retryDelay);
      else this.rejection = refusal;
    } finally {
      this.#working = false;
      this.#onChange();
    }
  }

  #canSend() {
    return this.book.queue.length > 0 && !this.conflicting && !this.rejection;
  }

  async #send() {
    const { token, confirmed, queue } = this.book;
    const events = queue.map(({ key, event }, index) => ({ seq: confirmed.length + index + 1, key, event }));
    try {
      await request("POST", `${matchPath(this.id)}/batch`, { token, json: { events }, timeout: sendTimeout });
    } catch (error) {
      const { status } = refusalOf(error);
      if (status === 409) this.#mustCompare = true;
      else if (status !== 401 || !this.#replaceToken(token)) throw error;
      return;
    }
    // Another tab may have moved some of them already.
    const sent = new Set(queue.map((entry) => entry.key));
    this.change((book) => ({
      confirmed: [...book.confirmed, ...book.queue.filter((entry) => sent.has(entry.key))],
      queue: book.queue.filter((entry) => !sent.has(entry.key)),
    }));
  }

  /**
   * Reports whether there is another token to try.
   * @param {string} refused
   */
  #replaceToken(refused) {
    this.change(({ token, earlierTokens: [next, ...rest] = [] }) => (token === refused && next ? { token: next, earlierTokens: rest } : {}));
    return this.book.token !== refused;
  }

  async #compare() {
    this.#mustCompare = false;
    const theirs = await fetchLog(this.id).catch((error) => {
      this.#mustCompare = true;
      throw error;
    });
    if (this.rejection?.status === 404) this.rejection = undefined;
    this.change((book) => this.#merge(book, theirs));
  }

  /**
   * @param {Logbook} book
   * @param {Entry[]} theirs
   * @returns {Partial<Logbook>}
   */
  #merge(book, theirs) {
    const ours = logOf(book);
    const shared = sharedLength(ours, theirs);
    this.conflicting = undefined;
    // If the server is back on a backup, what it has lost goes into the queue again.
    if (theirs.slice(shared).every(isOwn) && (shared === ours.length || shared === theirs.length)) return { confirmed: theirs, queue: ours.slice(shared) };

    this.otherDevice = { at: Date.now(), seq: theirs.length };
    const [ourLine, theirLine] = [lineOf(book.setup, ours), lineOf(book.setup, theirs)];
    const lost = ourLine.slice(agreedLength(ourLine, theirLine));
    if (shared === ours.length) {
      const overruled = lost.some((step) => isOwn(ours[(step.corrected_by ?? step.seq) - 1]));
      // Of several undos in a row, the first is the one that has the most to give back.
      const aside = overruled && book.aside?.seen !== false ? { log: ours, seen: false } : book.aside;
      return { confirmed: theirs, queue: [], aside };
    }
    if (lost.length === 0 && ourLine.length === theirLine.length) return { confirmed: theirs, queue: [], rewrites: book.rewrites + 1 };
    this.conflicting = theirs;
    return {};
  }
}
