// Hooks that keep matches up to date.
import { matchPath, refusalOf, request } from "./api.js";
import { inCourtOrder, isOver, latestFirst, playedAt } from "./order.js";
import { follow } from "./stream.js";
import { useEffect, useState } from "./ui.js";

/** @import { Connection } from "./stream.js" */

/**
 * Follows one match.
 * @param {string} id
 */
export function useMatch(id) {
  const [match, setMatch] = useState(/** @type {MatchState | undefined} */ (undefined));
  const [connection, setConnection] = useState(/** @type {Connection} */ ("connecting"));
  const [missing, setMissing] = useState(false);

  /** @param {MatchState} state */
  const learn = (state) => setMatch((known) => (known && age(known) > age(state) ? known : state));

  useEffect(() => {
    // A connection's first state is taken even if it is older: a backup may have been restored.
    let first = true;
    return follow(`${matchPath(id)}/stream`, {
      onOpen: () => (first = true),
      onState(state) {
        (first ? setMatch : learn)(state);
        first = false;
        setMissing(false);
      },
      onConnection: setConnection,
      // A stream does not say why it failed.
      onBreak: () => request("GET", matchPath(id)).catch((error) => setMissing(refusalOf(error).status === 404)),
    });
  }, [id]);
  return { match, connection, missing };
}

/** @param {MatchState} state */
function age(state) {
  return state.seq + state.revision;
}

/**
 * @typedef {object} Hall
 * @property {MatchState[]} [matches] those that are not archived, in court order; undefined until known
 * @property {Map<string, MatchState>} known all that the stream has sent
 * @property {number} connectCount grows whenever the stream starts afresh
 */

/** Follows the unfinished matches and those lately finished. */
export function useAllMatches() {
  const [hall, setHall] = useState(/** @type {Hall} */ ({ known: new Map(), connectCount: 0 }));
  const [connection, setConnection] = useState(/** @type {Connection} */ ("connecting"));

  useEffect(() => {
    /** @type {Map<string, MatchState>} */
    let known = new Map();
    let beforeTheBreak = known;
    let caughtUp = false;
    let connectCount = 0;
    let pending = 0;
    // A busy hall is drawn ten times a second, however many events it has.
    const publish = () => {
      pending ||= setTimeout(() => {
        pending = 0;
        if (caughtUp) {
          setHall({
            known, connectCount, matches: [...known.values()].filter((match) => !match.archived).sort(inCourtOrder),
          });
        }
      }, 100);
    };
    return follow("/v1/stream", {
      onOpen() {
        if (caughtUp) beforeTheBreak = known;
        caughtUp = false;
        known = new Map();
      },
      onState(state) {
        known.set(state.id, { ...state, seenToEnd: endOf(state, known.get(state.id) ?? beforeTheBreak.get(state.id)) });
        publish();
      },
      onCaughtUp() {
        caughtUp = true;
        connectCount++;
        publish();
      },
      onConnection: setConnection,
    });
  }, []);
  return { ...hall, connection };
}

/**
 * Says when a match ended by this device's clock, which on a television may be far from the server's.
 * @param {MatchState} state
 * @param {MatchState} [before]
 */
function endOf(state, before) {
  if (!isOver(state)) return undefined;
  if (before) return isOver(before) ? before.seenToEnd : Date.now();
  return state.last && playedAt(state) <= Date.now() ? playedAt(state) : undefined;
}

/** The time, to the second. */
export function useNow() {
  const [, setTicks] = useState(0);
  useEffect(() => {
    const timer = setInterval(() => setTicks((ticks) => ticks + 1), 1_000);
    return () => clearInterval(timer);
  }, []);
  return Date.now();
}

/**
 * Fetches the first pages of a list, and keeps it up to date from the stream.
 * @param {Hall} hall
 * @param {Record<string, string>} filter the list's parameters
 * @param {(match: MatchState) => boolean} belongs says the same of a match
 * @param {number} pages
 */
export function useList(hall, filter, belongs, pages) {
  const [list, setList] = useState(/** @type {{matches?: MatchState[], next?: string, fault?: Fault}} */ ({}));
  const query = new URLSearchParams(filter).toString();
  useEffect(() => {
    let wanted = true;
    fetchPages(query, pages).then(
      (fetched) => wanted && setList(fetched),
      (error) => wanted && setList({ ...list, fault: refusalOf(error).fault }),
    );
    return () => void (wanted = false);
  }, [query, pages, hall.connectCount]);

  const all = new Map(list.matches?.map((match) => [match.id, match]));
  for (const [id, state] of hall.known) {
    if (age(state) >= age(all.get(id) ?? state)) all.set(id, state);
  }
  return { matches: list.matches
    && [...all.values()].filter(belongs).sort(latestFirst), more: Boolean(list.next), fault: list.fault };
}

/**
 * @param {string} query
 * @param {number} pages
 */
async function fetchPages(query, pages) {
  /** @type {MatchState[]} */
  const matches = [];
  let next = "";
  for (let fetched = 0; fetched === 0 || (next && fetched < pages); fetched++) {
    const page = await request("GET", `/v1/matches?${query}&after=${next}`);
    matches.push(...page.matches);
    next = page.next ?? "";
  }
  return { matches, next };
}
