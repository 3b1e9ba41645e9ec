import { useAllMatches, useMatch, useNow } from "../lib/live.js";
import { featured, onCourt } from "../lib/order.js";
import { html, useRef } from "../lib/ui.js";

/** @import { Connection } from "../lib/stream.js" */
/**
 * @typedef {(watched: {match?: MatchState, connection: Connection, absence: string}) => Children} View absence says why
 * there is no match
 */

/**
 * Shows the match that the page's address names, by ?match=ID or ?court=NAME.
 * Returns undefined if it names none.
 * @param {View} view
 */
export function watchedMatch(view) {
  const query = new URLSearchParams(location.search);
  const id = query.get("match");
  const court = query.get("court");
  if (id) return html`<${ById} id=${id} view=${view} />`;
  return court ? html`<${ByCourt} court=${court} view=${view} />` : undefined;
}

/** @param {{id: string, view: View}} props */
function ById({ id, view }) {
  const { match, connection, missing } = useMatch(id);
  if (match?.archived) return view({ connection, absence: "The organiser has archived this match" });
  return view({ match, connection, absence: missing ? "There is no such match" : waitingText(connection) });
}

/** @param {{court: string, view: View}} props */
function ByCourt({ court, view }) {
  const { matches, connection } = useAllMatches();
  const now = useNow();
  const shown = useRef("");
  const match = matches && featured(onCourt(matches, court), now, shown.current);
  shown.current = match?.id ?? "";
  return view({ match, connection, absence: matches ? `No match on “${court}” yet` : waitingText(connection) });
}

/** @param {Connection} connection */
export function waitingText(connection) {
  return connection === "stale" ? "The server cannot be reached" : "Connecting…";
}
