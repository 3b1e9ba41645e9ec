// A sheet to print for each court, with its lasting link and its order of play.
import { useAction } from "../lib/action.js";
import { refusalOf, request } from "../lib/api.js";
import { byCourt, courtNames, isOver, onCourt } from "../lib/order.js";
import { html, useEffect, useState } from "../lib/ui.js";
import { pairingText, scheduleText } from "../lib/words.js";
import { Complaint } from "../parts/frame.js";
import { Address } from "./address.js";
import { Link, makeLink, useOrigin } from "./link.js";

/** How often to ask, in milliseconds, whether another browser has replaced a link. */
const recheck = 5_000;

/** @param {{hall: import("../lib/live.js").Hall, reach?: import("./session.js").Reach, onClose: () => void}} props */
export function CourtSheets({ hall: { matches = [] }, reach, onClose }) {
  const { busy, fault, run } = useAction();
  const { origin, choice } = useOrigin(reach);
  const [links, setLinks] = useState(/** @type {{name: string, link_id: string}[] | undefined} */ (undefined));
  const load = () => request("GET", "/v1/courts").then((list) => setLinks(list.courts));
  useEffect(() => {
    run(load);
    const timer = setInterval(() => load().catch(refusalOf), recheck);
    return () => clearInterval(timer);
  }, []);

  const linkOf = (/** @type {string} */ name) => links?.find((link) => courtNames.compare(link.name, name) === 0);
  const unlinked = links ? byCourt(matches).map(({ name }) => name).filter((name) => name && !linkOf(name)) : [];
  const names = [...(links ?? []).map(({ name }) => name), ...unlinked].sort(courtNames.compare);
  const linkAll = () => run(async () => {
    for (const name of unlinked) await makeLink("court", name);
    await load();
  });
  return html`
    <main class="court-sheets stack">
      <header class="stack">
        <h1>Courts' links</h1>
        <p>A court's link leads its umpire from match to match, and lasts until you replace it.
          Keep the sheets where only umpires can scan them.</p>
        ${choice}
        <${Complaint} fault=${fault} />
        <div class="row">
          <button onClick=${onClose}>Back to the matches</button>
          ${unlinked.length > 0
            ? html`<button class="primary" aria-disabled=${busy} onClick=${linkAll}>Make the missing links</button>`
            : names.length > 0 && html`<button class="primary" onClick=${() => print()}>Print</button>`}
        </div>
        ${links && names.length === 0 && html`<p class="empty">No match has a court yet.</p>`}
      </header>
      ${names.map((name) => html`
        <section class="panel stack court-sheet" key=${name}>
          <h2>${name}</h2>
          <p class="muted">Umpire: scan this code to score the court's matches.</p>
          <${Link} kind="court" name=${name} id=${linkOf(name)?.link_id} origin=${origin} onMade=${load} />
          ${origin && ["Scoreboard", "Overlay"].map((page) => html`
            <${Address} title=${page} url="${origin}/${page.toLowerCase()}?court=${encodeURIComponent(name)}" />
          `)}
          <ol>
            ${onCourt(matches, name).filter((match) => !isOver(match)).map((match) => html`
              <li><b>${pairingText(match)}</b> ${scheduleText(match)}</li>
            `)}
          </ol>
        </section>
      `)}
    </main>
  `;
}
