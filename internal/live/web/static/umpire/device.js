// All the matches on this device. Each one's queue is sent, whichever is on the screen.
import { useLayoutEffect, useState } from "../lib/ui.js";
import { allBooks, changedBook, fetchBook, readBook } from "./logbook.js";
import { loadRules } from "./rules.js";
import { Sync } from "./sync.js";

/** @import { Logbook } from "./logbook.js" */

/** @type {Map<string, Sync>} */
const syncs = new Map();
/** @type {Set<() => void>} */
const watchers = new Set();

/**
 * The rules must have been loaded.
 * @param {string} id
 * @param {Logbook} book used if the match is not open yet
 */
function syncOf(id, book) {
  const sync = syncs.get(id) ?? new Sync(id, book, () => watchers.forEach((redraw) => redraw()));
  syncs.set(id, sync);
  return sync;
}

/**
 * Needs the network only for what the device does not have.
 * @param {string} id
 * @param {string | null} token
 */
export async function openMatch(id, token) {
  const [found] = await Promise.all([readBook(id) ?? fetchBook(id), loadRules()]);
  const sync = syncOf(id, readBook(id) ?? found);
  if (token && token !== sync.book.token) sync.tryToken(token);
  else if (!readBook(id)) sync.change(() => ({}));
  return sync;
}

/** Lists the matches with events still to send. */
export function unsent() {
  return [...syncs.values()].filter((sync) => sync.book.queue.length > 0);
}

/** Sends what earlier visits have left, and what other tabs leave. */
export async function sendEverything() {
  try {
    await loadRules();
  } catch {
    setTimeout(sendEverything, 2_000);
    return;
  }
  for (const { id, book } of allBooks()) {
    if (book.queue.length > 0) syncOf(id, book).work();
  }
  addEventListener("storage", (change) => {
    const id = changedBook(change) ?? "";
    const book = readBook(id);
    if (book) syncOf(id, book).takeFromOtherTab();
  });
  addEventListener("beforeunload", (leaving) => {
    const atRisk = (/** @type {Sync} */ sync) => !sync.stored || (!sync.online && !navigator.serviceWorker?.controller);
    // A browser asks only on a page that has been touched.
    if (navigator.userActivation?.hasBeenActive !== false && unsent().some(atRisk)) leaving.preventDefault();
  });
}

/** Draws a component again whenever any match changes. */
export function useDevice() {
  const [, setDrawn] = useState({});
  useLayoutEffect(() => {
    const redraw = () => setDrawn({});
    watchers.add(redraw);
    return () => watchers.delete(redraw);
  }, []);
}
