// Tells the umpire whether the server has every score on this device, and what to do if not.
import { html } from "../lib/ui.js";
import { counted, sentence } from "../lib/words.js";
import { Status } from "../parts/frame.js";
import { unsent } from "./device.js";
import { logOf } from "./logbook.js";

/** @import { Sync } from "./sync.js" */

/** Another device is spoken of until this many events have been entered without it. */
const eventsToForget = 10;

const isStuck = (/** @type {Sync} */ sync) => Boolean(sync.conflicting ?? sync.rejection);

/** @param {{sync: Sync}} props */
export function SyncStatus({ sync }) {
  const waiting = unsent();
  const count = waiting.reduce((sum, { book }) => sum + book.queue.length, 0);
  const online = [sync, ...waiting].every((each) => each.online);
  let [tone, text] = ["good", count ? "Saving" : "Saved"];
  if (!online) [tone, text] = ["wait", count ? `Offline · ${count} to send` : "Offline"];
  else if (waiting.some(isStuck)) [tone, text] = ["bad", `${count} not sent`];
  else if (sync.conflicting || sync.rejection?.status === 404) [tone, text] = ["bad", "Not saved"];
  // A screen reader hears of the network, but not of each event saved.
  return html`
    <${Status} tone=${tone}>${text}<//>
    <span class="unseen" role="status">${online ? "Online." : "Offline. Keep scoring."}</span>
  `;
}

/**
 * Shows the most pressing thing, if there is one.
 * @param {{sync: Sync, onCompare: () => void}} props
 */
export function SyncNotices({ sync, onCompare }) {
  const { book, rejection } = sync;
  const notice = (/** @type {Children} */ text, /** @type {Children} */ buttons = "", tone = "bad") => html`
    <p class="notice ${tone}" role="alert"><span>${text}</span>${buttons}</p>
  `;
  const compare = html`<button onClick=${onCompare}>Compare</button>`;
  const setAside = book.queue.length > 0 && html`
    <button onClick=${() => sync.choose(book.confirmed, logOf(book))}>Set aside ${counted(book.queue.length, "event")}</button>
  `;
  if (!book.token || rejection?.status === 401) return notice("This link cannot score the match. Ask the organiser for a new one: the score is kept until then.", setAside);
  if (rejection?.status === 404) return notice("The server no longer has this match. To keep the score, choose More, then Save a copy.", setAside);
  if (sync.conflicting) return notice("Another device has scored too.", compare);
  if (rejection) return notice(`The server refused an event. ${sentence(rejection.message)}`, setAside);
  if (book.aside?.seen === false) return notice("Another device has changed what you scored.", compare);
  if (!sync.stored && !sync.online) return notice("This browser is not storing the score. Keep this page open until it says Saved.");
  const stuck = unsent().find(isStuck);
  if (stuck) return notice("Another match has not been sent.", html`<a class="button" href="#match=${stuck.id}">Open</a>`);
  if (book.setup.archived) return notice("The organiser has archived this match, so no scoreboard shows it.", "", "wait");
  return sync.otherDevice && logOf(book).length < sync.otherDevice.seq + eventsToForget && notice("Another device is scoring too.", "", "wait");
}
