import { classes, html } from "../lib/ui.js";
import { counted, namesOf } from "../lib/words.js";
import { Piece, pieceName } from "./pieces.js";
import { Name } from "./score.js";

/**
 * The players of a board game, with the turn or the result.
 * @param {{match: MatchState}} props
 */
export function Players({ match }) {
  const { status, winner, reason } = match.verdict.outcome;
  const tokens = match.family === "chess" ? ["K", "k"] : match.sides;
  const isShared = status === "draw" && reason !== "double-forfeit";
  const result = (/** @type {string} */ side) => (isShared ? "½" : Number(side === winner));
  return html`
    <ul class="players">
      ${match.sides.map((side, index) => html`
        <li class=${classes({ [`side-${index}`]: true, moving: side === match.board?.turn })}>
          <span class="token" role="img" aria-label=${side}><${Piece} letter=${tokens[index]} /></span>
          <${Name} name=${namesOf(match)[index]} />
          <${Pocket} letters=${match.board?.pockets?.[side]} />
          ${match.board?.checks && html`<small class="checks">${counted(match.board.checks[side], "check")}</small>`}
          ${side === match.board?.turn && html`<span class="ball" role="img" aria-label="to move" />`}
          ${status !== "playing" && reason !== "bye" && html`<b>${result(side)}</b>`}
        </li>
      `)}
    </ul>
  `;
}

/** @param {{letters?: string}} props */
function Pocket({ letters = "" }) {
  return [...new Set(letters)].map((letter) => {
    const count = letters.split(letter).length - 1;
    return html`
      <span class="held" role="img" aria-label="${counted(count, pieceName(letter, "chess"))} in hand">
        <${Piece} letter=${letter} />${count > 1 && count}
      </span>
    `;
  });
}
