// What is wrong with the draw, at the top of the page where it cannot be missed.
import { useAction } from "../lib/action.js";
import { isOver } from "../lib/order.js";
import { html } from "../lib/ui.js";
import { pairingText, placeText } from "../lib/words.js";
import { Complaint } from "../parts/frame.js";
import { editMatch } from "./undo.js";

/** @param {import("./matches.js").Desk} desk */
export function DrawWarnings({ hall: { matches = [] }, onOpen }) {
  const warnings = matches.flatMap((match) => match.players.map((name, side) => {
    const source = match.sources?.[side];
    if (source?.instead) return html`<${Overturned} key="${match.id} ${side}" match=${match} side=${side} />`;
    const looksFed = /\b(winner|loser)s?\b/i.test(name) && /\d| of /i.test(name);
    return looksFed && !source?.match && !isOver(match) && html`
      <p class="notice wait" role="alert">
        <span>${placeText(match)}: “${name}” names no match, so it will not be filled in.</span>
        <button onClick=${() => onOpen({ sheet: "manage", match })}>Manage</button>
      </p>
    `;
  }));
  return html`<div class="warnings">${warnings}</div>`;
}

/**
 * A match that has started keeps its players, even if an earlier result is then changed. The organiser decides.
 * @param {{match: MatchState, side: number}} props
 */
function Overturned({ match, side }) {
  const { fault, run } = useAction();
  const { label, instead } = match.sources?.[side] ?? {};
  const playing = match.players[side];
  const isDecided = instead !== label;
  /** @param {(source: Source) => Source} change */
  const settle = (change) => run(() => editMatch(match, {
    sources: match.sources?.map((source, each) => (each === side ? change(source) : source)),
  }));
  return html`
    <div class="notice bad" role="alert">
      <span>
        ${placeText(match)}: ${pairingText(match)} has started, but
        “${label}” is ${isDecided ? `now ${instead}` : "no longer decided"}.
      </span>
      <button onClick=${() => settle(() => ({}))}>Keep ${playing}</button>
      ${isDecided && html`
        <button onClick=${() => settle((source) => ({ ...source, side: 0 }))}>Give the score to ${instead}</button>
      `}
      <${Complaint} fault=${fault} />
    </div>
  `;
}
