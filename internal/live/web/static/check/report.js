// The verdicts of a check: how many, of what kinds, and then each.
import { html, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { counted } from "../lib/words.js";
import { Mend } from "./mend.js";
import { Message } from "./options.js";
import { Result } from "./result.js";

const pageSize = 25;

/**
 * Which faults are shown. With no severity, all the records are.
 * @typedef {{severity?: string, code?: string}} Filter
 */

/**
 * @param {{report: CheckReport, checked: Checked, games: GameInfo[], current: () => Promise<Checked>}} props current
 * reads the form as it now stands
 */
export function Report({ report: { summary, results }, checked, games, current }) {
  const { codes = [], failures = [], notes = [] } = summary;
  const [{ filter, limit }, setView] = useState({
    filter: /** @type {Filter} */ ({ severity: codes[0]?.severity }), limit: pageSize,
  });
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    heading.current?.focus({ preventScroll: true });
    heading.current?.scrollIntoView();
  }, []);

  const shows = (/** @type {Fault} */ { severity, code }) =>
    severity === (filter.severity ?? severity) && code === (filter.code ?? code);
  const shown = filter.severity ? results.filter((result) => result.faults.some(shows)) : results;
  const gameOf = (/** @type {CheckResult} */ result) => games.find(({ name }) => name === result.game);
  const faultyFamilies = new Set(results.filter((result) => result.faults.length > 0)
    .map((result) => gameOf(result)?.family));
  const tone = summary.invalid || summary.failed ? "bad" : summary.warned || !summary.records ? "wait" : "good";
  return html`
    <h2 class="notice ${tone}" tabindex="-1" ref=${heading}>
      ${checked.name && `${checked.name}: `}${headline(summary)}
    </h2>
    ${failures.map((failure) => html`<p class="notice bad"><${Message} text=${`Cannot read ${failure}`} /></p>`)}
    ${notes.map((note) => html`<p class="notice wait"><${Message} text=${`Note: ${note}`} /></p>`)}
    ${codes.length > 0 && html`
      <${Overview} codes=${codes} filter=${filter}
        onChoose=${(/** @type {Filter} */ chosen) => setView({ filter: chosen, limit: pageSize })} />
    `}
    ${(faultyFamilies.has("chess") || faultyFamilies.has("racket")) && html`
      <${Mend} current=${current} guesses=${faultyFamilies.has("chess")} />
    `}
    ${shown.slice(0, limit).map((result) => html`
      <${Result} result=${result} game=${gameOf(result)} file=${result.source.slice(checked.name.length + 1)}
        shows=${shows} />
    `)}
    ${shown.length > limit && html`
      <button onClick=${() => setView({ filter, limit: limit + pageSize })}>
        Show more (${(shown.length - limit).toLocaleString("en")} left)
      </button>
    `}
  `;
}

/** @param {CheckReport["summary"]} summary */
function headline({ records, invalid, warned, unsupported = 0, failed = 0 }) {
  const findings = Object.entries({ invalid: invalid - unsupported, unsupported, "with warnings": warned })
    .filter(([, count]) => count > 0).map(([what, count]) => `${count.toLocaleString("en")} ${what}`);
  if (failed) findings.push(`${counted(failed, "file")} not read`);
  return records || failed
    ? `${counted(records, "record")}, ${findings.join(", ") || "no faults"}`
    : "No records found";
}

/**
 * Counts the faults by severity and by code. Each count is a button that shows those faults alone.
 * @param {{codes: NonNullable<CheckReport["summary"]["codes"]>, filter: Filter, onChoose: (filter: Filter) => void}}
 * props
 */
function Overview({ codes, filter, onChoose }) {
  const choice = (/** @type {Filter} */ own, /** @type {Children} */ label) => html`
    <button aria-pressed=${own.severity === filter.severity && own.code === filter.code} onClick=${() => onChoose(own)}>
      ${label}
    </button>
  `;
  return html`
    <div class="overview" role="group" aria-label="What to show">
      ${Object.entries({ error: "bad", warning: "wait" }).map(([severity, tone]) => {
        const own = codes.filter((count) => count.severity === severity);
        return own.length > 0 && html`
          <div class=${tone}>
            ${choice({ severity }, counted(own.reduce((sum, { faults }) => sum + faults, 0), severity))}
            ${own.map(({ code, faults }) => choice({ severity, code }, html`
              <code>${code}</code> ${faults.toLocaleString("en")}
            `))}
          </div>
        `;
      })}
      <div>${choice({}, "All records")}</div>
    </div>
  `;
}
