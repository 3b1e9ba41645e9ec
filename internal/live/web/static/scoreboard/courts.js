import { useAllMatches, useNow } from "../lib/live.js";
import { onTheWall } from "../lib/order.js";
import { classes, html, useEffect, useState, useWindowEvent } from "../lib/ui.js";
import { Card } from "../parts/card.js";
import { Blank, ConnectionStatus, Masthead, StaleWarning } from "../parts/frame.js";
import { waitingText } from "../parts/watched.js";
import { FullScreen } from "./fullscreen.js";
import { Listing } from "./listing.js";

const cardsOnAWall = 12;
const pageTurn = 10_000;

/** A wide screen is taken for one on a wall, which nobody can scroll. */
const wall = matchMedia("(min-width: 1000px) and (min-height: 540px) and (orientation: landscape)");

const isOnWall = () => wall.matches && !new URLSearchParams(location.search).has("player");

export function AllCourts() {
  const hall = useAllMatches();
  const { matches, connection } = hall;
  const [onWall, setOnWall] = useState(isOnWall);
  useWindowEvent("resize", () => setOnWall(isOnWall()));
  return html`
    <div class=${classes({ screen: true, fitted: onWall, [connection]: true })}>
      <${Masthead}>${onWall && html`
        <a class="find" href="?player=">Find a player</a>
      `}<${FullScreen} /><${ConnectionStatus} connection=${connection} /><//>
      ${matches && html`<${StaleWarning} connection=${connection} />`}
      ${!matches && html`<${Blank} title=${waitingText(connection)} />`}
      ${matches?.length === 0 && html`
        <${Blank} title="No matches yet"><p>They appear here as the organiser creates them.</p><//>
      `}
      ${matches && matches.length > 0
        && (onWall ? html`<${Wall} matches=${matches} />` : html`<${Listing} hall=${hall} />`)}
    </div>
  `;
}

/**
 * Fills the screen, and turns the pages of what does not fit.
 * @param {{matches: MatchState[]}} props
 */
function Wall({ matches }) {
  const shown = onTheWall(matches, useNow(), cardsOnAWall);
  const pages = Math.ceil(shown.length / cardsOnAWall) || 1;
  const perPage = Math.ceil(shown.length / pages);
  const [turns, setTurns] = useState(0);
  const [paused, setPaused] = useState(false);
  useEffect(() => {
    if (pages === 1 || paused) return;
    const timer = setTimeout(() => setTurns(turns + 1), pageTurn);
    return () => clearTimeout(timer);
  }, [turns, pages, paused]);

  const page = turns % pages;
  const across = perPage <= 2 ? 1 : perPage <= 6 ? 2 : 3;
  return html`
    <main class="cards wall" style=${{ "--across": across, "--down": Math.ceil(perPage / across) }}>
      <h1 class="unseen">Scoreboard</h1>
      <h2 class="unseen">All courts</h2>
      ${shown.slice(page * perPage, (page + 1) * perPage).map((match) => html`
        <${Card} key=${match.id} match=${match} />
      `)}
    </main>
    ${pages > 1 && html`
      <footer class="pager">
        Page ${page + 1} of ${pages}
        <button class="quiet" onClick=${() => setPaused(!paused)}>${paused ? "Resume" : "Pause"}</button>
        <button class="quiet" onClick=${() => setTurns(turns + 1)}>Next</button>
      </footer>
    `}
  `;
}
