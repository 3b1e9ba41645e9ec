import { html, useTitle } from "../lib/ui.js";
import { capital, gameTitle, namesOf, pairingText, placeText, progressText } from "../lib/words.js";
import { Board, marksOf, placeName } from "../parts/board.js";
import { Momentum, Statistics } from "../parts/figures.js";
import { Blank, ConnectionStatus, StaleWarning } from "../parts/frame.js";
import { Players } from "../parts/players.js";
import { Score } from "../parts/score.js";
import { FullScreen } from "./fullscreen.js";

const bare = new URLSearchParams(location.search).get("stats") === "off";

/** @type {import("../parts/watched.js").View} */
export function OneMatch({ match, connection, absence }) {
  useTitle(match ? pairingText(match) : "Scoreboard");
  if (!match) return html`<${Blank} title=${absence}><a href="/scoreboard">All courts</a><//>`;
  return html`
    <div class="screen fitted ${connection}">
      <header class="heading">
        <h1>${placeText(match)} ${match.court && html`<small>${gameTitle(match.game)}</small>`}</h1>
        <a href="/scoreboard">All courts</a>
        <${FullScreen} />
        <${ConnectionStatus} connection=${connection} />
      </header>
      <${StaleWarning} connection=${connection} />
      ${match.racket && html`<${RacketMatch} match=${match} view=${match.racket} />`}
      ${match.board && html`<${BoardMatch} match=${match} board=${match.board} />`}
    </div>
  `;
}

/** @param {{match: MatchState, view: RacketView}} props */
function RacketMatch({ match, view }) {
  const names = namesOf(match);
  const standing = progressText(match);
  return html`
    <main class="racket-match">
      <div class="big-score"><${Score} view=${view} names=${names} /></div>
      <p class="headline">${standing && html`<span>${standing}</span>`}</p>
      <p class="unseen" role="status">${capital(view.call)}</p>
      ${!bare && html`
        <div class="figures">
          <${Statistics} view=${view} names=${names} />
          <${Momentum} view=${view} names=${names} />
        </div>
      `}
    </main>
  `;
}

/** @param {{match: MatchState, board: BoardView}} props */
function BoardMatch({ match, board }) {
  return html`
    <main class="board-match">
      <div class="board-space"><${Board} rows=${board.rows} game=${match} marks=${marksOf(match)} /></div>
      <div class="beside">
        <${Players} match=${match} />
        <p role="status">${progressText(match)}</p>
        ${board.last && html`
          <p class="muted">Last move ${board.last.map((square) => placeName(square, match.game)).join("–")}</p>
        `}
      </div>
    </main>
  `;
}
