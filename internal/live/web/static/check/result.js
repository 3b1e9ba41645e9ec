// The verdict on one record.
import { html } from "../lib/ui.js";
import { counted, gameTitle, namesOf, outcomeText } from "../lib/words.js";
import { Message } from "./options.js";
import { Picture } from "./picture.js";

/**
 * @param {{result: CheckResult, game?: GameInfo, file: string, shows: (fault: Fault) => boolean}} props file names it
 * within an archive
 */
export function Result({ result, game, file, shows }) {
  const title = result.title || (result.detail?.players?.every(Boolean) && result.detail.players.join(" - "))
    || result.id;
  const names = namesOf({ players: playersOf(result), sides: game?.sides });
  const unit = { racket: "event", chess: "half-move", grid: "move" }[game?.family ?? "racket"];
  const end = [result.outcome, result.declared].find((outcome) => outcome && outcome.status !== "playing");
  const standing = end ? outcomeText(end, names, game?.sides) : "Not played to an end";
  const picture = (/** @type {string} */ state, /** @type {Record<string, string[] | undefined>} */ marks) =>
    game && html`<${Picture} game=${game} state=${state} names=${names} marks=${marks} />`;
  return html`
    <article class="panel result">
      <header>
        <h3>${title || `Record ${result.record}`}</h3>
        <span class="muted">
          ${[
            file, result.game && gameTitle(result.game), title && `record ${result.record}`, `line ${result.line}`,
          ].filter(Boolean).join(" · ")}
        </span>
      </header>
      ${result.faults.map((fault, index) => shows(fault) && html`
        <div class="finding ${fault.severity}">
          <${Explanation} fault=${fault} excerpt=${result.excerpts?.[index]} />
          ${picture(fault.state ?? result.state, { fault: fault.squares })}
        </div>
      `)}
      ${result.faults.length === 0 && html`
        <div class="finding valid">
          <div>
            <p><b class="badge">Valid</b></p>
            <p class="message">${standing}${result.events > 0 && `, after ${counted(result.events, unit)}`}.</p>
          </div>
          ${picture(result.state, { winning: result.detail?.line })}
        </div>
      `}
    </article>
  `;
}

/**
 * A title of chess or a grid game names the players, unless a name has a dash of its own.
 * @param {CheckResult} result
 * @returns {Pair<string>}
 */
function playersOf({ detail, title = "" }) {
  const names = title.split(" - ");
  return detail?.players ?? (names.length === 2 ? [names[0], names[1]] : ["", ""]);
}

/** @param {{fault: CheckFault, excerpt?: {before: string, after: string}}} props */
function Explanation({ fault, excerpt }) {
  const place = [
    fault.line && `line ${fault.line}`, fault.column && `column ${fault.column}`, fault.event && `event ${fault.event}`,
  ].filter(Boolean).join(", ");
  const marked = fault.text && excerpt?.after.startsWith(fault.text)
    ? fault.text
    : (excerpt?.after.match(/^\S*/)?.[0] ?? "");
  return html`
    <div>
      <p><b class="badge">${fault.severity === "warning" ? "Warning" : "Error"}</b> <code>${fault.code}</code> <span
        class="muted">${place}</span></p>
      <p class="message"><${Message} text=${fault.message} /></p>
      ${excerpt && (excerpt.before || excerpt.after) && html`
        <pre>${excerpt.before}<mark>${marked}</mark>${excerpt.after.slice(marked.length)}</pre>
      `}
      ${fault.suggestions?.map(({ message }, index) => html`
        <p class="suggestion"><b class="badge good">${index ? "Or" : "Try"}</b> ${message}</p>
      `)}
    </div>
  `;
}
