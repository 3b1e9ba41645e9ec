// What the organiser has done in this browser, with the request that undoes each action.
import { useAction } from "../lib/action.js";
import { matchPath, newKey, Refusal, request } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import { html, useState, useWindowEvent } from "../lib/ui.js";
import { counted, pairingText } from "../lib/words.js";
import { Complaint } from "../parts/frame.js";
import { Sheet } from "../parts/sheet.js";
import { organise, restoreGrant } from "./session.js";

/**
 * @typedef {object} Undoing
 * @property {string} method
 * @property {string} path
 * @property {object} [json]
 * @property {{id: string, fields: Partial<MatchState>}} [expected] how a match must still be, for the undo to be safe
 * @property {string} [grant] the name of the link that works again afterwards
 */

/** @typedef {{key: string, title: string, at: number, undo: Undoing}} Deed */

const keptDeeds = 50;

/** @returns {Deed[]} latest first */
function deeds() {
  return recall("deeds") ?? [];
}

/** @param {Deed[]} list */
function setDeeds(list) {
  remember("deeds", list.slice(0, keptDeeds));
  dispatchEvent(new Event("storage"));
}

/**
 * @param {string} title
 * @param {Undoing} undo
 */
export function did(title, undo) {
  setDeeds([{ key: newKey(), title, at: Date.now(), undo }, ...deeds()]);
}

/** @param {MatchState[]} matches that have just been created */
export function didCreate(matches) {
  const what = matches.length === 1 ? pairingText(matches[0]) : counted(matches.length, "match", "matches");
  did(`Created ${what}`, {
    method: "POST", path: "/v1/matches/withdraw", json: { matches: matches.map(({ id }) => id) },
  });
}

/**
 * Edits a match, and notes how to put back just the fields that changed.
 * @param {MatchState} before
 * @param {object} changes
 */
export async function editMatch(before, changes) {
  const path = matchPath(before.id);
  /** @type {MatchState} */
  const after = await organise("PATCH", path, { json: { revision: before.revision, ...changes } });
  const editable = /** @type {const} */ ([
    "players", "sources", "court", "round", "start", "label", "order", "rules", "archived",
  ]);
  const changed = editable.filter((name) => JSON.stringify(before[name]) !== JSON.stringify(after[name]));
  if (changed.length === 0) return;
  const fieldsOf = (/** @type {MatchState} */ match) =>
    Object.fromEntries(changed.map((name) => [name, match[name] ?? ""]));
  const json = fieldsOf(before);
  if (changed.includes("players") || changed.includes("sources")) {
    Object.assign(json, { players: before.players, sources: before.sources ?? [{}, {}] });
  }
  if (changed.includes("rules") && before.racket && !before.racket.doubles) json.rules += "+singles";
  const verb = changed.includes("archived") ? (after.archived ? "Archived" : "Put back") : "Changed";
  did(`${verb} ${pairingText(after)}`, {
    method: "PATCH", path, json, expected: { id: after.id, fields: fieldsOf(after) },
  });
}

/**
 * Enters a result from paper or, with no score, removes it.
 * @param {MatchState} before
 * @param {string} [score]
 */
export async function setResult(before, score) {
  const path = `${matchPath(before.id)}/result`;
  const requestFor = (/** @type {string | undefined} */ result) =>
    (result === undefined ? { method: "DELETE", path } : { method: "POST", path, json: { score: result } });
  const { method, json } = requestFor(score);
  /** @type {MatchState} */
  const after = await organise(method, path, { json });
  const expected = { id: after.id, fields: { paper: after.paper ?? "" } };
  const verb = after.paper ? "Entered" : "Removed";
  did(`${verb} the result of ${pairingText(after)}`, { ...requestFor(before.paper), expected });
  return after;
}

/** @param {Deed} deed */
async function undoDeed({ key, undo: { method, path, json, expected, grant } }) {
  if (expected) {
    const match = await request("GET", matchPath(expected.id));
    const differs = Object.entries(expected.fields)
      .some(([name, value]) => name !== "sources" && JSON.stringify(match[name] ?? "") !== JSON.stringify(value));
    if (differs) {
      throw new Refusal(409, { code: "edit-conflict", message: "the match has changed since: undo that first" });
    }
  }
  await organise(method, path, { json });
  if (grant) restoreGrant(grant);
  setDeeds(deeds().filter((deed) => deed.key !== key));
}

function useDeeds() {
  const [list, setList] = useState(deeds);
  useWindowEvent("storage", () => setList(deeds()));
  return list;
}

/** @param {{deed: Deed}} props */
function DeedRow({ deed }) {
  const { busy, fault, run } = useAction();
  const time = new Date(deed.at).toLocaleString([], { weekday: "short", hour: "numeric", minute: "2-digit" });
  return html`
    <div class="deed">
      <span>${deed.title} <small class="muted">${time}</small></span>
      <button aria-label="Undo: ${deed.title}" aria-disabled=${busy} onClick=${() => run(() => undoDeed(deed))}>
        Undo
      </button>
      <${Complaint} fault=${fault} />
    </div>
  `;
}

/** @param {{onOpen: () => void}} props */
export function LatestDeed({ onOpen }) {
  const [latest, earlier] = useDeeds();
  return latest && html`
    <div class="latest-deed">
      <${DeedRow} key=${latest.key} deed=${latest} />
      ${earlier && html`<button class="quiet" onClick=${onOpen}>Earlier</button>`}
    </div>
  `;
}

/** @param {{onClose: () => void}} props */
export function Deeds({ onClose }) {
  return html`
    <${Sheet} title="Undo an action" onClose=${onClose}>
      ${useDeeds().map((deed) => html`<${DeedRow} key=${deed.key} deed=${deed} />`)}
    <//>
  `;
}
