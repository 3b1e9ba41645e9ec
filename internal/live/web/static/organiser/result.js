// A result from paper.
import { useAction } from "../lib/action.js";
import { html, submitting, useState } from "../lib/ui.js";
import { eventText, namesOf, standingText } from "../lib/words.js";
import { Complaint } from "../parts/frame.js";
import { Sheet } from "../parts/sheet.js";
import { setResult } from "./undo.js";

/** @param {{match: MatchState, onClose: () => void}} props */
export function Result({ match, onClose }) {
  const { busy, fault, run } = useAction();
  const [ended, setEnded] = useState(/** @type {MatchState | undefined} */ (undefined));
  const enter = submitting((field) => run(async () => {
    setEnded(await setResult(match, `${field("score")} ${field("ending")}`));
  }));
  const remove = () => run(() => setResult(match).then(onClose));
  const awaited = match.sources?.find((source) => source.match && !source.side);
  if (awaited) {
    return html`
      <${Sheet} title="Result from paper" onClose=${onClose}>
        <p class="notice wait">“${awaited.label}” is not known yet.
          Enter the earlier result first, or type the name under Manage.
        </p>
      <//>
    `;
  }

  const names = namesOf(match);
  return html`
    <${Sheet} title="Result from paper" onClose=${onClose}>
      <p class="subject"><b>${names.join(" v ")}</b> ${match.court_name}</p>
      ${ended && html`
        <p class="notice good" role="status"><b>${standingText(ended)}</b> ${ended.racket?.score}</p>
        <div class="row"><button onClick=${() => setEnded(undefined)}>Change it</button>
        <button class="primary" onClick=${onClose}>Done</button></div>
      `}
      <form class="stack" autocomplete="off" hidden=${Boolean(ended)} onSubmit=${enter}>
        ${match.racket && match.started && html`
          <p class="notice wait">
            A score typed here takes the place of ${match.racket.score}.
            ${!match.paper && " For a retirement or a default at that score, leave it empty."}
          </p>
        `}
        ${match.racket
          ? html`<${RacketScore} names=${names} sets=${match.racket.has_sets} />`
          : html`<${BoardScore} names=${names} />`}
        <${Complaint} fault=${fault} />
        <button class="primary" aria-disabled=${busy}>Enter the result</button>
        ${match.paper && html`<button type="button" onClick=${remove}>Remove the result</button>`}
      </form>
    <//>
  `;
}

/** @param {{names: Pair<string>, sets: boolean}} props */
function RacketScore({ names, sets }) {
  const endings = ["retire", "walkover", "default"].flatMap((word) => [`${word}:A`, `${word}:B`]);
  return html`
    <label>The score, with the figures of ${names[0]} first<input name="score"
      placeholder=${sets ? "6-4 3-6 7-6(5)" : "11-7 9-11 11-5"} spellcheck=${false} /></label>
    <label>How it ended
      <select name="ending">
        <option value="">Played to the end</option>
        ${endings.map((ending) => html`<option value=${ending}>${eventText(ending, names)}</option>`)}
      </select>
    </label>
  `;
}

/** @param {{names: Pair<string>}} props */
function BoardScore({ names: [first, second] }) {
  const scores = {
    "1-0": `${first} won`, "0-1": `${second} won`, "1/2-1/2": "Drawn",
    "+/-": `${second} forfeited`, "-/+": `${first} forfeited`, "-/-": "Both forfeited",
  };
  return html`
    <label>The result
      <select name="score" required>
        <option value="">Choose…</option>
        ${Object.entries(scores).map(([score, words]) => html`<option value=${score}>${words} (${score})</option>`)}
      </select>
    </label>
  `;
}
