// What an umpire needs less often.
import { html, useState } from "../lib/ui.js";
import { nameOf, namesOf } from "../lib/words.js";
import { Momentum, Statistics } from "../parts/figures.js";
import { Complaint } from "../parts/frame.js";
import { Sheet } from "../parts/sheet.js";
import { Choices } from "./bars.js";
import { asidesOf, versionOf } from "./logbook.js";
import { ask } from "./rules.js";
import { SaveButtons } from "./saving.js";
import { Switch, Switches } from "./settings.js";

/** @import { Scoring } from "./match.js" */

/** @typedef {Record<string, Record<string, string[][]>>} Pages each has rows, by title, of events with their labels */

/** @param {Scoring} props */
export function More({ match, sync, settings, fault, open, enter, mirror, back }) {
  const [page, setPage] = useState("More");
  const { racket: view } = match;
  const names = namesOf(match);
  /** @type {Pages} */
  const pages = match.verdict.outcome.status !== "playing" ? {} : view ? racketPages(match) : boardPages(match);
  const opener = (/** @type {string} */ title) => html`<button onClick=${() => setPage(title)}>${title}</button>`;
  return html`
    <${Sheet} title=${page} onClose=${() => open("")}>
      <${Complaint} fault=${fault} />
      ${Object.entries(pages[page] ?? {}).map(([title, choices]) => html`
        <${Choices} title=${title} choices=${choices} onChoose=${(/** @type {string} */ event) => enter(event)} />
      `)}
      ${page === "More" && html`
        <div class="menu">
          ${Object.keys(pages).filter((title) => title !== page).map(opener)}
          ${view && opener("Statistics")}
          ${asidesOf(sync.book).reverse().map(({ id, setup, log }) => html`
            <button onClick=${() => open(`aside ${id}`)}>
              The score set aside<small>${summaryOf(setup, log)}</small>
            </button>
          `)}
          ${back}
          <${SaveButtons} id=${sync.id} version=${versionOf(sync.book)} />
          <a class="button" href="#">This device's matches</a>
          <a class="button" href="/scoreboard?match=${sync.id}" target="_blank">Scoreboard</a>
        </div>
        <div>
          ${match.family !== "grid" && html`
            <${Switch} title=${view ? "Swap left and right" : "Black at the bottom"} on=${sync.book.mirrored}
              onToggle=${mirror} />
          `}
          <${Switches} settings=${settings} names=${view ? ["followEnds", "dark", "shortcuts"] : ["dark"]} />
        </div>
        ${view && html`
          <p class="muted keys">
            <kbd>←</kbd> <kbd>→</kbd> or <kbd>A</kbd> <kbd>B</kbd> rally,${" "}
            <kbd>F</kbd> fault, <kbd>L</kbd> let, <kbd>C</kbd> ace,${" "}
            <kbd>U</kbd> undo, <kbd>H</kbd> history, <kbd>M</kbd> more
          </p>
        `}
      `}
      ${page === "Statistics" && html`
        <${Statistics} view=${view} names=${names} /><${Momentum} view=${view} names=${names} />
      `}
      ${page !== "More" && html`<button onClick=${() => setPage("More")}>Back</button>`}
    <//>
  `;
}

/**
 * @param {Scored} match
 * @param {string} word
 * @param {string[]} whom
 */
function naming(match, word, whom = match.sides) {
  return whom.map((who) => [`${word}:${who}`, nameOf(who, namesOf(match), match.sides)]);
}

/**
 * @param {Scored} match
 * @returns {Pages}
 */
function racketPages(match) {
  const allowed = (/** @type {string} */ word) =>
    naming(match, word).filter(([event]) => match.allowed?.includes(event));
  const [serving, receiving] = match.racket?.serve?.side === "A" ? ["A", "B"] : ["B", "A"];
  const partners = (/** @type {string} */ side) => (match.racket?.doubles ? [`${side}1`, `${side}2`] : []);
  return {
    "Penalty": {
      "Warning to": allowed("warning"),
      "Point penalty against": allowed("penalty-point"),
      "Technical foul against": allowed("technical-foul"),
      "Game penalty against": allowed("penalty-game"),
    },
    // Only the serving pair's players are offered, so that naming one never passes the serve.
    "Server and receiver": {
      "Serves next": naming(match, "server", partners(serving)),
      "Receives next": naming(match, "receiver", partners(receiving)),
      "Pass the serve to": naming(match, "server", [receiving]),
    },
    "End the match early": {
      "Retires": allowed("retire"), "Gives a walkover": allowed("walkover"), "Is defaulted": allowed("default"),
    },
  };
}

/**
 * @param {Scored} match
 * @returns {Pages}
 */
function boardPages(match) {
  const isChess = match.family === "chess";
  const claims = isChess ? [["claim:threefold", "Claim: repetition"], ["claim:fifty", "Claim: fifty moves"]] : [];
  return {
    More: {
      "Resigns": naming(match, "resign"),
      "Is out of time": naming(match, "flag"), "Draw": [["draw", "Agreed"], ...claims],
    },
    Forfeit: {
      "Did not come": naming(match, "forfeit"), "Loses by illegal moves": isChess ? naming(match, "illegal") : [],
    },
  };
}

/**
 * Tells one version from another in a few characters.
 * @param {Setup} setup
 * @param {Entry[]} log
 */
function summaryOf(setup, log) {
  const { racket, latest } = ask(setup, log);
  return racket?.score ?? `Ends with ${latest?.text ?? "no moves"}`;
}
