// A version of a match as a file, made with no help from the server. It holds what the screen shows, sent or not.
import { ask } from "./rules.js";
import { stepNumber } from "./titles.js";

/** @import { Version } from "./logbook.js" */

/**
 * Returns a line of JSON that `referee check` reads.
 * @param {string} id
 * @param {Version} version
 */
export function recordOf(id, { setup, log }) {
  const { game, rules, players } = setup;
  const { record, verdict: { outcome } } = ask(setup, log, { narrate: true });
  const tags = setup.family === "chess" && isBareWin(outcome) ? { Termination: "unknown" } : undefined;
  return `${JSON.stringify({ id, game, rules, from: record?.from, players, play: record?.play, outcome, tags })}\n`;
}

/**
 * A win with no reason is from paper. Unless a tag says that the reason is unknown, it is read as a resignation.
 * @param {Outcome} outcome
 */
function isBareWin({ winner, reason }) {
  return Boolean(winner) && !reason;
}

/**
 * @param {string} id
 * @param {Version} version of a game of chess
 */
export function pgnOf(id, { setup, log }) {
  const match = { ...setup, ...ask(setup, log, { narrate: true }) };
  const { line = [], record, verdict: { outcome } } = match;
  const isOver = outcome.status !== "playing";
  const drawn = outcome.reason === "double-forfeit" ? "0-0" : "1/2-1/2";
  const result = isOver ? { white: "1-0", black: "0-1" }[outcome.winner ?? ""] ?? drawn : "*";
  const tags = {
    Event: "?", Site: "?", Date: "????.??.??", Round: "?",
    White: setup.players[0] || "?", Black: setup.players[1] || "?", Result: result,
    Variant: setup.game !== "chess" && setup.game, SetUp: setup.from && "1", FEN: setup.from,
    Termination: isOver ? record?.termination || (isBareWin(outcome) && "unknown") : "unterminated",
    TerminationDetails: record?.details,
    Board: setup.court, GameId: id,
  };
  const header = Object.entries(tags)
    .filter(([, value]) => value)
    .map(([name, value]) => `[${name} "${String(value).replace(/[\\"]/g, "\\$&")}"]\n`);
  const moves = line.filter((step) => step.side).map((step, index) => {
    const number = stepNumber(match, line, step).replace("…", "...");
    return step.side === "white" || index === 0 ? `${number} ${step.text}` : step.text;
  });
  const movetext = [...moves, result].join(" ");
  return `${header.join("")}\n${movetext.replace(/(.{1,79})(?: |$)/g, "$1\n")}`;
}
