// Joins sync.js to a page: its timers, its streams, the other tabs, and drawing.
import { matchPath } from "../lib/api.js";
import { follow } from "../lib/stream.js";
import { useLayoutEffect, useState } from "../lib/ui.js";
import { bookIdOf } from "./logbook.js";
import { loadRules } from "./rules.js";
import { allMatches, doubtAll, isOnline, listeners, loadMatches, poll, takeFromStorage, work } from "./sync.js";

/** @import { Sync } from "./sync.js" */

const [retryEvery, pollEvery] = [2_000, 5_000];

/** Resolves once the rules are loaded and every stored match is being kept in step with the server. */
export const deviceReady = start();

async function start() {
  while (await loadRules().then(() => false, () => true)) {
    await new Promise((resolve) => setTimeout(resolve, retryEvery));
  }
  loadMatches();
  setInterval(work, retryEvery);
  setInterval(poll, pollEvery);
  addEventListener("storage", (change) => takeFromStorage(bookIdOf(change.key) ?? ""));
  addEventListener("beforeunload", (leaving) => {
    const cannotReload = !isOnline() && !navigator.serviceWorker?.controller;
    const atRisk = allMatches().some((sync) => sync.book.queue.length > 0 && (!sync.stored || cannotReload));
    // A browser asks only on a page that has been touched.
    if (atRisk && navigator.userActivation?.hasBeenActive !== false) leaving.preventDefault();
  });
}

/**
 * Follows a match on the server for as long as the component is shown.
 * @param {Sync} sync
 */
export function useWatching(sync) {
  useLayoutEffect(() => {
    sync.watch(true);
    const stop = follow(`${matchPath(sync.id)}/stream`, {
      onOpen: doubtAll,
      onBreak: doubtAll,
      onState: (state) => sync.takeState(state),
      onConnection: (connection) => connection !== "live" && doubtAll(),
    });
    return () => {
      stop();
      sync.watch(false);
    };
  }, [sync]);
}

/** Draws a component again whenever any match changes. */
export function useDevice() {
  const [, setDrawn] = useState({});
  useLayoutEffect(() => {
    const redraw = () => setDrawn({});
    listeners.add(redraw);
    return () => listeners.delete(redraw);
  }, []);
}
