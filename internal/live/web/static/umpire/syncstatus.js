// Tells the umpire whether the server has every score on this device, and what to do if not.
import { html } from "../lib/ui.js";
import { counted, sentence } from "../lib/words.js";
import { Status } from "../parts/frame.js";
import { asidesOf, logOf, same, termsOf } from "./logbook.js";
import { allMatches, isOnline, statusOf } from "./sync.js";

/** @import { Sync } from "./sync.js" */

/** Another device is spoken of until this many events have been entered without it. */
const eventsToForget = 10;

/** @param {{sync: Sync}} props */
export function SyncStatus({ sync }) {
  const { tone, text } = statusOf(sync);
  // A screen reader hears of the network, but not of each event saved.
  return html`
    <${Status} tone=${tone}>${text}<//>
    <span class="unseen" role="status">${isOnline() ? "Online." : "Offline. Keep scoring."}</span>
  `;
}

/**
 * @param {string} text
 * @param {Children} [buttons]
 */
function notice(text, buttons, tone = "bad") {
  return html`<p class="notice ${tone}" role="alert"><span>${text}</span>${buttons}</p>`;
}

/**
 * Shows the most pressing thing, if there is one.
 * @param {{sync: Sync, open: (sheet: string) => void}} props
 */
export function SyncNotices({ sync, open }) {
  const { book, dispute, rejection } = sync;
  const compare = (/** @type {string} */ sheet) => html`<button onClick=${() => open(sheet)}>Compare</button>`;
  const isMissing = rejection?.status === 404;
  const refused = isMissing ? logOf(book) : book.queue;
  const setAside = refused.length > 0 && html`
    <button onClick=${() => sync.setAside()}>Set aside ${counted(refused.length, "event")}</button>
  `;
  if (dispute) {
    const isConflict = same(termsOf(dispute.setup), termsOf(book.setup));
    const text = isConflict ? "The server has another score." : "The format or the players have been changed.";
    return notice(text, compare("conflict"));
  }
  if (rejection?.status === 401) {
    return notice("This link cannot score the match. Ask the organiser for a new one: the score is kept.", setAside);
  }
  if (isMissing) {
    return notice("The server no longer has this match. To keep the score, choose More, then Save a copy.", setAside);
  }
  if (rejection && setAside) return notice(`The server refused an event. ${sentence(rejection.message)}`, setAside);
  const unseen = asidesOf(book).find((aside) => !aside.seen);
  if (unseen) return notice("Another device has changed what you scored.", compare(`aside ${unseen.id}`));
  if (!sync.stored && !isOnline()) {
    return notice("This browser is not storing the score. Keep this page open until it says Saved.");
  }
  return otherMatchesNotice() ?? lesserNotice(sync);
}

function otherMatchesNotice() {
  const stuck = allMatches().filter((sync) => sync.stuck);
  if (stuck.length === 0) return undefined;
  const link = html`<a class="button" href="#match=${stuck[0].id}">Open</a>`;
  // A club that starts each day with a new database would otherwise have to open each of the last day's matches.
  if (stuck.length > 1 && stuck.every((sync) => sync.rejection?.status === 404)) {
    const button = html`<button onClick=${() => stuck.forEach((sync) => sync.setAside())}>Set them aside</button>`;
    return notice(`The server no longer has ${stuck.length} earlier matches.`, [link, button]);
  }
  return notice("Another match is not saved.", link);
}

/** @param {Sync} sync */
function lesserNotice({ book, otherDevice }) {
  if (book.setup.archived) {
    return notice("The organiser has archived this match, so no scoreboard shows it.", "", "wait");
  }
  const isShared = otherDevice && logOf(book).length < otherDevice.seq + eventsToForget;
  return isShared && notice("Another device is scoring too.", "", "wait");
}
