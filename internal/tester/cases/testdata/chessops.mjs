// Answers the chess contracts with chessops, one request a line, to check the fixtures' answers.
import { createInterface } from "node:readline";
import { makeUci, parseUci, ROLES } from "chessops";
import { castlingSide, normalizeMove } from "chessops/chess";
import { lichessRules } from "chessops/compat";
import { makeFen, parseFen } from "chessops/fen";
import { makeSan, parseSan } from "chessops/san";
import { kingCastlesTo } from "chessops/util";
import { setupPosition } from "chessops/variant";

/** @typedef {import("chessops").Position} Position */

/**
 * Returns each legal move by its name in UCI.
 * @param {Position} position
 * @param {string} game
 */
function legalMoves(position, game) {
  /** @type {Map<string, import("chessops").Move>} */
  const moves = new Map();
  const promotions = ROLES.filter((role) => role !== "pawn" && (role !== "king" || game === "antichess"));
  for (const [from, targets] of position.allDests()) {
    for (const to of targets) {
      const promotes = position.board.pawn.has(from) && to >> 3 === (position.turn === "white" ? 7 : 0);
      for (const promotion of promotes ? promotions : [undefined]) {
        const wing = game !== "chess960" && castlingSide(position, { from, to });
        const target = wing ? kingCastlesTo(position.turn, wing) : to;
        moves.set(makeUci({ from, to: target, promotion }), { from, to, promotion });
      }
    }
  }
  for (const role of ROLES) {
    for (const to of position.dropDests()) {
      if (position.isLegal({ role, to })) moves.set(makeUci({ role, to }), { role, to });
    }
  }
  return moves;
}

/**
 * @param {string} contract
 * @param {{game?: string, fen: string, moves: string[], try?: string, san?: string, undo?: number}} input
 */
function answer(contract, { game = "standard", fen, moves, try: tried = "", san = "", undo = 0 }) {
  const rules = lichessRules(/** @type {"standard"} */ (game));
  const position = setupPosition(rules, parseFen(fen).unwrap()).unwrap();
  const key = () => makeFen(position.toSetup(), { epd: true });
  const keys = [key()];
  for (const uci of moves.slice(0, moves.length - undo)) {
    const move = parseUci(uci);
    if (!move || !position.isLegal(move)) throw new Error(`${uci} is not legal in ${key()}`);
    position.play(normalizeMove(position, move));
    keys.push(key());
  }
  const legal = [...legalMoves(position, game)];
  if (contract === "chess-try") {
    const move = new Map(legal).get(tried);
    if (!move) return "illegal";
    position.play(move);
    return makeFen(position.toSetup());
  }
  if (contract === "chess-read-san") {
    // The reader of chessops does not judge a promotion, so its move must also be in the list.
    const read = parseSan(position, san);
    return legal.find(([, move]) => read && makeUci(move) === makeUci(read))?.[0] ?? "illegal";
  }
  return {
    "chess-moves": legal.map(([uci]) => uci).sort(),
    "chess-san": Object.fromEntries(legal.map(([uci, move]) => [uci, makeSan(position, move)])),
    "chess-fen": makeFen(position.toSetup()),
    "chess-undo": makeFen(position.toSetup()),
    "chess-status": {
      check: position.isCheck(),
      checkmate: position.isCheckmate(),
      stalemate: position.isStalemate(),
      insufficient: position.isInsufficientMaterial(),
      threefold: keys.filter((earlier) => earlier === key()).length >= 3,
      fifty: game !== "crazyhouse" && position.halfmoves >= 100 && !position.isCheckmate(),
    },
  }[contract];
}

for await (const line of createInterface({ input: process.stdin })) {
  const { contract, input } = JSON.parse(line);
  console.log(JSON.stringify(answer(contract, input)));
}
