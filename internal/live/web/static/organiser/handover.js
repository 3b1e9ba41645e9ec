// Hands a match to its umpire.
import { html } from "../lib/ui.js";
import { pairingText } from "../lib/words.js";
import { Sheet } from "../parts/sheet.js";
import { Link, useOrigin } from "./link.js";

/** @param {{match: MatchState, reach?: import("./session.js").Reach, onClose: () => void}} props */
export function Handover({ match, reach, onClose }) {
  const { origin, choice } = useOrigin(reach);
  return html`
    <${Sheet} title="Umpire's link" onClose=${onClose}>
      <p class="subject"><b>${pairingText(match)}</b> ${match.court_name}</p>
      ${choice}
      <${Link} kind="match" name=${match.id} id=${match.link_id} revision=${match.revision} origin=${origin} />
    <//>
  `;
}
