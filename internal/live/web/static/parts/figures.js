// The statistics of a racket match, and its momentum.
import { html } from "../lib/ui.js";

/** @typedef {{size: number, text: string}} Figure */

/** @param {number} count */
function plain(count) {
  return { size: count, text: String(count) };
}

/**
 * @param {number} won
 * @param {number} played
 */
function share(won, played) {
  return played ? { size: won / played, text: `${Math.round((100 * won) / played)}%` } : { size: 0, text: "–" };
}

/** @type {{title: string, of: (stats: SideStats) => Figure, ifAny?: boolean}[]} */
const figures = [
  { title: "Rallies won", of: (s) => plain(s.points) },
  { title: "Won on serve", of: (s) => share(s.serve_points_won, s.serve_points) },
  { title: "Break points won", of: (s) => ({
    size: s.break_points_won, text: `${s.break_points_won}/${s.break_points}`,
  }), ifAny: true },
  { title: "Aces", of: (s) => plain(s.aces), ifAny: true },
  { title: "Double faults", of: (s) => plain(s.double_faults), ifAny: true },
  { title: "Longest run", of: (s) => plain(s.longest_run) },
];

/** @param {{view: RacketView, names: Pair<string>}} props */
export function Statistics({ view, names }) {
  const rows = figures
    .map((figure) => ({ ...figure, values: view.stats.map(figure.of) }))
    .filter(({ ifAny, values }) => !ifAny || values.some((value) => value.text !== "0" && value.text !== "0/0"));
  return html`
    <table class="statistics">
      <caption>Statistics<span class="sides"
        aria-hidden="true">${names.map((name) => html`<span><bdi>${name}</bdi></span>`)}</span></caption>
      <thead class="unseen"><tr><th scope="col">${names[0]}</th><td /><th scope="col">${names[1]}</th></tr></thead>
      <tbody>
        ${rows.map(({ title, values }) => {
          const cell = (/** @type {number} */ side) => html`
            <td class="side-${side}" style=${{ "--share": values[side].size / (values[0].size + values[1].size || 1) }}>
              <div><b>${values[side].text}</b><span class="bar" /></div>
            </td>
          `;
          return html`<tr>${cell(0)}<th scope="row">${title}</th>${cell(1)}</tr>`;
        })}
      </tbody>
    </table>
  `;
}

/** How much of the momentum is left after each rally. */
const decay = 0.8;
const mostRallies = 120;
const fewestSlots = 40;

/**
 * Gives each rally a lead from -1, all B's, to 1, all A's.
 * @param {string} momentum as a view has it
 */
function leadsOf(momentum) {
  let lead = 0;
  return [...momentum.matchAll(/([AB])([.|]*)/g)].map(([, winner, breaks]) => {
    lead = decay * lead + (1 - decay) * (winner === "A" ? 1 : -1);
    return { winner, lead, breaks };
  }).slice(-mostRallies);
}

/** @param {{view: RacketView, names: Pair<string>}} props */
export function Momentum({ view, names }) {
  const rallies = leadsOf(view.momentum);
  const slots = Math.max(rallies.length, fewestSlots);
  const recent = rallies.slice(-10);
  const wonByA = recent.filter((rally) => rally.winner === "A").length;
  const summary = `Of the last ${recent.length} rallies, `
    + `${names[0]} won ${wonByA} and ${names[1]} won ${recent.length - wonByA}`;
  const longBreak = view.has_sets ? "|" : ".";
  return html`
    <figure class="momentum">
      <figcaption>Momentum</figcaption>
      <bdi class="key side-0">${names[0]}</bdi>
      <svg viewBox="0 -1 ${slots} 2" preserveAspectRatio="none" role="img" aria-label=${summary}>
        ${rallies.map(({ lead, breaks }, at) => html`
          <rect class="side-${lead > 0 ? 0 : 1}" x=${at + 0.12} width="0.76" y=${Math.min(0, -lead)}
            height=${Math.abs(lead)} />
          ${breaks.includes(longBreak) && html`<path class="break" d="M${at + 1} -1v2" />`}
        `)}
        <path d="M0 0h${slots}" />
      </svg>
      <bdi class="key side-1">${names[1]}</bdi>
    </figure>
  `;
}
