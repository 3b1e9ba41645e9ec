// An adapter for two forks of chess.js. The argument is "chess.mjs" or "chess.ts".
import { likeChessJS, serve, squares } from "./serve.js";

const isTS = process.argv[2] === "chess.ts";
const { Chess } = isTS ? await import("chess.ts") : await import("chess.mjs");

/** @param {import("./serve.js").Line} line */
function play({ game: name = "chess", fen, moves }) {
  if (name !== "chess" && (isTS || name !== "chess960")) return undefined;
  const game = new Chess(fen, { chess960: name === "chess960" });
  for (const uci of moves) {
    if (!game.move(squares(uci))) throw new Error(`${uci} is refused`);
  }
  return game;
}

await serve({
  ...likeChessJS(play),
  // Neither has a test for fifty moves alone.
  "chess-status": (line) => {
    const game = play(line);
    return game && {
      check: isTS ? game.inCheck() : game.in_check(),
      checkmate: isTS ? game.inCheckmate() : game.in_checkmate(),
      stalemate: isTS ? game.inStalemate() : game.in_stalemate(),
      insufficient: isTS ? game.insufficientMaterial() : game.insufficient_material(),
      threefold: isTS ? game.inThreefoldRepetition() : game.in_threefold_repetition(),
    };
  },
});
