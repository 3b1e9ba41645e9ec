// Follows a stream of states, and knows when it cannot be trusted.

/** @typedef {"connecting" | "live" | "stale"} Connection */

/** The server sends a heartbeat every 5 s, so this is two missed and a margin. */
const silenceLimit = 12_000;
/** A break shorter than this is not worth showing. */
const grace = 3_000;

/**
 * @typedef {object} Follower
 * @property {(state: MatchState) => void} onState
 * @property {(connection: Connection) => void} onConnection
 * @property {() => void} [onOpen] a connection has opened, and its first states are to come
 * @property {() => void} [onCaughtUp] those states have all come
 * @property {() => void} [onBreak] a connection has failed
 */

/**
 * Connects, and reconnects for ever. Returns a function that stops it.
 * @param {string} path
 * @param {Follower} follower
 */
export function follow(path, follower) {
  /** @type {EventSource | undefined} */
  let source;
  let reconnection = 0;
  let staleness = 0;
  let trustedUntil = 0;

  /** @param {number} delay */
  function reconnectIn(delay) {
    clearTimeout(reconnection);
    reconnection = setTimeout(connect, delay);
  }

  /** @param {number} delay */
  function staleIn(delay) {
    clearTimeout(staleness);
    trustedUntil = performance.now() + delay;
    staleness = setTimeout(() => follower.onConnection("stale"), delay);
  }

  function disconnect() {
    source?.close();
    clearTimeout(reconnection);
  }

  function connect() {
    disconnect();
    // On HTTP/1.1 a browser has six connections to a host, so a hidden tab gives its own back.
    if (document.hidden) return;
    let caughtUp = false;
    source = new EventSource(`${path}?heartbeat=true`);
    reconnectIn(silenceLimit);
    source.onopen = () => follower.onOpen?.();
    source.onmessage = (message) => {
      reconnectIn(silenceLimit);
      follower.onState(JSON.parse(message.data));
    };
    source.addEventListener("heartbeat", () => {
      reconnectIn(silenceLimit);
      staleIn(silenceLimit);
      if (!caughtUp) follower.onCaughtUp?.();
      caughtUp = true;
      follower.onConnection("live");
    });
    source.onerror = () => {
      disconnect();
      // The jitter keeps a hall's screens from all calling at once.
      reconnectIn(1_000 + Math.random() * 1_000);
      if (trustedUntil > performance.now() + grace) staleIn(grace);
      follower.onBreak?.();
    };
  }

  function start() {
    follower.onConnection("connecting");
    staleIn(grace);
    connect();
  }

  const listening = new AbortController();
  document.addEventListener("visibilitychange", start, { signal: listening.signal });
  addEventListener("online", connect, { signal: listening.signal });
  start();
  return () => {
    listening.abort();
    disconnect();
    clearTimeout(staleness);
  };
}
