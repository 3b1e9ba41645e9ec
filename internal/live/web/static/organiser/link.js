// An umpire's link, to a match or to a court.
import { useAction } from "../lib/action.js";
import { matchPath, refusalOf } from "../lib/api.js";
import { html, useEffect, useState, valued } from "../lib/ui.js";
import { pairingText } from "../lib/words.js";
import { Complaint } from "../parts/frame.js";
import { Address } from "./address.js";
import { grantFor, keepGrant, organise, retireGrant } from "./session.js";
import { did } from "./undo.js";

/** @import { Reach } from "./session.js" */

/**
 * Makes a new token, and keeps it. The old one is retired first, since it may die even if no reply comes.
 * @param {"match" | "court"} kind
 * @param {string} name
 * @param {boolean} [replaces] whether there is a link already
 */
export async function makeLink(kind, name, replaces) {
  const path = `${kind === "match" ? matchPath(name) : `/v1/courts/${encodeURIComponent(name)}`}/token`;
  retireGrant(name);
  const granted = await organise("POST", path);
  keepGrant(name, granted);
  const subject = kind === "match" ? pairingText(granted) : name;
  if (replaces) did(`Replaced the link of ${subject}`, { method: "DELETE", path, grant: name });
}

/**
 * Shows the link if this browser holds the token that the server has now, and offers to replace it.
 * @param {object} props
 * @param {"match" | "court"} props.kind
 * @param {string} props.name
 * @param {string} [props.id] the server's link_id
 * @param {number} [props.revision]
 * @param {string} [props.origin]
 * @param {() => Promise<unknown>} [props.onMade]
 */
export function Link({ kind, name, id, revision = 0, origin, onMade }) {
  const { busy, fault, run } = useAction();
  const [confirming, setConfirming] = useState(false);
  // The stream may not have brought the new link's id yet.
  const [replaced, setReplaced] = useState("");
  const make = () => run(async () => {
    setConfirming(false);
    await makeLink(kind, name, Boolean(id));
    setReplaced(id ?? "");
    await onMade?.();
  });

  const grant = grantFor(name);
  const works = grant && id && (!grant.link_id || grant.link_id === id || replaced === id);
  const url = works && origin && `${origin}/umpire#${new URLSearchParams({ [kind]: name, token: grant.token })}`;
  return html`
    ${url && html`
      <${Code} key=${url} text=${url} />
      <${Address} title="Whoever has this link can score ${kind === "match" ? "the match" : "this court's matches"}"
        url=${url} />
    `}
    ${id && !works && !busy && html`
      <p class="notice wait">
        ${grant
          ? "The link has been replaced from another browser."
          : "This browser does not have the link, and the server keeps no copy."}
      </p>
    `}
    ${(grant?.revision ?? revision) < revision && html`
      <p class="notice wait">
        The match has been changed since. If its link was replaced in another browser, this one no longer works.
      </p>
    `}
    <${Complaint} fault=${fault} />
    ${confirming && html`<p class="notice wait" role="alert">The old link will stop working at once.</p>`}
    <button class="replace ${confirming ? "danger" : ""}" aria-disabled=${busy}
      onClick=${confirming || !id ? make : () => setConfirming(true)}>
      ${confirming ? "Replace the link" : "Make a new link"}
    </button>
  `;
}

/** @param {{text: string}} props */
function Code({ text }) {
  const [code, setCode] = useState({ size: 1, path: "" });
  const [fault, setFault] = useState(/** @type {Fault | undefined} */ (undefined));
  useEffect(() =>
    void organise("POST", "/v1/qr", { json: { text } }).then(setCode, (error) => setFault(refusalOf(error).fault)), []);
  if (fault) return html`<${Complaint} fault=${fault} />`;
  return html`
    <svg class="qr" viewBox="0 0 ${code.size} ${code.size}" role="img" aria-label="The link as a QR code">
      <path d=${code.path} />
    </svg>
  `;
}

/**
 * Returns the address that links are to name, and what the organiser needs to choose it.
 * @param {Reach} [reach]
 */
export function useOrigin(reach) {
  const [chosen, setChosen] = useState("");
  const choice = html`
    ${reach?.reachable === false && html`
      <p class="notice wait">Only this computer can open a link.
        For phones on your network, start the server with <code>referee serve --addr :8080</code>.</p>
    `}
    ${reach && reach.origins.length > 1 && html`
      <label>If a phone cannot connect, try another of this computer's addresses
        <select onChange=${valued(setChosen)}>${reach.origins.map((each) => html`<option>${each}</option>`)}</select>
      </label>
    `}
  `;
  return { origin: chosen || reach?.origins[0], choice };
}
