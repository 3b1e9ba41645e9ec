// The server's own rules, compiled to WebAssembly. No rule is written in JavaScript.
/* global Go, refereeAsk */
import "../scorer/wasm_exec.js";

/** @type {Promise<void> | undefined} */
let loading;

/** Resolves once ask can be called. After a failure it can be tried again. */
export function loadRules() {
  loading ??= start().catch((error) => {
    loading = undefined;
    throw error;
  });
  return loading;
}

async function start() {
  const go = new Go();
  const { instance } = await WebAssembly.instantiateStreaming(
    fetch(new URL("../scorer/scorer.wasm", import.meta.url)), go.importObject,
  );
  go.run(instance);
}

/**
 * Replays a log, and describes the match.
 * @param {Setup} setup
 * @param {Entry[]} log
 * @param {{next?: string, narrate?: boolean, overrule?: Entry[]}} [extras]
 */
export function ask({ game, rules, from, players }, log, { next = "", narrate, overrule } = {}) {
  const eventOf = (/** @type {Entry} */ entry) => entry.event;
  return refereeAsk({
    game, rules, from, players, events: log.map(eventOf), next, narrate, overrule: overrule?.map(eventOf),
  });
}

/**
 * Returns the line of play that a log leaves standing.
 * @param {Setup} setup
 * @param {Entry[]} log
 */
export function lineOf(setup, log) {
  return ask(setup, log, { narrate: true }).line ?? [];
}

/**
 * Counts the steps with which two lines both start, whoever entered them.
 * @param {Moment[]} ours
 * @param {Moment[]} theirs
 */
export function agreedLength(ours, theirs) {
  const parting = ours.findIndex((step, index) => step.event !== theirs[index]?.event);
  return parting < 0 ? ours.length : parting;
}
