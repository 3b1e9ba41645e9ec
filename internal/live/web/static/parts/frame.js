// What surrounds a page's own content.
import { html } from "../lib/ui.js";
import { sentence } from "../lib/words.js";

/** @import { Connection } from "../lib/stream.js" */

const places = { "/scoreboard": "Scoreboard", "/organiser": "Organiser", "/check": "Check" };

/** @param {{children?: Children}} props */
export function Masthead({ children }) {
  return html`
    <header class="masthead">
      <span class="brand">Referee</span>
      <nav aria-label="Pages">
        ${Object.entries(places).map(([path, title]) => html`
          <a href=${path} aria-current=${path === location.pathname ? "page" : undefined}>${title}</a>
        `)}
      </nav>
      ${children}
    </header>
  `;
}

/** @param {{tone: "good" | "wait" | "bad", children: Children}} props */
export function Status({ tone, children }) {
  return html`<span class="status ${tone}">${children}</span>`;
}

/** @param {{connection: Connection}} props */
export function ConnectionStatus({ connection }) {
  const [tone, text] = {
    live: ["good", "Live"], connecting: ["wait", "Connecting"], stale: ["bad", "Not live"],
  }[connection];
  return html`<${Status} tone=${tone}>${text}<//>`;
}

/** @param {{connection: Connection}} props */
export function StaleWarning({ connection }) {
  return connection === "stale" && html`
    <p class="stale-warning" role="alert">Connection lost. These scores may be out of date.</p>
  `;
}

/**
 * Shows why something was refused, if it was.
 * @param {{fault?: Fault}} props
 */
export function Complaint({ fault }) {
  return fault && html`<p class="notice bad" role="alert">${sentence(fault.message)}</p>`;
}

/**
 * Fills a page that has nothing else to show.
 * @param {{title: string, children?: Children}} props
 */
export function Blank({ title, children }) {
  return html`<main class="blank"><h1>${title}</h1>${children}</main>`;
}
