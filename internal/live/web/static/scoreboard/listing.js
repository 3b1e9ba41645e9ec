// All the matches, for a spectator to scroll and search.
import { useList } from "../lib/live.js";
import { inPlay, inQueueOrder, isOver } from "../lib/order.js";
import { html, useEffect, useLayoutEffect, useState, useWindowEvent, valued } from "../lib/ui.js";
import { plainSpelling } from "../lib/words.js";
import { Card } from "../parts/card.js";
import { Complaint } from "../parts/frame.js";

/** How long typing must pause, in milliseconds, before the server is asked. */
const typingPause = 250;

/** @param {{hall: import("../lib/live.js").Hall}} props */
export function Listing({ hall }) {
  const [typed, setTyped] = useState(() => new URLSearchParams(location.search).get("player") ?? "");
  const [player, setPlayer] = useState(typed.trim());
  const [pages, setPages] = useState(/** @type {number} */ (history.state?.pages ?? 1));
  const sought = plainSpelling(typed);
  const wanted = (/** @type {MatchState} */ { players }) =>
    players.some((name) => plainSpelling(name).includes(sought));
  const isResult = (/** @type {MatchState} */ match) => isOver(match) && !match.archived && wanted(match);
  const results = useList(hall, { status: "finished", sort: "ended", player }, isResult, pages);
  useEffect(() => {
    const timer = setTimeout(() => setPlayer(typed.trim()), typingPause);
    return () => clearTimeout(timer);
  }, [typed]);

  // The browser restores its place before the matches have come, so Back needs help.
  useWindowEvent("click", () => {
    const address = new URL(location.href);
    if (typed || address.searchParams.has("player")) address.searchParams.set("player", typed);
    history.replaceState({ pages, top: scrollY }, "", address);
  });
  const loaded = Boolean(results.matches);
  useLayoutEffect(() => {
    if (loaded && history.state?.top) scrollTo(0, history.state.top);
  }, [loaded]);

  const unfinished = hall.matches?.filter(wanted) ?? [];
  const sections = Object.entries({
    "In play": unfinished.filter(inPlay),
    "To come": unfinished.filter((match) => !match.started).sort(inQueueOrder),
    Results: results.matches ?? [],
  }).filter(([, matches]) => matches.length > 0);
  return html`
    <main class="listing stack">
      <h1 class="unseen">Scoreboard</h1>
      <input type="search" name="player" aria-label="Find a player" placeholder="Find a player"
        autocomplete="off" value=${typed} onInput=${valued(setTyped)} />
      ${sections.map(([title, matches]) => html`
        <h2 key=${title}>${title}</h2>
        <div class="cards" key="${title} cards">
          ${matches.map((match) => html`<${Card} key=${match.id} match=${match} />`)}
        </div>
      `)}
      ${loaded && sections.length === 0 && html`<p class="empty">No player has that name.</p>`}
      <${Complaint} fault=${results.fault} />
      ${results.more && html`<button onClick=${() => setPages(pages + 1)}>Show older results</button>`}
    </main>
  `;
}
