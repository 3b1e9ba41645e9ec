// How the next rally begins, and the choices that come before it.
import { html } from "../lib/ui.js";
import { capital, nameOf, namesOf } from "../lib/words.js";
import { Icon } from "../parts/icon.js";

/** @param {{match: Scored, swapped: boolean}} props swapped is whether B is on the left */
export function NextServe({ match, swapped }) {
  const serve = match.racket?.serve;
  // While a pair is choosing, the buttons say who serves.
  if (!serve || match.choices) return null;
  const names = namesOf(match);
  const sided = serve.court === "left" || serve.court === "right";
  return html`
    <div class="next-serve">
      ${match.game !== "squash" && html`<${Court} fromLeft=${(serve.side === "A") !== swapped} court=${serve.court} />`}
      <p>
        <b>${nameOf(serve.server, names)}</b> serves${match.racket?.doubles && ` to ${nameOf(serve.receiver, names)}`}
        ${sided && html` from the <b>${serve.court}</b>`}${serve.number > 0 && ` (server ${serve.number})`}
        ${serve.court.endsWith("choice") && ` (${serve.court})`}
      </p>
    </div>
  `;
}

/**
 * None of these has to be answered, so none holds up the next rally.
 * @param {{match: Scored, onSwap: () => void, onChoose: (event: string) => void, children: Children}} props
 */
export function Offers({ match, onSwap, onChoose, children }) {
  const serve = match.racket?.serve;
  const offer = (/** @type {string} */ event, /** @type {Children} */ label) => html`
    <button data-event=${event} onClick=${() => onChoose(event)}>${label}</button>
  `;

  /**
   * Shows the player who is due, and a tap names the partner.
   * @param {"server" | "receiver"} role
   * @param {string} player
   */
  function chooser(role, player) {
    const verb = role === "server" ? "serves" : "receives";
    const free = match.choices?.includes(role);
    const label = html`
      <span><small>${free ? `Who ${verb}?` : capital(verb)}</small>${nameOf(player, namesOf(match))}</span>
    `;
    if (!free) return html`<p>${label}</p>`;
    return offer(`${role}:${player[0]}${player[1] === "1" ? 2 : 1}`, html`
      ${label}<${Icon} name="swap" /><span class="unseen">Change to the partner</span>
    `);
  }

  return html`
    ${serve && match.choices && html`
      <div class="offers partners">${chooser("server", serve.server)}${chooser("receiver", serve.receiver)}</div>
    `}
    <div class="offers">
      ${serve?.court.endsWith("choice") && [offer("court:left", "Left"), offer("court:right", "Right")]}
      ${serve && match.allowed?.includes("walkover:A") && [
        offer(`server:${serve.side === "A" ? "B" : "A"}`, match.racket?.doubles
          ? "Other pair serves"
          : "Change server"),
        html`<button onClick=${onSwap}>Swap sides</button>`,
      ]}
      ${children}
    </div>
  `;
}

/**
 * The court as the umpire sees it from beside the net, with the path of the serve.
 * @param {{fromLeft: boolean, court: string}} props
 */
function Court({ fromLeft, court }) {
  // For a server at the left end, the right court is the near one. The other end is half a turn away.
  const near = { right: 1, left: -1 }[court] ?? 0;
  const [from, to] = [13 * near, -11 * near];
  return html`
    <svg class="court" viewBox="-52 -28 104 56" aria-hidden="true">
      <rect x="-50" y="-24" width="100" height="48" rx="3" />
      <path class="lines" d="M-28 -24v48M28 -24v48M-28 0h56" />
      <path class="net" d="M0 -27v54" />
      <g transform=${fromLeft ? "" : "rotate(180)"}>
        <path class="flight" d="M-39 ${from}L16 ${to}" />
        <circle class="bounce" cx="16" cy=${to} r="3" />
        <circle class="server" cx="-39" cy=${from} r="7" />
      </g>
    </svg>
  `;
}
