// Correcting one step. If more must change, the umpire sees what, and agrees to it.
import { html, submitting, useState } from "../lib/ui.js";
import { counted, namesOf, outcomeText } from "../lib/words.js";
import { Complaint } from "../parts/frame.js";
import { Choices } from "./bars.js";
import { movesIn, withMoves } from "./insertion.js";
import { ask } from "./rules.js";
import { stepText, stepTitle } from "./titles.js";

/**
 * @typedef {object} Correcting
 * @property {Scored} match
 * @property {Entry[]} log
 * @property {(event: string) => void} onCorrect adds a correction to the log
 * @property {(line: Entry[]) => void} onReplace makes another line of play stand
 */

/** @param {Correcting & {line: Moment[], step: Moment}} props */
export function Correction({ match, log, line, step, onCorrect, onReplace }) {
  // Its effects are worked out afresh each time, since another device may score meanwhile.
  const [proposed, setProposed] = useState("");

  /**
   * Returns what a correction would do, and a function that makes it, unless it is refused.
   * @param {string} next
   * @returns {Answer & {make?: () => void}}
   */
  function attempt(next) {
    const inserted = movesIn(next.split(`insert:${step.seq}:`)[1] ?? "");
    if (inserted.length > 1) {
      const { log: played, changes, fault } = withMoves(match, line, step, inserted);
      return { ...ask(match, played), changes, fault, make: fault ? undefined : () => onReplace(played) };
    }
    const answer = ask(match, log, { next });
    const { kept } = answer;
    return { ...answer, make: kept ? () => onCorrect(kept) : undefined };
  }

  /** @param {string} event */
  function propose(event) {
    const result = attempt(event);
    if (result.make && noticeable(result).length === 0) result.make();
    else setProposed(event);
  }

  const result = proposed ? attempt(proposed) : undefined;
  if (result?.make) {
    const { make, verdict } = result;
    return html`
      <p>This also changes what follows:</p>
      <ul class="changes">${describe(match, line, noticeable(result)).map((text) => html`<li>${text}</li>`)}</ul>
      <p id="effect">
        ${match.racket && html`The score will be <b>${verdict.state}</b>. `}
        ${verdict.outcome.status !== "playing" && `${outcomeText(verdict.outcome, namesOf(match), match.sides)}.`}
      </p>
      <button id="agree" class="primary" onClick=${make}>Make these changes</button>
    `;
  }

  /**
   * Each choice shows the score that it would leave, since one rally can change every game after it.
   * @param {string} event
   * @param {string} label
   */
  function choice(event, label) {
    const after = match.racket && attempt(event);
    return [event, html`
      ${label}${after && html`<small>${after.fault ? "Not possible" : after.verdict.state}</small>`}
    `];
  }

  /**
   * @param {string} verb
   * @param {string} title
   * @param {string[]} events
   */
  function offer(verb, title, events) {
    const start = `${verb}:${step.seq}:`;
    if (match.racket) {
      return html`
        <${Choices} title=${title} onChoose=${propose}
          choices=${events.map((event) => choice(start + event, stepText(match, { event })))} />
      `;
    }
    return html`
      <form class="typed" onSubmit=${submitting((field) => propose(start + field(verb)))}>
        <label>
          ${title}<input name=${verb} required autocomplete="off" autocapitalize="off" spellcheck=${false} />
        </label>
        <button>OK</button>
      </form>
    `;
  }

  return html`
    ${match.racket && html`<p>It made the score ${step.state}. Each choice shows what the score would be now.</p>`}
    <${Complaint} fault=${result?.fault} />
    ${offer("correct", "Change it to", ["A", "B", "ace", "fault", "let"].filter((event) => event !== step.event))}
    ${offer("insert", match.racket ? "Add a missed rally before it" : "Add missed moves before it", match.sides)}
    <${Choices} title="It did not happen" onChoose=${propose} choices=${[choice(`remove:${step.seq}`, "Remove it")]} />
  `;
}

/**
 * Leaves out the moves that read as they did.
 * @param {Answer} result
 */
function noticeable({ changes = [] }) {
  return changes.filter((change) => change.fate !== "respelled");
}

/**
 * @param {Scored} match
 * @param {Moment[]} line before the correction
 * @param {Change[]} changes
 */
function describe(match, line, changes) {
  const changed = line.flatMap(
    (step) => changes.filter(({ seq }) => seq === step.seq).map((change) => ({ step, change })),
  );
  const dropped = changed.filter(({ change }) => change.fate === "dropped").map(({ step }) => step);
  const texts = changed.filter(({ change }) => change.fate !== "dropped").map(({ step, change }) => {
    const now = stepText(match, change);
    const becomes = change.fate === "altered" && now === step.text ? "becomes the other side's move" : `becomes ${now}`;
    const fate = {
      moved: "moves to the new start of its game", lapsed: "no longer applies",
    }[/** @type {string} */ (change.fate)] ?? becomes;
    return `${stepTitle(match, line, step)}: ${fate}.`;
  });
  if (dropped.length === 0) return texts;
  const rest = dropped.length > 1 ? `, with ${counted(dropped.length - 1, "later event")}` : "";
  return [...texts, `${stepTitle(match, line, dropped[0])}: can no longer be played, and is dropped${rest}.`];
}
