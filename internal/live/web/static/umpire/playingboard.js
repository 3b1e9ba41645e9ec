// Turns taps on a board into moves. An illegal move is entered too: the reason is the rules' to give.
import { html, useState } from "../lib/ui.js";
import { capital } from "../lib/words.js";
import { Board, marksOf } from "../parts/board.js";
import { colourOf, Piece, pieceName } from "../parts/pieces.js";
import { Sheet } from "../parts/sheet.js";

/** @import { Square } from "../parts/board.js" */

/** @typedef {{from?: Square, promotions?: string[]}} HalfMove */

/** A finger is not sure of a cell that is less than this many pixels wide. */
const sureWidth = 36;

/**
 * Keeps a move that is half entered, for as long as its position lasts.
 * @param {string | undefined} position
 * @param {(move: string) => boolean} onMove
 */
export function useMoveEntry(position, onMove) {
  const [kept, keep] = useState(/** @type {{position?: string, half: HalfMove}} */ ({ half: {} }));
  const set = (/** @type {HalfMove} */ half) => keep({ position, half });

  /** @param {string} move */
  function play(move) {
    set({});
    return onMove(move);
  }
  return { ...(kept.position === position ? kept.half : {}), set, play };
}

/** @typedef {ReturnType<typeof useMoveEntry>} MoveEntry */

/** @param {{match: Scored, board: BoardView, entry: MoveEntry, faulty?: string[], flipped?: boolean}} props */
export function PlayingBoard({ match, board, entry: { from, promotions, set, play }, faulty, flipped }) {
  const isChess = match.family === "chess";
  const movesOnward = from && isChess ? board.legal.filter((move) => move.startsWith(from.name)) : [];

  /** @param {Square} square */
  function pickInChess(square) {
    const occupied = square.letter !== ".";
    const isOwnPiece = occupied && colourOf(square.letter) === board.turn;
    const legal = movesOnward.filter((move) => move.slice(2, 4) === square.name);
    if (!from || from.name === square.name) set({ from: occupied && !from ? square : undefined });
    else if (legal.length > 1) set({ from, promotions: legal });
    else if (legal.length === 1) play(legal[0]);
    else if (!isOwnPiece || castles(from, square)) play(from.name + square.name);
    else set({ from: square });
  }

  /**
   * A small cell is first only aimed at.
   * @param {Square} square
   * @param {number} width
   */
  function pickInGrid(square, width) {
    if (board.gravity) play(String(square.file + 1));
    else if (width < sureWidth && board.turn && from?.name !== square.name) set({ from: square });
    else play(square.name);
  }

  const marks = {
    ...marksOf(match), chosen: from && [from.name], target: movesOnward.map((move) => move.slice(2, 4)), fault: faulty,
  };
  const own = (/** @type {string} */ kind) => (board.turn === "white" ? kind.toUpperCase() : kind);

  /**
   * A piece in hand is picked like one on the board, from the square that a drop names, such as "N@".
   * @param {string} kind
   */
  function inHand(kind) {
    const piece = { name: `${kind.toUpperCase()}@`, letter: own(kind), file: -1, rank: -1 };
    const picked = from?.name === piece.name;
    return html`
      <button data-drop=${kind} aria-label="Drop a ${pieceName(piece.letter, "chess")}" aria-pressed=${picked}
        disabled=${!board.pockets?.[board.turn ?? ""]?.includes(piece.letter)}
          onClick=${() => set({ from: picked ? undefined : piece })}>
        <${Piece} letter=${piece.letter} />
      </button>
    `;
  }

  return html`
    ${board.pockets && html`<div class="pocket">${[..."pnbrq"].map(inHand)}</div>`}
    <div class="board-space">
      <${Board} rows=${board.rows} game=${match} marks=${marks} flipped=${flipped}
        onPick=${isChess ? pickInChess : pickInGrid} />
    </div>
    ${promotions && html`
      <${Sheet} title="Promote to" onClose=${() => set({})}>
        <div class="promotions">
          ${[..."qrbnk"].flatMap((kind) => promotions.filter((move) => move[4] === kind)).map((move) => html`
            <button data-event=${move} aria-label=${capital(pieceName(own(move[4]), "chess"))}
              onClick=${() => play(move)}><${Piece} letter=${own(move[4])} /></button>
          `)}
        </div>
      <//>
    `}
  `;
}

/**
 * Tapping the king and then a rook on its rank means castling, whether or not that is legal.
 * @param {Square} from
 * @param {Square} to
 */
function castles(from, to) {
  return ["KR", "kr"].includes(from.letter + to.letter) && from.rank === to.rank;
}
