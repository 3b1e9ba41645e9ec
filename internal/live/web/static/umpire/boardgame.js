// The umpire's page for chess or a grid game.
import { html, submitting } from "../lib/ui.js";
import { sentence, standingText } from "../lib/words.js";
import { Complaint } from "../parts/frame.js";
import { Players } from "../parts/players.js";
import { logOf } from "./logbook.js";
import { PlayingBoard, useMoveEntry } from "./playingboard.js";
import { undoText } from "./titles.js";

/** @import { Scoring } from "./match.js" */

/** @param {Scoring} props */
export function BoardGame({ match, sync, sheet, enter, fault, top, notices, tools, onward }) {
  const board = /** @type {BoardView} */ (match.board);
  const entry = useMoveEntry(logOf(sync.book).at(-1)?.key, enter);
  const complaint = sheet || entry.from ? undefined : fault;
  const aimed = match.family === "grid" && entry.from?.name;
  const offer = (/** @type {string} */ event, /** @type {string} */ label) => html`
    <button data-event=${event} onClick=${() => entry.play(event)}>${label}</button>
  `;
  return html`
    <main class="umpire board-game">
      ${top}
      <div class="heading">${notices}<${Players} match=${match} /></div>
      <${PlayingBoard} match=${match} board=${board} entry=${entry} faulty=${complaint?.squares}
        flipped=${sync.book.mirrored} />
      <div class="ruling">
        <p role="status" class=${complaint || aimed ? "unseen" : ""}>
          <b>${standingText(match)}.</b>${" "}
          ${board.note ? sentence(board.note) : match.undoes > 0 && !board.claims && `Last: ${undoText(match)}.`}
        </p>
        <${Complaint} fault=${complaint} />
        <div class="offers">
          ${aimed && offer(aimed, `Play ${aimed}${board.forbidden?.includes(aimed) ? ", which is forbidden" : ""}`)}
          ${!complaint && board.claims?.map((claim) => offer(`claim:${claim}`, `Claim: ${claim.replace("-", " ")}`))}
          ${board.turn && !aimed && !complaint && onward}
        </div>
      </div>
      ${!board.turn && onward ? html`<div class="typed offers">${onward}</div>` : html`
        <form class="typed" onSubmit=${submitting((field, form) => entry.play(field("move")) && form.reset())}>
          <input name="move" required aria-label="Type a move" placeholder="Or type a move"
            autocomplete="off" autocapitalize="off" spellcheck=${false} />
          <button>Play</button>
          ${match.allowed?.includes("pass") && html`
            <button type="button" data-event="pass" onClick=${() => entry.play("pass")}>Pass</button>
          `}
        </form>
      `}
      ${tools}
    </main>
  `;
}
