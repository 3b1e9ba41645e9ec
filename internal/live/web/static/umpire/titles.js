// Matches and their steps, as the umpire's page names them.
import { courtTitle, eventText, gameTitle, namesOf } from "../lib/words.js";

/** @param {Setup} setup */
export function playersTitle(setup) {
  return setup.players.filter(Boolean).join(" v ") || gameTitle(setup.game);
}

/** @param {Setup} setup */
export function matchTitle(setup) {
  return [courtTitle(setup), playersTitle(setup)].filter(Boolean).join(": ");
}

/**
 * @param {Scored} match
 * @param {{event?: string, text?: string}} step
 */
export function stepText(match, { event = "", text = event }) {
  const words = eventText(event, namesOf(match), match.sides);
  // A move in Connect Four is its column's number, though its text names the cell.
  return words === event && match.game !== "connect4" ? text : words;
}

/**
 * Gives a step the number that History shows: a chess move has its own, as in "60." or "60…".
 * @param {Scored} match
 * @param {Moment[]} line
 * @param {Moment} step
 */
export function stepNumber(match, line, step) {
  if (match.family !== "chess") return `${line.indexOf(step) + 1}.`;
  // The state is the FEN after the move.
  const number = Number(step.state.split(" ").at(-1));
  return { white: `${number}.`, black: `${number - 1}…` }[step.side ?? ""] ?? "";
}

/**
 * @param {Scored} match
 * @param {Moment[]} line
 * @param {Moment} step
 */
export function stepTitle(match, line, step) {
  return `${stepNumber(match, line, step)} ${stepText(match, step)}`.trim();
}

/**
 * Says what Undo would take back, or nothing if it would be refused.
 * @param {Scored} match
 */
export function undoText(match) {
  if (match.undoes === 0) return "";
  const { latest } = match;
  return latest?.seq === match.undoes && !latest.corrected_by ? stepText(match, latest) : "A correction";
}
