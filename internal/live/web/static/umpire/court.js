// A court's link, which leads its umpire from match to match.
import { refusalOf, request } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { sentence } from "../lib/words.js";
import { Blank } from "../parts/frame.js";
import { openMatch, useDevice } from "./device.js";
import { logOf, readBook } from "./logbook.js";
import { Match } from "./match.js";
import { ask, loadRules } from "./rules.js";
import { playersTitle } from "./titles.js";

/** @typedef {{waiting: string[], shown?: string}} Order a court's unfinished matches, and the one on the screen */

const askEvery = 5_000;
/** How many of a court's matches are kept on the device, for when there is no network. */
const keptAhead = 8;

/** @param {{name: string, token: string | null}} props */
export function Court({ name, token }) {
  useDevice();
  const [order, setOrder] = useState(/** @type {Order | undefined} */ (undefined));
  const [trouble, setTrouble] = useState("");

  /** @param {(order: Order) => Order} edit */
  function update(edit) {
    const next = edit(recall(`court.${name}`) ?? { waiting: [] });
    remember(`court.${name}`, next);
    setOrder(next);
  }

  useEffect(() => {
    let stopped = false;
    async function refresh() {
      if (stopped) return;
      try {
        await loadRules();
        if (recall(`court.${name}`)) update((known) => known);
        const waiting = await fetchOrder(name, token);
        update(({ shown }) => ({ waiting, shown: shown && isBegun(shown) ? shown : waiting.find(isOpen) }));
        setTrouble("");
      } catch (error) {
        setTrouble(error instanceof TypeError ? "the server cannot be reached" : refusalOf(error).message);
      }
      setTimeout(refresh, askEvery);
    }
    refresh();
    return () => (stopped = true);
  }, []);

  if (!order?.shown) {
    const waiting = order ? "No match is waiting here. The next one will open by itself." : "Opening the court…";
    return html`<${Blank} title=${name}><p role="status">${trouble ? `${sentence(trouble)} Trying again…` : waiting}</p><//>`;
  }
  const { waiting, shown } = order;
  const next = waiting.find((id) => id !== shown && isOpen(id));
  const setup = next && readBook(next)?.setup;
  // A match that has been moved or archived is no longer this court's to finish.
  const done = !isOpen(shown) || !waiting.includes(shown);
  return html`
    <${Match} key=${shown} id=${shown} token=${token}>
      ${done && setup && html`
        <button id="next" class="primary" onClick=${() => update((known) => ({ ...known, shown: next }))}>
          <span>Next: ${playersTitle(setup)}</span>
        </button>
      `}
    <//>
  `;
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

/** Spares the rules a replay each time that the page is drawn. @type {Map<string, boolean>} */
const openAt = new Map();

/**
 * Whether a match is still to be finished, by this device's log, which may be ahead of the server's.
 * @param {string} id
 */
function isOpen(id) {
  const book = readBook(id);
  const log = book ? logOf(book) : [];
  const moment = `${id} ${log.at(-1)?.key}`;
  if (book && !openAt.has(moment)) openAt.set(moment, ask(book.setup, log).verdict.outcome.status === "playing");
  return openAt.get(moment) ?? false;
}

/**
 * Until anything is entered, the organiser may still put another match first.
 * @param {string} id
 */
function isBegun(id) {
  const book = readBook(id);
  return book !== undefined && logOf(book).length > 0;
}
