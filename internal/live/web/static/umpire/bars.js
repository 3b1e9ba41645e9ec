// The top and the bottom of the umpire's page, for any game.
import { html, useTitle } from "../lib/ui.js";
import { courtTitle, gameTitle } from "../lib/words.js";
import { Icon } from "../parts/icon.js";

/** @param {{setup: Setup, children: Children}} props */
export function TopBar({ setup, children }) {
  const title = courtTitle(setup) || gameTitle(setup.game);
  useTitle(`${title}: umpire`);
  return html`
    <header class="top-bar">
      <h1>${title} ${setup.court && html`<small>${gameTitle(setup.game)}</small>`}</h1>${children}
    </header>
  `;
}

/** @param {{canUndo: boolean, onUndo: () => void, onOpen: (sheet: string) => void}} props */
export function Tools({ canUndo, onUndo, onOpen }) {
  // A button that is truly disabled would drop the focus when the last event is undone.
  return html`
    <div class="tools">
      <button id="undo" data-repeats class="primary" aria-disabled=${!canUndo} onClick=${() => canUndo && onUndo()}>
        <${Icon} name="undo" />Undo
      </button>
      <button id="history" aria-haspopup="dialog" onClick=${() => onOpen("history")}>
        <${Icon} name="history" />History
      </button>
      <button id="more" aria-haspopup="dialog" onClick=${() => onOpen("more")}><${Icon} name="more" />More</button>
    </div>
  `;
}

/**
 * A row of buttons under a title, or nothing if there are no choices.
 * @param {{title: string, choices: [event: string, label: string][], onChoose: (event: string) => void}} props
 */
export function Choices({ title, choices, onChoose }) {
  return choices.length > 0 && html`
    <fieldset class="choices">
      <legend>${title}</legend>
      <div>${choices.map(([event, label]) => html`
        <button data-event=${event} onClick=${() => onChoose(event)}>${label}</button>
      `)}</div>
    </fieldset>
  `;
}
