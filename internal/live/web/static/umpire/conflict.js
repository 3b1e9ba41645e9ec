// Two versions of a match, of which the umpire chooses one.
import { html, useState } from "../lib/ui.js";
import { counted, namesOf } from "../lib/words.js";
import { Board, marksOf } from "../parts/board.js";
import { Complaint } from "../parts/frame.js";
import { Score } from "../parts/score.js";
import { Sheet } from "../parts/sheet.js";
import { logOf } from "./logbook.js";
import { agreedLength, ask } from "./rules.js";
import { stepTitle } from "./titles.js";

/** @import { Sync } from "./sync.js" */

/**
 * Compares the device's version with the server's, or else with the one set aside. The
 * sheet may open by itself, under a thumb that is aiming at a rally, so choosing takes two taps.
 * @param {{sync: Sync, onClose: () => void}} props
 */
export function Conflict({ sync, onClose }) {
  const [chosen, setChosen] = useState(-1);
  const { conflicting, book } = sync;
  const versions = conflicting
    ? [{ id: "ours", title: "This device", log: logOf(book) }, { id: "theirs", title: "The other device", log: conflicting }]
    : [{ id: "aside", title: "Set aside", log: book.aside?.log ?? [] }, { id: "standing", title: "As it stands", log: logOf(book) }];
  const matches = versions.map(({ log }) => ({ ...book.setup, ...ask(book.setup, log, { narrate: true }) }));
  const lines = matches.map((match) => match.line ?? []);
  const agreed = agreedLength(lines[0], lines[1]);
  const parting = lines[0][agreed - 1];

  function settle() {
    if (conflicting || chosen === 0) sync.choose(versions[chosen].log, versions[1 - chosen].log);
    else sync.change(({ aside }) => ({ aside: aside && { ...aside, seen: true } }));
    onClose();
  }

  /**
   * @param {Scored} match
   * @param {number} index
   */
  function version(match, index) {
    const { id, title } = versions[index];
    const own = lines[index].slice(agreed);
    return html`
      <section class="version" id=${id} aria-label=${title}>
        <label class="switch"><b>${title}</b><input type="radio" name="version" checked=${chosen === index} onChange=${() => setChosen(index)} /></label>
        <${Complaint} fault=${match.fault} />
        ${match.racket && html`<${Score} view=${match.racket} names=${namesOf(match)} />`}
        ${match.board && html`<${Board} rows=${match.board.rows} family=${match.family} marks=${marksOf(match)} />`}
        <details>
          <summary>${counted(own.length, "event")} of its own</summary>
          <ul>${own.map((step) => html`<li>${stepTitle(match, lines[index], step)}</li>`)}</ul>
        </details>
      </section>
    `;
  }

  return html`
    <${Sheet} title="Which score is right?" onClose=${onClose}>
      <p id="agreed">
        ${parting ? html`The two agree up to <b>${matches[0].racket ? parting.state : stepTitle(matches[0], lines[0], parting)}</b>.` : "The two differ from the start."}
        ${" "}The one that you do not choose is set aside, and can be brought back under More.
      </p>
      <div class="versions">${matches.map(version)}</div>
      <button class="primary" disabled=${chosen < 0} onClick=${settle}>Keep the chosen score</button>
      <button onClick=${onClose}>Decide later, and keep scoring</button>
    <//>
  `;
}
