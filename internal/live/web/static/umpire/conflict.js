// Two versions of a match, of which the umpire chooses one.
import { useGames } from "../lib/games.js";
import { html, useState } from "../lib/ui.js";
import { counted, namesOf } from "../lib/words.js";
import { Board, marksOf } from "../parts/board.js";
import { Complaint } from "../parts/frame.js";
import { Score } from "../parts/score.js";
import { Sheet } from "../parts/sheet.js";
import { same, termsOf, versionOf } from "./logbook.js";
import { agreedLength, ask } from "./rules.js";
import { SaveButtons } from "./saving.js";
import { playersTitle, stepTitle } from "./titles.js";

/** @import { Aside, Version } from "./logbook.js" */
/** @import { Sync } from "./sync.js" */

/**
 * Compares a version set aside with the one that stands, or else the device's version with the server's.
 * The sheet may open by itself, under a thumb that is aiming at a rally, so choosing takes two taps.
 * @param {{sync: Sync, aside?: Aside, onClose: () => void}} props
 */
export function Conflict({ sync, aside, onClose }) {
  const [chosen, setChosen] = useState(-1);
  const ours = versionOf(sync.book);
  const onServer = sync.dispute ?? ours;
  const choices = aside
    ? [{ id: "aside", title: "Set aside", version: aside }, { id: "standing", title: "As it stands", version: ours }]
    : [{ id: "ours", title: "This device", version: ours }, { id: "theirs", title: "The server", version: onServer }];
  const matches = choices.map(({ version: { setup, log } }) => ({ ...setup, ...ask(setup, log, { narrate: true }) }));
  const lines = matches.map((match) => match.line ?? []);
  const agreed = agreedLength(lines[0], lines[1]);
  const parting = lines[0][agreed - 1];
  const first = choices[0].version;
  const termsDiffer = !same(termsOf(first.setup), termsOf(onServer.setup));
  const reread = ask(onServer.setup, first.log);

  function settle() {
    if (!aside || chosen === 0) sync.choose(choices[chosen].version);
    sync.markSeen();
    onClose();
  }

  /**
   * @param {Scored} match
   * @param {number} index
   */
  function show(match, index) {
    const { id, title } = choices[index];
    const own = lines[index].slice(agreed);
    return html`
      <section class="version" id=${id} aria-label=${title}>
        <label class="switch">
          <b>${title}</b>
          <input type="radio" name="version" checked=${chosen === index} disabled=${index === 0 && reread.fault}
            onChange=${() => setChosen(index)} />
        </label>
        <${Complaint} fault=${match.fault} />
        ${match.racket && html`<${Score} view=${match.racket} names=${namesOf(match)} />`}
        ${match.board && html`<${Board} rows=${match.board.rows} game=${match} marks=${marksOf(match)} />`}
        <details>
          <summary>${counted(own.length, "event")} of its own</summary>
          <ul>${own.map((step) => html`<li>${stepTitle(match, lines[index], step)}</li>`)}</ul>
        </details>
      </section>
    `;
  }

  const lastAgreed = parting && (matches[0].racket ? parting.state : stepTitle(matches[0], lines[0], parting));
  return html`
    <${Sheet} title=${termsDiffer ? "The match has been changed" : "Which score is right?"} onClose=${onClose}>
      ${termsDiffer && html`<${NewTerms} scored=${first.setup} now=${onServer.setup} reread=${reread} />`}
      <p id="agreed">
        ${parting
          ? html`The two agree up to <b>${lastAgreed}</b>. `
          : !termsDiffer && "The two differ from the start. "}
        The one that you do not choose is set aside, and can be brought back under More.
      </p>
      <div class="versions">${matches.map(show)}</div>
      <button class="primary" disabled=${chosen < 0} onClick=${settle}>Keep the chosen score</button>
      <button onClick=${onClose}>Decide later, and keep scoring</button>
      ${(aside || reread.fault) && html`<div class="row"><${SaveButtons} id=${sync.id} version=${first} /></div>`}
    <//>
  `;
}

/**
 * Says how the format or players have changed, and what keeping the play would mean.
 * @param {{scored: Setup, now: Setup, reread: Answer}} props reread is the play under the new setup
 */
function NewTerms({ scored, now, reread }) {
  const presets = useGames().find(({ name }) => name === now.game)?.presets;
  const formatOf = (/** @type {Setup} */ { rules, from }) => {
    const words = presets?.find((preset) => preset.rules === rules)?.summary ?? rules;
    return [words, from && `from ${from}`].filter(Boolean).join(" ");
  };
  const newFormat = scored.rules !== now.rules || scored.from !== now.from;
  const newScore = reread.racket && newFormat ? `, and be ${reread.verdict.state}` : "";
  return html`
    <div id="terms" class="notice wait">
      ${!same(scored.players, now.players) && html`
        <p>You scored <b>${playersTitle(scored)}</b>. The match is now <b>${playersTitle(now)}</b>.</p>
      `}
      ${newFormat && html`
        <p>You scored under <b>${formatOf(scored) || "the usual rules"}</b>.
          The format is now <b>${formatOf(now) || "the usual one"}</b>.</p>
      `}
      <p>
        ${reread.fault
          ? "Your play is not possible in that format."
          : `If you keep your score, it will count for the match as it is now${newScore}.`}
        ${" "}If the change is wrong, ask the organiser to undo it.
      </p>
    </div>
  `;
}
