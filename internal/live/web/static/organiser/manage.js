// A match's names, place, format, screens and record.
import { useAction } from "../lib/action.js";
import { matchPath } from "../lib/api.js";
import { html, submitting, useState, valued } from "../lib/ui.js";
import { capital, pairingText } from "../lib/words.js";
import { Complaint } from "../parts/frame.js";
import { Sheet } from "../parts/sheet.js";
import { Address } from "./address.js";
import { formatOf, FormatFields, rulesOf } from "./format.js";
import { orderBehind, queueBeside } from "./queue.js";
import { Downloads } from "./save.js";
import { organise } from "./session.js";

/**
 * A field follows the match until it is typed in, and the server refuses a revision that is out of date. So an edit undoes no other unseen.
 * @param {{match: MatchState, hall: import("../lib/live.js").Hall, games: GameInfo[], reach?: import("./session.js").Reach, onClose: () => void}} props
 */
export function Manage({ match, hall, games, reach, onClose }) {
  const { busy, fault, run } = useAction();
  const [drafts, setDrafts] = useState(/** @type {Record<string, {text: string, was: string}>} */ ({}));
  const [format, setFormat] = useState(/** @type {import("./format.js").Format | undefined} */ (undefined));
  const [order, setOrder] = useState(/** @type {number | undefined} */ (undefined));

  /** @type {Record<string, string>} */
  const stored = { "player-0": match.players[0], "player-1": match.players[1], court: match.court, round: match.round, start: match.start };
  const typed = (/** @type {string} */ name) => drafts[name]?.text ?? stored[name];
  const game = games.find(({ name }) => name === match.game);
  const queue = queueBeside(hall.matches ?? [], { ...match, court: typed("court") });

  /** @param {boolean} archived */
  const save = (archived) => run(async () => {
    const json = {
      revision: match.revision, players: [typed("player-0"), typed("player-1")], court: typed("court"), round: typed("round"), start: typed("start"),
      order, archived, rules: game && format && !match.started ? rulesOf(game, format) : undefined,
    };
    await organise("PATCH", matchPath(match.id), { json });
    onClose();
  });

  /** @type {(name: string, title: string) => Children} */
  const field = (name, title) => html`
    <label>${title}
      <input name=${name} value=${typed(name)} onInput=${valued((text) => setDrafts((all) => ({ ...all, [name]: { text, was: all[name]?.was ?? stored[name] } })))} />
    </label>
  `;
  const overtaken = Object.keys(drafts).filter((name) => stored[name] !== drafts[name].was && stored[name] !== drafts[name].text);
  const origin = reach?.origins[0] ?? location.origin;
  return html`
    <${Sheet} title="Manage the match" onClose=${onClose}>
      <form class="stack details" autocomplete="off" onSubmit=${submitting(() => save(match.archived))}>
        ${match.sides.map((side, index) => field(`player-${index}`, match.racket ? `Side ${side}` : capital(side)))}
        <div class="thirds">${field("court", match.racket ? "Court" : "Board")}${field("round", "Round")}${field("start", "Start")}</div>
        ${!match.started && queue.length > 0 && html`
          <label>Place in the queue
            <select name="place" value=${queue.filter((other) => other.order < (order ?? match.order)).length} onChange=${valued((ahead) => setOrder(orderBehind(queue, Number(ahead))))}>
              ${["Next", ...queue.map((other) => `After ${pairingText(other)}`)].map((words, ahead) => html`<option value=${ahead}>${words}</option>`)}
            </select>
          </label>
        `}
        ${!match.started && game && html`<${FormatFields} game=${game} format=${format ?? formatOf(game, match.rules)} onChange=${setFormat} />`}
        ${match.started && format && html`<p class="notice wait" role="alert">The match has just started, so its format stays.</p>`}
        ${overtaken.map((name) => html`<p class="notice wait" role="alert">“${drafts[name].was}” has just been changed to “${stored[name]}” elsewhere. Saving puts yours in its place.</p>`)}
        <${Complaint} fault=${fault} />
        <div class="row">
          <button class="primary" aria-disabled=${busy}>Save changes</button>
          <button id="archive" type="button" onClick=${() => save(!match.archived)}>${match.archived ? "Put back" : "Archive"}</button>
        </div>
      </form>
      <${Address} title="Scoreboard" url="${origin}/scoreboard?match=${match.id}" />
      <${Address} title="Overlay, for streaming" url="${origin}/overlay?match=${match.id}" />
      <${Downloads} path="${matchPath(match.id)}/export" chess=${match.family === "chess"} />
    <//>
  `;
}
