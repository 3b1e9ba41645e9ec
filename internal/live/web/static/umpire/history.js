// The steps of a match, any of which can be corrected.
import { html, useMemo, useState } from "../lib/ui.js";
import { capital } from "../lib/words.js";
import { Sheet } from "../parts/sheet.js";
import { Correction } from "./correction.js";
import { lineOf } from "./rules.js";
import { stepNumber, stepText, stepTitle } from "./titles.js";

/** @param {import("./correction.js").Correcting & {onClose: () => void}} props */
export function History({ match, log, onCorrect, onReplace, onClose }) {
  const line = useMemo(() => lineOf(match, log), [match]);
  const [chosen, setChosen] = useState(0);
  const step = line.find(({ seq }) => seq === chosen);
  if (step) {
    return html`
      <${Sheet} title="Correction" onClose=${onClose}>
        <p id="corrected"><b>${stepTitle(match, line, step)}</b></p>
        <${Correction} match=${match} log=${log} line=${line} step=${step}
          onCorrect=${onCorrect} onReplace=${onReplace} />
        <button onClick=${() => setChosen(0)}>Back to the history</button>
      <//>
    `;
  }
  return html`
    <${Sheet} title="History" onClose=${onClose}>
      <p class="muted">${line.length ? "Latest first. Choose an event to correct it." : "Nothing has been played."}</p>
      <ol class="history" reversed>
        ${line.map((moment) => html`
          <li key=${moment.seq}>
            <button class="side-${match.sides.indexOf(moment.side ?? "")}" data-seq=${moment.seq}
              onClick=${() => setChosen(moment.seq)}>
              <span class="number">${stepNumber(match, line, moment)}</span>
              <span class="what">
                ${stepText(match, moment)}
                ${moment.won && moment.won !== "point" && html`<b class="badge">${capital(moment.won)}</b>`}
                ${moment.corrected_by && html`<i class="badge">Corrected</i>`}
              </span>
              ${match.racket && html`<span class="state">${moment.state}</span>`}
            </button>
          </li>
        `).reverse()}
      </ol>
    <//>
  `;
}
