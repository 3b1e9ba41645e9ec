// Saving records.
import { html } from "../lib/ui.js";
import { Sheet } from "../parts/sheet.js";

/** @param {{path: string, chess: boolean}} props */
export function Downloads({ path, chess }) {
  return html`
    <div class="row" role="group" aria-label="Download">
      ${["csv", "jsonl", ...(chess ? ["pgn"] : [])].map((format) => html`
        <a class="button" href="${path}?format=${format}" download>Save ${format.toUpperCase()}</a>
      `)}
    </div>
  `;
}

/** @param {{onClose: () => void}} props */
export function SaveDay({ onClose }) {
  return html`
    <${Sheet} title="Save the day" onClose=${onClose}>
      <p>One file has every match that is not archived, with its date, court, round, play and score.
        CSV opens in a spreadsheet. PGN has only the chess games.</p>
      <${Downloads} path="/v1/export" chess />
    <//>
  `;
}
