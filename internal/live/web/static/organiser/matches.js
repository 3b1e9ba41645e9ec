// The organiser's lists: the courts as they are now, and the matches of before.
import { useAction } from "../lib/action.js";
import { useList, useNow } from "../lib/live.js";
import { byCourt, isOver, justEnded } from "../lib/order.js";
import { html, useState } from "../lib/ui.js";
import { pairingText, scheduleText } from "../lib/words.js";
import { Card } from "../parts/card.js";
import { Complaint } from "../parts/frame.js";
import { Icon } from "../parts/icon.js";
import { orderBehind, queueBeside } from "./queue.js";
import { editMatch } from "./undo.js";

/** @typedef {{hall: import("../lib/live.js").Hall, onOpen: (open: import("./main.js").Opened) => void}} Desk */

/** @type {Record<string, {filter: Record<string, string>, belongs: (match: MatchState) => boolean}>} */
const pastLists = {
  Finished: { filter: { status: "finished", sort: "ended" }, belongs: (match) => isOver(match) && !match.archived },
  Archived: { filter: { archived: "true" }, belongs: (match) => match.archived },
};

/** @param {Desk} desk */
export function Matches(desk) {
  const [shown, setShown] = useState("Now");
  return html`
    <section class="matches">
      <header>
        <h2>Matches</h2>
        <div class="segments" role="group" aria-label="Which matches">
          ${["Now", ...Object.keys(pastLists)].map((title) => html`
            <button aria-pressed=${title === shown} onClick=${() => setShown(title)}>${title}</button>
          `)}
        </div>
      </header>
      ${pastLists[shown]
        ? html`<${Past} key=${shown} ...${desk} ...${pastLists[shown]} />`
        : html`<${Courts} ...${desk} />`}
    </section>
  `;
}

/** @param {Desk} desk */
function Courts(desk) {
  const now = useNow();
  const current = desk.hall.matches?.filter((match) => !isOver(match) || justEnded(match, now));
  if (current?.length === 0) return html`<p class="empty">Create a match, or import an order of play.</p>`;
  return html`
    <div class="cards">
      ${byCourt(current ?? []).map(({ name, matches }) => {
        if (!name) return matches.map((match) => html`<${DeskCard} key=${match.id} match=${match} ...${desk} />`);
        // What has started gets a card, and so does the next match of a court that is free.
        const carded = matches.filter((match, at) => match.started || matches.slice(0, at).every(isOver));
        return html`
          <div class="court" key=${name}>
            ${carded.map((match) => html`<${DeskCard} key=${match.id} match=${match} ...${desk} />`)}
            <${Queue} waiting=${matches.slice(carded.length)} ...${desk} />
          </div>
        `;
      })}
    </div>
  `;
}

/** @param {Desk & {waiting: MatchState[]}} props */
function Queue({ waiting, hall, onOpen }) {
  const { fault, run } = useAction();
  return html`
    <ol class="queue">
      ${waiting.map((match) => {
        const others = queueBeside(hall.matches ?? [], match);
        const ahead = others.filter((other) => other.order < match.order).length;
        const moveUp = () => run(() => editMatch(match, { order: orderBehind(others, ahead - 1) }));
        const pairing = pairingText(match);
        const opener = (/** @type {"link" | "result" | "manage"} */ sheet) => () => onOpen({ sheet, match });
        return html`
          <li key=${match.id}>
            <b>${pairing}</b>
            <small class="muted">${scheduleText(match)}</small>
            <span>
              ${ahead > 0 && html`
                <button class="quiet" aria-label="Move up: ${pairing}" title="Move up" onClick=${moveUp}>
                  <${Icon} name="up" />
                </button>
              `}
              <button class="quiet" aria-label="Umpire's link: ${pairing}" title="Umpire's link"
                onClick=${opener("link")}><${Icon} name="code" /></button>
              <button class="quiet" aria-label="Result: ${pairing}" title="Result" onClick=${opener("result")}>
                <${Icon} name="tick" />
              </button>
              <button class="quiet" aria-label="Manage: ${pairing}" title="Manage" onClick=${opener("manage")}>
                <${Icon} name="more" />
              </button>
            </span>
          </li>
        `;
      })}
    </ol>
    <${Complaint} fault=${fault} />
  `;
}

/** @param {Desk & typeof pastLists[string]} props */
function Past({ filter, belongs, ...desk }) {
  const [pages, setPages] = useState(1);
  const { matches, more, fault } = useList(desk.hall, filter, belongs, pages);
  return html`
    ${matches?.length === 0 && html`<p class="empty">There are none.</p>`}
    <div class="cards">${matches?.map((match) => html`<${DeskCard} key=${match.id} match=${match} ...${desk} />`)}</div>
    <${Complaint} fault=${fault} />
    ${more && html`<button onClick=${() => setPages(pages + 1)}>Show older matches</button>`}
  `;
}

/** @param {Desk & {match: MatchState}} props */
function DeskCard({ match, onOpen }) {
  const takesResult = !isOver(match) || match.paper;
  return html`
    <${Card} match=${match}>
      <footer>
        <button onClick=${() => onOpen({ sheet: "link", match })}>Umpire's link</button>
        ${takesResult && html`<button onClick=${() => onOpen({ sheet: "result", match })}>Result</button>`}
        <button onClick=${() => onOpen({ sheet: "manage", match })}>Manage</button>
      </footer>
    <//>
  `;
}
