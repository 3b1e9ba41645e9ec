import { Position } from "kokopu";
import { orIllegal, serve } from "./serve.js";

/** @type {Record<string, string>} */
const variants = { chess: "regular", chess960: "chess960", antichess: "antichess", horde: "horde" };

/**
 * @param {(position: InstanceType<typeof Position>, question: import("./serve.js").Question) => unknown} answer
 * @returns {(line: import("./serve.js").Line & import("./serve.js").Question) => unknown}
 */
const after = (answer) => ({ game = "chess", fen, moves, ...question }) => {
  if (!variants[game]) return undefined;
  const position = new Position(variants[game], fen);
  for (const uci of moves) position.play(position.uci(uci));
  return answer(position, question);
};

/** @param {InstanceType<typeof Position>} position */
const fenOf = (position) => position.fen().split(" ").slice(0, 4).join(" ");

// A Position has no clocks and no history, so the counters of a FEN, threefold and fifty are left out.
await serve({
  "chess-moves": after((position) => position.moves().map((/** @type {unknown} */ move) => position.uci(move))),
  "chess-san": after((position) => Object.fromEntries(position.moves().map((/** @type {unknown} */ move) => [position.uci(move), position.notation(move)]))),
  "chess-fen": after(fenOf),
  "chess-try": after((position, question) => orIllegal(() => position.play(position.uci(question.try)) && fenOf(position))),
  "chess-read-san": after((position, { san }) => orIllegal(() => position.uci(position.notation(san)))),
  "chess-status": after((position) => ({
    check: position.isCheck(),
    checkmate: position.isCheckmate(),
    stalemate: position.isStalemate(),
    insufficient: position.isDead(),
  })),
});
