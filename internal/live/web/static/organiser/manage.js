// A match's names, place, format, screens and record.
import { useAction } from "../lib/action.js";
import { matchPath } from "../lib/api.js";
import { html, submitting, useState, valued } from "../lib/ui.js";
import { capital, pairingText } from "../lib/words.js";
import { Complaint } from "../parts/frame.js";
import { Sheet } from "../parts/sheet.js";
import { Address } from "./address.js";
import { formatOf, FormatFields, presetOf, rulesOf } from "./format.js";
import { orderBehind, queueBeside } from "./queue.js";
import { Downloads } from "./save.js";
import { editMatch } from "./undo.js";

/** @import { Hall } from "../lib/live.js" */
/** @import { Reach } from "./session.js" */

/**
 * A field follows the match until it is typed in, and only what was typed is sent. So saving never undoes an edit
 * that was made elsewhere, unless the sheet has said so.
 * @param {{match: MatchState, hall: Hall, games: GameInfo[], reach?: Reach, onClose: () => void}} props
 */
export function Manage({ match, hall, games, reach, onClose }) {
  const { busy, fault, run } = useAction();
  const [drafts, setDrafts] = useState(/** @type {Record<string, {text: string, was: string}>} */ ({}));
  const [format, setFormat] = useState(/** @type {import("./format.js").Format | undefined} */ (undefined));
  const [order, setOrder] = useState(/** @type {number | undefined} */ (undefined));
  const [doubles, setDoubles] = useState(/** @type {boolean | undefined} */ (undefined));

  /** @type {Record<string, string>} */
  const stored = {
    "player-0": match.players[0], "player-1": match.players[1],
    court: match.court, round: match.round, start: match.start, label: match.label ?? "",
  };
  const typed = (/** @type {string} */ name) => drafts[name]?.text ?? stored[name];
  const game = games.find(({ name }) => name === match.game);
  const queue = queueBeside(hall.matches ?? [], { ...match, court: typed("court") });

  const isDoubles = doubles ?? match.racket?.doubles;

  /** @param {import("./format.js").Format} chosen */
  function chooseFormat(chosen) {
    // Most presets say nothing of doubles, so choosing one never turns doubles into singles.
    if (game && chosen.preset !== format?.preset && presetOf(game, chosen)?.rules.includes("+doubles")) {
      setDoubles(true);
    }
    setFormat(chosen);
  }

  function newRules() {
    if (!game || match.started || (!format && doubles === undefined)) return undefined;
    const rules = format ? rulesOf(game, format) : match.rules;
    if (!match.racket || (doubles === undefined && !isDoubles && /\+doubles/.test(rules))) return rules;
    return `${rules.replace(/\+(doubles|singles)/, "")}+${isDoubles ? "doubles" : "singles"}`;
  }

  /** @param {boolean} archived */
  const save = (archived) => run(async () => {
    const [first, second, court, round, start, label] = Object.keys(stored).map((name) => drafts[name]?.text);
    await editMatch(match, {
      players: [first, second], court, round, start, label, order, archived, rules: newRules(),
    });
    onClose();
  });

  /** @type {(name: string, title: string) => Children} */
  const field = (name, title) => html`
    <label>${title}
      <input name=${name} value=${typed(name)}
        onInput=${valued(
          (text) => setDrafts((all) => ({ ...all, [name]: { text, was: all[name]?.was ?? stored[name] } })),
        )} />
    </label>
  `;
  const overtaken = Object.keys(drafts).filter(
    (name) => stored[name] !== drafts[name].was && stored[name] !== drafts[name].text,
  );
  const origin = reach?.origins[0] ?? location.origin;
  return html`
    <${Sheet} title="Manage the match" onClose=${onClose}>
      <form class="stack details" autocomplete="off" onSubmit=${submitting(() => save(match.archived))}>
        ${match.sides.map((side, index) => field(`player-${index}`, match.racket ? `Side ${side}` : capital(side)))}
        <div class="halves">${field("court", match.racket ? "Court" : "Board")}${field("start", "Start")}</div>
        <div class="halves">${field("round", "Round")}${field("label", "Label")}</div>
        ${!match.started && queue.length > 0 && html`
          <label>Place in the queue
            <select name="place" value=${queue.filter((other) => other.order < (order ?? match.order)).length}
              onChange=${valued((ahead) => setOrder(orderBehind(queue, Number(ahead))))}>
              ${["Next", ...queue.map((other) => `After ${pairingText(other)}`)].map((words, ahead) => html`
                <option value=${ahead}>${words}</option>
              `)}
            </select>
          </label>
        `}
        ${!match.started && game && html`
          <${FormatFields} game=${game} format=${format ?? formatOf(game, match.rules)} onChange=${chooseFormat} />
          ${match.racket && html`
            <label class="switch">Doubles
              <input type="checkbox" name="doubles" checked=${isDoubles} onChange=${() => setDoubles(!isDoubles)} />
            </label>
          `}
        `}
        ${match.started && format && html`
          <p class="notice wait" role="alert">The match has just started, so its format stays.</p>
        `}
        ${overtaken.map((name) => html`
          <p class="notice wait" role="alert">
            “${drafts[name].was}” has just been changed to “${stored[name]}” elsewhere. Saving puts yours in its place.
          </p>
        `)}
        <${Complaint} fault=${fault} />
        <div class="row">
          <button class="primary" aria-disabled=${busy}>Save changes</button>
          <button id="archive" type="button" onClick=${() => save(!match.archived)}>
            ${match.archived ? "Put back" : "Archive"}
          </button>
        </div>
      </form>
      <${Address} title="Scoreboard" url="${origin}/scoreboard?match=${match.id}" />
      <${Address} title="Overlay, for streaming" url="${origin}/overlay?match=${match.id}" />
      <${Downloads} path="${matchPath(match.id)}/export" chess=${match.family === "chess"} />
    <//>
  `;
}
