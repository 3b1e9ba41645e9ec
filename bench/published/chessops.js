import { makeUci, parseUci } from "chessops";
import { makeFen, parseFen } from "chessops/fen";
import { makeSan, parseSan } from "chessops/san";
import { setupPosition } from "chessops/variant";
import { serve } from "./serve.js";

/** @typedef {import("chessops").Position} Position */
/** @typedef {import("./serve.js").Question} Question */

/** @type {Record<string, import("chessops").Rules>} */
const rules = {
  chess: "chess", chess960: "chess", crazyhouse: "crazyhouse", atomic: "atomic", antichess: "antichess",
  horde: "horde", "racing-kings": "racingkings", "three-check": "3check", "king-of-the-hill": "kingofthehill",
};
const roles = /** @type {const} */ (["queen", "rook", "bishop", "knight"]);

/**
 * @param {Position} position
 * @returns {Generator<import("chessops").Move>}
 */
function* legalMoves(position) {
  const promotions = position.rules === "antichess" ? [...roles, /** @type {const} */ ("king")] : roles;
  for (const [from, targets] of position.allDests()) {
    for (const to of targets) {
      const promotes = position.board.pawn.has(from) && (to < 8 || to > 55);
      yield* promotes ? promotions.map((promotion) => ({ from, to, promotion })) : [{ from, to }];
    }
  }
  for (const to of position.dropDests()) {
    yield* [...roles, /** @type {const} */ ("pawn")].map((role) => ({ role, to })).filter((drop) => position.isLegal(drop));
  }
}

/**
 * @param {(position: Position, question: Question) => unknown} answer
 * @returns {(line: import("./serve.js").Line & Question) => unknown}
 */
const after = (answer) => ({ game = "chess", fen, moves, ...question }) => {
  const position = setupPosition(rules[game], parseFen(fen).unwrap()).unwrap();
  for (const uci of moves) {
    const move = parseUci(uci);
    if (!move || !position.isLegal(move)) throw new Error(`${uci} is refused`);
    position.play(move);
  }
  return answer(position, question);
};

// It keeps no history, and leaves the fifty moves to its caller.
await serve({
  "chess-moves": after((position) => [...legalMoves(position)].map(makeUci)),
  "chess-san": after((position) =>
    Object.fromEntries([...legalMoves(position)].map((move) => [makeUci(move), makeSan(position, move)]))),
  "chess-fen": after((position) => makeFen(position.toSetup())),
  "chess-try": after((position, question) => {
    const move = parseUci(question.try);
    if (!move || !position.isLegal(move)) return "illegal";
    position.play(move);
    return makeFen(position.toSetup());
  }),
  "chess-read-san": after((position, { san }) => {
    const move = parseSan(position, san);
    return move ? makeUci(move) : "illegal";
  }),
  "chess-status": after((position) => ({
    check: position.isCheck(),
    checkmate: position.isCheckmate(),
    stalemate: position.isStalemate(),
    insufficient: position.isInsufficientMaterial(),
  })),
});
