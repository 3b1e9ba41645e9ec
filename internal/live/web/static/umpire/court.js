// A court's link, which leads its umpire from match to match.
import { refusalOf, request } from "../lib/api.js";
import { recall, remember, storedNames } from "../lib/storage.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { sentence } from "../lib/words.js";
import { Blank } from "../parts/frame.js";
import { deviceReady, useDevice } from "./device.js";
import { logOf, readBook, termsOf } from "./logbook.js";
import { Match } from "./match.js";
import { ask } from "./rules.js";
import { keepCourtToken, openMatch } from "./sync.js";
import { playersTitle } from "./titles.js";

/**
 * @typedef {object} Order
 * @property {string[]} waiting the court's unfinished matches
 * @property {string} [shown] the one on the screen
 * @property {string[]} [earlier] those that the umpire has gone on from, latest last
 */

const askEvery = 5_000;
/** How many of a court's matches are kept on the device, for when there is no network. */
const keptAhead = 8;
const orderPrefix = "court.";

/** Names the courts whose links this device has opened. Their tokens are kept, so a name is enough to go back. */
export function knownCourts() {
  return storedNames(orderPrefix).map((name) => name.slice(orderPrefix.length));
}

/** @param {{name: string, token: string | null}} props */
export function Court({ name, token }) {
  useDevice();
  const [order, setOrder] = useState(/** @type {Order | undefined} */ (undefined));
  const [trouble, setTrouble] = useState("");

  /** @param {(order: Order) => Partial<Order>} edit */
  function update(edit) {
    const known = recall(orderPrefix + name) ?? { waiting: [] };
    const next = { ...known, ...edit(known) };
    remember(orderPrefix + name, next);
    setOrder(next);
  }

  useEffect(() => {
    let stopped = false;
    async function refresh() {
      await deviceReady;
      if (stopped) return;
      if (recall(orderPrefix + name)) update(() => ({}));
      try {
        const waiting = await fetchOrder(name, token);
        update(({ shown }) => ({ waiting, shown: shown && isBegun(shown) ? shown : waiting.find(isOpen) }));
        setTrouble("");
      } catch (error) {
        setTrouble(refusalOf(error).message);
      }
      setTimeout(refresh, askEvery);
    }
    if (token) keepCourtToken(token);
    refresh();
    return () => (stopped = true);
  }, []);

  const { waiting = [], shown, earlier = [] } = order ?? {};
  const previous = earlier.filter((id) => id !== shown && isBegun(id)).at(-1);
  const next = waiting.find((id) => id !== shown && isOpen(id));
  /** @type {(id: string, word: string, match: string | undefined, changes: Partial<Order>) => Children} */
  const button = (id, word, match, changes) => {
    const setup = match && readBook(match)?.setup;
    return setup && html`
      <button id=${id} class=${id === "next" ? "primary" : ""} onClick=${() => update(() => changes)}>
        <span>${word}<span class=${id === "next" ? "" : "unseen"}>: ${playersTitle(setup)}</span></span>
      </button>
    `;
  };
  const back = button("back", "Last match", previous, {
    shown: previous, earlier: earlier.filter((id) => id !== previous),
  });
  if (!shown) {
    const idle = order ? "No match is waiting here. The next one will open by itself." : "Opening the court…";
    return html`
      <${Blank} title=${name}><p role="status">${trouble ? `${sentence(trouble)} Trying again…` : idle}</p>${back}<//>
    `;
  }
  // A match that has been moved or archived may be finished here, or left.
  const mayLeave = !isOpen(shown) || !waiting.includes(shown);
  const onward = mayLeave && button("next", "Next", next, {
    shown: next, earlier: [...earlier, shown].slice(-keptAhead),
  });
  return html`<${Match} key=${shown} id=${shown} token=${token} onward=${onward} back=${back} />`;
}

/**
 * Brings a court's first matches on to the device, and returns their ids.
 * @param {string} name
 * @param {string | null} token
 */
async function fetchOrder(name, token) {
  /** @type {{matches: MatchState[]}} */
  const { matches } = await request("GET", `/v1/courts/${encodeURIComponent(name)}`);
  const first = matches.slice(0, keptAhead);
  for (const state of first) (await openMatch(state.id, token)).takeState(state);
  return first.map((state) => state.id);
}

/** Spares the rules a replay each time that the page is drawn. @type {Map<string, Answer>} */
const answers = new Map();

/**
 * Describes a match by this device's log, which may be ahead of the server's.
 * @param {string} id
 */
function answerFor(id) {
  const book = readBook(id);
  if (!book) return undefined;
  const log = logOf(book);
  const moment = JSON.stringify([id, log.at(-1)?.key, termsOf(book.setup)]);
  if (!answers.has(moment)) answers.set(moment, ask(book.setup, log));
  return answers.get(moment);
}

/** @param {string} id */
function isOpen(id) {
  return answerFor(id)?.verdict.outcome.status === "playing";
}

/**
 * While no play stands, the organiser may still put another match first. A tap that was undone is no play.
 * @param {string} id
 */
function isBegun(id) {
  return answerFor(id)?.latest !== undefined;
}
