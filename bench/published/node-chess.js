import chess from "chess";
import { orIllegal, serve } from "./serve.js";

/** @typedef {{file: string, rank: number}} Square */

/** @param {{getStatus(): {notatedMoves: Record<string, {src: Square, dest: Square}>}}} game */
function sanByUCI(game) {
  const moves = Object.entries(game.getStatus().notatedMoves);
  return Object.fromEntries(moves.map(([san, { src, dest }]) => [src.file + src.rank + dest.file + dest.rank + (san.match(/\d=?([QRBN])$/)?.[1].toLowerCase() ?? ""), san]));
}

/** @param {import("./serve.js").Line} line */
function play({ fen, moves }) {
  const game = chess.fromFEN(fen, { PGN: true });
  for (const uci of moves) {
    const san = sanByUCI(game)[uci];
    if (!san) throw new Error(`${uci} is refused`);
    game.move(san);
  }
  return game;
}

// Its FEN is the placement alone.
await serve({
  "chess-moves": (line) => Object.keys(sanByUCI(play(line))),
  "chess-san": (line) => sanByUCI(play(line)),
  "chess-fen": (line) => play(line).getFen(),
  "chess-read-san": (line) => {
    const game = play(line);
    return orIllegal(() => {
      const { prevSquare: from, postSquare: to } = game.move(line.san).move;
      return from.file + from.rank + to.file + to.rank + (line.san.match(/=([QRBN])/)?.[1].toLowerCase() ?? "");
    });
  },
  "chess-status": (line) => {
    const status = play(line).getStatus();
    return { check: status.isCheck, checkmate: status.isCheckmate, stalemate: status.isStalemate, threefold: status.isRepetition };
  },
});
