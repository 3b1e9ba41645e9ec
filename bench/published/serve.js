import { createInterface } from "node:readline";

/**
 * @typedef {{game?: string, fen: string, moves: string[]}} Line
 * @typedef {{try: string, san: string, undo: number}} Question
 * @typedef {{game: string, rules: string, play: string}} Play
 */

/**
 * Speaks the contract protocol. A function that returns nothing does not support its input.
 * @param {Record<string, (input: Line & Question & Play) => unknown>} contracts
 */
export async function serve(contracts) {
  for await (const line of createInterface({ input: process.stdin })) {
    const { id, contract, input } = JSON.parse(line);
    try {
      const answer = await contracts[contract]?.(input);
      console.log(JSON.stringify(answer === undefined ? { id, unsupported: true } : { id, answer }));
    } catch (error) {
      console.log(JSON.stringify({ id, error: String(error) }));
    }
  }
}

/** @param {string} uci */
export const squares = (uci) => ({ from: uci.slice(0, 2), to: uci.slice(2, 4), promotion: uci[4] });

/** @param {{from: string, to: string, promotion?: string}} move */
export const uciOf = ({ from, to, promotion }) => from + to + (promotion ?? "");

/**
 * Answers "illegal" if the library refuses a move, whether it throws or returns nothing.
 * @param {() => unknown} attempt
 */
export function orIllegal(attempt) {
  try {
    return attempt() || "illegal";
  } catch {
    return "illegal";
  }
}

/**
 * The contracts that chess.js and its forks answer by the same calls.
 * @typedef {{from: string, to: string, promotion?: string, san: string}} Move
 * @typedef {{move(move: unknown): Move, moves(options: object): Move[], undo(): unknown, fen(): string}} Game
 * @param {(line: Line) => Game | undefined} play returns nothing for a game that the library lacks
 */
export function likeChessJS(play) {
  /** @param {(game: Game, input: Question) => unknown} answer */
  const after = (answer) => (/** @type {Line & Question} */ input) => {
    const game = play(input);
    return game && answer(game, input);
  };
  return {
    "chess-moves": after((game) => game.moves({ verbose: true }).map(uciOf)),
    "chess-san": after((game) => Object.fromEntries(game.moves({ verbose: true }).map((m) => [uciOf(m), m.san]))),
    "chess-fen": after((game) => game.fen()),
    "chess-try": after((game, input) => orIllegal(() => game.move(squares(input.try)) && game.fen())),
    "chess-read-san": after((game, { san }) => orIllegal(() => uciOf(game.move(san)))),
    "chess-undo": after((game, { undo }) => {
      for (let i = 0; i < undo; i++) game.undo();
      return game.fen();
    }),
  };
}

/**
 * Answers grid-game for the usual board of Connect Four.
 * @param {(columns: number[]) => string | Promise<string>} play takes the columns from 0
 */
export const serveConnect4 = (play) =>
  serve({ "grid-game": (input) => (input.game === "connect4" && input.rules === "7x6" ? play(columnsOf(input.play)) : undefined) });

/** @param {string} play */
export const columnsOf = (play) => (play.match(/\d+/g) ?? []).map((column) => Number(column) - 1);
