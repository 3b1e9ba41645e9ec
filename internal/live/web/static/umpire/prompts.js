// What the umpire says, and what is due.
import { forget, recall, remember } from "../lib/storage.js";
import { html, useEffect, useLayoutEffect, useState } from "../lib/ui.js";
import { capital, namesOf, outcomeText, stakesOf } from "../lib/words.js";
import { Icon } from "../parts/icon.js";
import { logOf } from "./logbook.js";
import { undoText } from "./titles.js";

/** @import { Sync } from "./sync.js" */

/** @param {{match: Scored, view: RacketView, sync: Sync}} props */
export function Call({ match, view, sync }) {
  const { change_ends, new_balls, interval } = view.prompts;
  const names = namesOf(match);
  const latest = logOf(sync.book).at(-1);
  const undone = latest?.event === "undo";
  const rest = `${sync.id} ${view.score}`;
  // The key makes a screen reader say a call again when it is the same as the last.
  return html`
    <div class="announcement" role="status">
      <p class="call" style=${{ "--letters": view.call.length }} key=${latest?.key}>
        ${undone && html`<span class="unseen">Undone. </span>`}${capital(view.call)}
      </p>
      <ul class="prompts">
        ${change_ends && html`<li class="due"><${Icon} name="swap" />Change ends</li>`}
        ${new_balls && html`<li class="due">New balls</li>`}
        ${interval && html`<li class="due">${capital(interval)} <${Stopwatch} key=${rest} rest=${rest} /></li>`}
        ${view.serve?.second && html`<li class="due">Second serve</li>`}
        ${stakesOf(view, names).map((stake) => html`<li class="stake">${stake}</li>`)}
        ${!view.serve && html`<li class="due">${outcomeText(view.outcome, names)}</li>`}
      </ul>
    </div>
    ${match.undoes > 0 && html`<p class="latest">Last: ${undoText(match)}</p>`}
  `;
}

/**
 * Counts up from when a rest is first shown, even across a reload.
 * @param {{rest: string}} props
 */
function Stopwatch({ rest }) {
  const [start] = useState(() => (recall("stopwatch")?.rest === rest ? Number(recall("stopwatch").start) : Date.now()));
  const [now, setNow] = useState(Date.now);
  useLayoutEffect(() => {
    remember("stopwatch", { rest, start });
    return () => forget("stopwatch");
  }, []);
  useEffect(() => {
    const timer = setInterval(() => setNow(Date.now()), 250);
    return () => clearInterval(timer);
  }, []);
  const seconds = Math.max(0, Math.floor((now - start) / 1000));
  return html`<time aria-hidden="true">${Math.floor(seconds / 60)}:${String(seconds % 60).padStart(2, "0")}</time>`;
}
