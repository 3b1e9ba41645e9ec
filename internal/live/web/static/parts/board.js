// A chess or grid board, to look at or to play on.
import { classes, html, useState } from "../lib/ui.js";
import { Piece, pieceName } from "./pieces.js";

/** @typedef {{name: string, letter: string, file: number, rank: number}} Square files and ranks count from 0 */

/** What a screen reader is told of each mark. @type {Record<string, string>} */
const markWords = {
  last: "last move", chosen: "selected", target: "legal move", forbidden: "forbidden", foul: "foul", fault: "at fault",
};

/** @type {Record<string, Pair<number>>} */
const arrows = { ArrowLeft: [0, -1], ArrowRight: [0, 1], ArrowUp: [-1, 0], ArrowDown: [1, 0] };

/**
 * @param {string[]} rows top first
 * @returns {Square[][]}
 */
function squaresOf(rows) {
  return rows.map((row, down) => [...row].map((letter, file) => {
    const rank = rows.length - 1 - down;
    return { name: String.fromCharCode(97 + file) + (rank + 1), letter, file, rank };
  }));
}

/**
 * Names a square as the game's players do.
 * @param {string} square such as "d1"
 * @param {string} game
 */
export function placeName(square, game) {
  return game === "connect4" ? `column ${square.charCodeAt(0) - 96}, row ${square.slice(1)}` : square;
}

/**
 * The marks that a match's own state calls for.
 * @param {Pick<Scored, "board" | "family" | "verdict">} match
 */
export function marksOf({ board, family, verdict }) {
  const foul = verdict.outcome.reason === "foul" ? board?.last : undefined;
  return {
    last: board?.last, forbidden: board?.forbidden, foul, [family === "chess" ? "check" : "winning"]: board?.marked,
  };
}

/**
 * With onPick, the board is one stop for the Tab key, and the arrows move within it.
 * @param {object} props
 * @param {string[]} props.rows
 * @param {{game: string, family: Family}} props.game
 * @param {Record<string, string[] | undefined>} props.marks the squares that have each class
 * @param {boolean} [props.flipped]
 * @param {(square: Square, width: number) => void} [props.onPick] is given the square's width in pixels
 */
export function Board({ rows, game: { game, family }, marks, flipped, onPick }) {
  const [cursor, setCursor] = useState("a1");
  const squares = flipped ? squaresOf(rows).reverse().map((row) => row.reverse()) : squaresOf(rows);
  // A move in Connect Four is a column's number.
  const byColumn = game === "connect4";
  const describe = (/** @type {Square} */ square) =>
    `${placeName(square.name, game)} ${pieceName(square.letter, family)}`;

  /**
   * @param {Square} square
   * @param {number} down
   * @param {number} across
   */
  function draw(square, down, across) {
    const marked = Object.keys(marks).filter((mark) => marks[mark]?.includes(square.name));
    const look = {
      class: `${classes({ square: true, dark: (square.file + square.rank) % 2 === 0 })} ${marked.join(" ")}`,
      "data-square": square.name,
      "data-rank": across === 0 && !byColumn ? square.rank + 1 : undefined,
      "data-file": down === rows.length - 1 ? (byColumn ? square.file + 1 : square.name[0]) : undefined,
    };
    const piece = html`<${Piece} letter=${square.letter} />`;
    if (!onPick) return html`<div ...${look}>${piece}</div>`;

    const move = (/** @type {KeyboardEvent} */ event) => {
      const step = arrows[event.key];
      if (!step) return;
      event.preventDefault();
      const next = squares[down + step[0]]?.[across + step[1]];
      /** @type {HTMLElement | null} */ (document.querySelector(`button[data-square="${next?.name}"]`))?.focus();
    };
    return html`
      <div role="gridcell">
        <button ...${look} tabindex=${square.name === cursor ? 0 : -1}
          aria-label=${[describe(square), ...marked.flatMap((mark) => markWords[mark] ?? [])].join(", ")}
          onFocus=${() => setCursor(square.name)} onKeyDown=${move}
            onClick=${(/** @type {Event} */ tap) =>
              onPick(square, /** @type {Element} */ (tap.currentTarget).clientWidth)}>${piece}</button>
      </div>
    `;
  }

  const occupied = squares.flat().filter((square) => square.letter !== ".");
  return html`
    <div class="board ${family}" style=${{ "--files": rows[0].length, "--ranks": rows.length }}
      role=${onPick ? "grid" : "img"}
        aria-label=${onPick ? "Board" : `Board: ${occupied.map(describe).join(", ") || "empty"}`}>
      ${squares.map((row, down) => html`
        <div class="rank" role=${onPick && "row"}>${row.map((square, across) => draw(square, down, across))}</div>
      `)}
    </div>
  `;
}
