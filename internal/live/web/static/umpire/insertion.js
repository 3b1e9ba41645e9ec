// Inserting several missed moves at once, such as a pair in chess. One alone would pass every later move to the
// other side, and a log's correction inserts only one step. So the line is played again from the gap.
import { ask } from "./rules.js";

/**
 * Splits typed moves, and drops their numbers.
 * @param {string} typed such as "12. Nf3 Nc6"
 */
export function movesIn(typed) {
  return typed.replace(/\d+(\.+|…)/g, " ").split(/[\s,]+/).filter(Boolean);
}

/**
 * Returns the line with moves put in before a step. Each later move is played as it reads, or else between the same
 * squares. The first that cannot be played is dropped, with all that follow it.
 * @param {Setup} setup
 * @param {Moment[]} line
 * @param {Moment} step
 * @param {string[]} moves
 * @returns {{log: Entry[], changes: Change[], fault?: Fault}} a fault is the refusal of one of the new moves
 */
export function withMoves(setup, line, step, moves) {
  const at = line.indexOf(step);
  const log = line.slice(0, at).map(({ event }) => ({ key: "", event }));
  for (const next of moves) {
    const { kept = "", fault } = ask(setup, log, { next });
    if (fault) return { log, changes: [], fault };
    log.push({ key: "", event: kept });
  }
  /** @type {Change[]} */
  const changes = [];
  const reading = (/** @type {Moment | undefined} */ move) => `${move?.side} ${move?.text.replace(/[+#]/, "")}`;
  for (const later of line.slice(at)) {
    const tries = changes.at(-1)?.fate === "dropped" ? [] : [later.text, later.event];
    const played = tries.map((next) => ask(setup, log, { next })).find((answer) => answer.kept);
    if (played?.kept) log.push({ key: "", event: played.kept });
    if (!played) changes.push({ seq: later.seq, fate: "dropped" });
    else if (reading(played.latest) !== reading(later)) {
      changes.push({ seq: later.seq, fate: "altered", event: played.kept, text: played.latest?.text });
    }
  }
  return { log, changes };
}
