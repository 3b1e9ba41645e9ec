// The order of play: which matches a screen shows, and in what order.

/** How long a result stays, in milliseconds, and how long once the next match is under way. */
const [resultStay, briefStay] = [30_000, 8_000];

/** Compares the names of courts. */
export const courtNames = new Intl.Collator(undefined, { numeric: true, sensitivity: "accent" });

/** @param {MatchState} match */
export function isOver(match) {
  return match.verdict.outcome.status !== "playing";
}

/**
 * Whether a match was played to a result, which a bye was not.
 * @param {MatchState} match
 */
function hasResult(match) {
  return isOver(match) && match.verdict.outcome.reason !== "bye";
}

/** @param {MatchState} match */
export function inPlay(match) {
  return match.started && !isOver(match);
}

/**
 * @param {MatchState} match
 * @param {number} now
 */
export function justEnded(match, now, stay = resultStay) {
  return hasResult(match) && match.seenToEnd !== undefined && now - match.seenToEnd < stay;
}

/** @param {MatchState} match */
export function playedAt(match) {
  return Date.parse(match.last?.at ?? match.created);
}

/**
 * @param {MatchState} a
 * @param {MatchState} b
 */
export function latestFirst(a, b) {
  return playedAt(b) - playedAt(a);
}

/**
 * @param {MatchState} a
 * @param {MatchState} b
 */
export function inQueueOrder(a, b) {
  return a.order - b.order || a.id.localeCompare(b.id);
}

/**
 * Orders by court, and on each puts what has started before its queue.
 * @param {MatchState} a
 * @param {MatchState} b
 */
export function inCourtOrder(a, b) {
  return Number(!a.court) - Number(!b.court) || courtNames.compare(a.court_name, b.court_name)
    || Number(b.started) - Number(a.started) || inQueueOrder(a, b);
}

/**
 * Returns the matches of a court. A bare number means a board only where there is no such court.
 * @param {MatchState[]} matches
 * @param {string} court
 */
export function onCourt(matches, court) {
  const name = court.trim().replace(/\s+/g, " ");
  const named = (/** @type {string} */ each) =>
    matches.filter((match) => courtNames.compare(match.court_name, each) === 0);
  const spellings = /^\d+$/.test(name) ? [`Court ${name}`, `Board ${name}`] : [name];
  return spellings.map(named).find((there) => there.length > 0) ?? [];
}

/**
 * Splits matches by court, with "" for those that have none.
 * @param {MatchState[]} matches in court order
 */
export function byCourt(matches) {
  /** @type {{name: string, matches: MatchState[]}[]} */
  const courts = [];
  for (const match of matches) {
    const last = courts.at(-1);
    if (last && courtNames.compare(last.name, match.court_name) === 0) last.matches.push(match);
    else courts.push({ name: match.court_name, matches: [match] });
  }
  return courts;
}

/**
 * Picks what a court's own screen shows: the match in play, its result for a while,
 * the next to start, or else the latest result.
 * @param {MatchState[]} there in court order
 * @param {number} now
 * @param {string} [shown] the id of the match that the screen has been showing
 */
export function featured(there, now, shown) {
  const playing = there.filter(inPlay).sort(latestFirst).at(0);
  const results = there.filter(hasResult).sort(latestFirst);
  // A result that is typed in for an earlier match must not interrupt the one in play.
  const fresh = results.find((match) => (playing
    ? match.id === shown && justEnded(match, now, briefStay)
    : justEnded(match, now)));
  return fresh ?? playing ?? there.find((match) => !match.started) ?? results.at(0);
}

/**
 * Picks what a hall's screen shows. Play, fresh results and the next match of every free court always have a
 * place. Spare places go to the other courts' next matches, then to results, and then to the rest of the queues.
 * @param {MatchState[]} matches in court order
 * @param {number} now
 * @param {number} places
 */
export function onTheWall(matches, now, places) {
  const isCurrent = (/** @type {MatchState} */ match) => inPlay(match) || justEnded(match, now);
  const waiting = matches.filter((match) => !match.started);
  const next = byCourt(waiting).flatMap((court) => (court.name ? court.matches.slice(0, 1) : court.matches));
  const certain = byCourt(matches).flatMap((court) => {
    const current = court.matches.filter(isCurrent);
    return current.length > 0 || !court.name ? current : court.matches.filter((match) => next.includes(match));
  });
  const first = certain.length > 0 ? certain : next;
  const results = matches.filter(hasResult).sort(latestFirst);
  const all = new Set([...first, ...next, ...results, ...waiting.sort(inQueueOrder)]);
  return [...all].slice(0, Math.max(places, first.length));
}
