// Places in a court's queue.
import { onCourt } from "../lib/order.js";
import { courtTitle } from "../lib/words.js";

/**
 * Returns the others that wait on a match's court, in their order.
 * @param {MatchState[]} matches in court order
 * @param {MatchState} match
 */
export function queueBeside(matches, match) {
  return onCourt(matches, courtTitle({ ...match, court: match.court.trim() }))
    .filter((other) => !other.started && other.id !== match.id);
}

/**
 * Returns the order that puts a match behind a number of a queue's matches.
 * @param {MatchState[]} queue which is not empty
 * @param {number} ahead
 */
export function orderBehind(queue, ahead) {
  if (ahead === 0) return queue[0].order - 1;
  return ahead < queue.length ? (queue[ahead - 1].order + queue[ahead].order) / 2 : queue[queue.length - 1].order + 0.5;
}
