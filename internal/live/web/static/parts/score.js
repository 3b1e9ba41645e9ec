// The table of a racket score. It is sized in ems, so that its font size scales it.
import { classes, html } from "../lib/ui.js";
import { partnersOf, racketSides } from "../lib/words.js";
import { Icon } from "./icon.js";

/**
 * @typedef {object} Column
 * @property {"set" | "games" | "points"} kind
 * @property {string} title
 * @property {(string | number)[]} values
 * @property {(string | number)[]} [raised] a tiebreak's points
 * @property {string} [winner]
 */

/**
 * @param {RacketView} view
 * @returns {Column[]}
 */
function columnsOf(view) {
  /** @type {Column[]} */
  const columns = view.sets.map((set, index) => ({
    kind: "set",
    title: `${view.has_sets ? "Set" : "Game"} ${index + 1}`,
    values: set.score,
    raised: set.tiebreak.some(Boolean) ? set.tiebreak : undefined,
    winner: set.winner,
  }));
  if (view.outcome.reason === "completed") return columns;
  if (view.has_sets) columns.push({ kind: "games", title: "Games", values: view.games });
  return [...columns, { kind: "points", title: "Points", values: view.points }];
}

/**
 * Shows a side's name, and a pair's on two lines. The style sheet fits it by its letters, and never cuts it short.
 * @param {{name: string}} props
 */
export function Name({ name }) {
  const partners = partnersOf(name);
  const lines = partners.length === 2 ? partners : [name];
  const longest = (/** @type {string[]} */ texts) => Math.max(...texts.map((text) => text.length));
  return html`
    <span class=${classes({ name: true, pair: lines.length > 1, long: longest(lines) > 14 })}
      style=${{ "--letters": longest(lines), "--word": longest(name.split(/[\s-]/)) }}>
      ${lines.map((line) => html`<bdi>${line} </bdi>`)}
    </span>
  `;
}

/** @param {{view: RacketView, names: Pair<string>}} props */
export function Score({ view, names }) {
  return html`
    <${ScoreTable} columns=${columnsOf(view)} names=${names} server=${view.serve?.side} winner=${view.outcome.winner} />
  `;
}

/** @param {{columns: Column[], names: Pair<string>, server?: string, winner?: string}} props */
export function ScoreTable({ columns, names, server, winner }) {
  return html`
    <table class="score" style=${{ "--columns": columns.length }}>
      <thead class="unseen">
        <tr><th scope="col">Side</th>${columns.map((column) => html`<th scope="col">${column.title}</th>`)}</tr>
      </thead>
      <tbody>
        ${racketSides.map((side, row) => html`
          <tr class="side-${row}">
            <th scope="row">
              <div class="who">
                <${Name} name=${names[row]} />
                ${side === server && html`<span class="ball" role="img" aria-label="serving" />`}
                ${side === winner && html`
                  <span class="victor" role="img" aria-label="winner"><${Icon} name="tick" /></span>
                `}
              </div>
            </th>
            ${columns.map((column) => html`
              <td class=${classes({ [column.kind]: true, lost: column.winner && column.winner !== side })}>
                ${column.values[row]}${column.raised && html`
                  <sup><span class="unseen">, tiebreak </span>${column.raised[row]}</sup>
                `}
              </td>
            `)}
          </tr>
        `)}
      </tbody>
    </table>
  `;
}
