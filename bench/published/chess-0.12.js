import { Chess } from "chess.js-0.12";
import { likeChessJS, serve, squares } from "./serve.js";

/** @param {{fen: string, moves: string[]}} line */
function play({ fen, moves }) {
  const game = new Chess(fen);
  for (const uci of moves) {
    if (!game.move(squares(uci))) throw new Error(`${uci} is refused`);
  }
  return game;
}

await serve({
  ...likeChessJS(play),
  // It has no test for fifty moves alone.
  "chess-status": (line) => {
    const game = play(line);
    return {
      check: game.in_check(),
      checkmate: game.in_checkmate(),
      stalemate: game.in_stalemate(),
      insufficient: game.insufficient_material(),
      threefold: game.in_threefold_repetition(),
    };
  },
});
