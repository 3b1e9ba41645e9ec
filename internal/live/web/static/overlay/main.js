// A score on a transparent page, for streaming software to lay over a picture.
import { takeThemeFromAddress } from "../lib/screen.js";
import { html, show } from "../lib/ui.js";
import { namesOf, progressText } from "../lib/words.js";
import { Board, marksOf } from "../parts/board.js";
import { Players } from "../parts/players.js";
import { Score } from "../parts/score.js";
import { watchedMatch } from "../parts/watched.js";

const query = new URLSearchParams(location.search);
document.documentElement.dataset.corner = query.get("corner") ?? "bottom-left";
takeThemeFromAddress();

/**
 * With no match it shows nothing, so that no complaint goes out on air.
 * @type {import("../parts/watched.js").View}
 */
function overlay({ match, connection }) {
  if (!match) return null;
  const tag = connection === "stale" ? "Not live" : progressText(match);
  return html`
    <main class="overlay ${connection}">
      ${tag && html`<p class="tag">${tag}</p>`}
      ${match.racket && html`<${Score} view=${match.racket} names=${namesOf(match)} />`}
      ${match.board && html`
        <${Board} rows=${match.board.rows} game=${match} marks=${marksOf(match)} /><${Players} match=${match} />
      `}
    </main>
  `;
}

show(watchedMatch(overlay) ?? html`
  <main class="overlay"><p class="tag">Add ?match=ID or ?court=NAME to this address</p></main>
`);
