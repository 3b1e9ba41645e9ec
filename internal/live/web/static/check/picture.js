// Draws a verdict's state, which is text. A state that is itself at fault may have no picture.
import { html } from "../lib/ui.js";
import { Board } from "../parts/board.js";
import { ScoreTable } from "../parts/score.js";

/** @import { Column } from "../parts/score.js" */

/** @param {{game: GameInfo, state: string, names: Pair<string>, marks: Record<string, string[] | undefined>}} props */
export function Picture({ game: { name, family }, state, names, marks }) {
  if (family === "racket") {
    const columns = columnsOfScore(state);
    return columns.length > 0 && html`<div class="picture"><${ScoreTable} columns=${columns} names=${names} /></div>`;
  }
  // Crazyhouse adds pockets in brackets, and a mark after a promoted piece.
  const placement = state.split(/[ []/)[0].replaceAll("~", "");
  const rows = placement.replace(/\d/g, (gap) => ".".repeat(Number(gap))).split("/");
  const shape = family === "chess" ? /^[.pnbrqk]{8}$/i : /^[.XO]{1,26}$/;
  const drawable = rows.length <= 26 && rows.every((row) => shape.test(row) && row.length === rows[0].length);
  return drawable && html`
    <div class="picture"><${Board} rows=${rows} game=${{ game: name, family }} marks=${marks} /></div>
  `;
}

/**
 * @param {string} score such as "6-4 6-7(5) 2-1 AD-40" or "6-4 4-6 [10-7]"
 * @returns {Column[]}
 */
function columnsOfScore(score) {
  return [...score.matchAll(/(\w+)-(\w+)(?:\((\d+)\))?/g)].map(([, a, b, tiebreak = ""], index, parts) => ({
    kind: index === parts.length - 1 ? "points" : "set",
    title: `Part ${index + 1}`,
    values: [a, b],
    // A score gives the tiebreak points of the side that lost it.
    raised: tiebreak ? (Number(a) < Number(b) ? [tiebreak, ""] : ["", tiebreak]) : undefined,
  }));
}
