import { inPlay, isOver } from "../lib/order.js";
import { classes, html, useMemo } from "../lib/ui.js";
import { gameTitle, namesOf, placeText, progressText } from "../lib/words.js";
import { Board, marksOf } from "./board.js";
import { Players } from "./players.js";
import { Score } from "./score.js";

/**
 * One match among many.
 * @param {{match: MatchState, children?: Children}} props
 */
export function Card({ match, children }) {
  // In a large hall, only the cards of the matches that have changed are drawn again.
  const face = useMemo(() => html`<${Face} match=${match} />`, [match]);
  return html`
    <article class=${classes({ card: true, over: isOver(match), waiting: !match.started })}>${face}${children}</article>
  `;
}

/** @param {{match: MatchState}} props */
function Face({ match }) {
  const names = namesOf(match);
  const title = placeText(match);
  // The ball beside a name already says who is to move.
  const standing = match.board && inPlay(match) ? "" : progressText(match);
  return html`
    <header>
      <h3><a href="/scoreboard?match=${match.id}" aria-label="${title}: ${names.join(" against ")}">${title}</a></h3>
      ${standing
        ? html`<span class="standing">${standing}</span>`
        : match.court && html`<span>${gameTitle(match.game)}</span>`}
    </header>
    <div class="card-body">
      ${match.racket && html`<${Score} view=${match.racket} names=${names} />`}
      ${match.board && html`
        <${Players} match=${match} /><${Board} rows=${match.board.rows} game=${match} marks=${marksOf(match)} />
      `}
    </div>
  `;
}
