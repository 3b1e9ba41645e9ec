import { Chess } from "chess.js";
import { likeChessJS, serve, squares } from "./serve.js";

/** @param {{fen: string, moves: string[]}} line */
function play({ fen, moves }) {
  const game = new Chess(fen);
  for (const uci of moves) game.move(squares(uci));
  return game;
}

await serve({
  ...likeChessJS(play),
  "chess-status": (line) => {
    const game = play(line);
    return {
      check: game.isCheck(),
      checkmate: game.isCheckmate(),
      stalemate: game.isStalemate(),
      insufficient: game.isInsufficientMaterial(),
      threefold: game.isThreefoldRepetition(),
      fifty: game.isDrawByFiftyMoves() && !game.isCheckmate(), // it leaves mate to its caller
    };
  },
});
