// The umpire's page for a racket match.
import { classes, html, useWindowEvent } from "../lib/ui.js";
import { capital, namesOf, racketSides } from "../lib/words.js";
import { Complaint } from "../parts/frame.js";
import { Name, Score } from "../parts/score.js";
import { Call } from "./prompts.js";
import { NextServe, Offers } from "./serve.js";

/** @import { Scoring } from "./match.js" */

/** @param {Scoring} props */
export function RacketMatch({ match, sync, settings, sheet, open, enter, fault, mirror, top, notices, tools, onward }) {
  const view = /** @type {RacketView} */ (match.racket);
  const swapped = (settings.followEnds && view.ends_swapped) !== Boolean(sync.book.mirrored);

  useWindowEvent("keydown", (press) => {
    if (!settings.shortcuts || sheet || press.repeat || press.ctrlKey || press.metaKey || press.altKey) return;
    const [left, right] = swapped ? ["B", "A"] : racketSides;
    /** @type {Record<string, string>} */
    const events = { a: "A", b: "B", arrowleft: left, arrowright: right, f: "fault", l: "let", c: "ace", u: "undo" };
    /** @type {Record<string, string>} */
    const sheets = { h: "history", m: "more" };
    const key = press.key.toLowerCase();
    if (events[key]) enter(events[key]);
    else if (sheets[key]) open(sheets[key]);
    else return;
    press.preventDefault();
  });

  const names = namesOf(match);
  /** @param {string} event */
  const button = (event) => {
    const allowed = match.allowed?.includes(event);
    return { "data-event": event, "aria-disabled": !allowed, onClick: () => allowed && enter(event) };
  };
  return html`
    <main class=${classes({ umpire: true, racket: true, swapped })}>
      ${top}
      <div class="middle">
        <section class="display" aria-label="Score">
          ${notices}
          ${!sheet && html`<${Complaint} fault=${fault} />`}
          <${Score} view=${view} names=${names} />
          <${Call} match=${match} view=${view} sync=${sync} />
          <${NextServe} match=${match} swapped=${swapped} />
        </section>
        <${Offers} match=${match} onSwap=${mirror} onChoose=${enter}>${onward}<//>
      </div>
      ${racketSides.map((side, index) => html`
        <button class="pad side-${index}" data-repeats ...${button(side)}>
          <span class="unseen">Rally to </span>
          <${Name} name=${names[index]} />
          <b>${view.serve ? view.points[index] : view.sets_won[index]}</b>
          <span class="role">
            ${view.serve?.side === side ? html`<span class="ball" />Serving` : view.outcome.winner === side && "Winner"}
          </span>
        </button>
      `)}
      <div class="serves" role="group" aria-label="The serve">
        ${["fault", "let", "ace"].map((event) => html`
          <button ...${button(event)}>
            ${event === "fault" && view.serve?.second ? "Double fault" : capital(event)}
          </button>
        `)}
      </div>
      ${tools}
    </main>
  `;
}
