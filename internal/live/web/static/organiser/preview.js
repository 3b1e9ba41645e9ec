// The rows of an order of play, as the server understood them.
import { classes, html } from "../lib/ui.js";
import { gameTitle, roundTitle, sentence } from "../lib/words.js";

/**
 * Rows that need the organiser come first.
 * @param {{rows: PreviewRow[], games: GameInfo[], onName: (name: string) => void}} props
 */
export function PreviewRows({ rows, games, onName }) {
  const sorted = [...rows.filter((row) => row.fault), ...rows.filter((row) => !row.fault)];
  return html`
    <ol class="preview">
      ${sorted.map((row) => html`
        <li key=${row.line} class=${classes({ muted: row.existing })}>
          <small class="muted">Row ${row.line}</small>
          <div>
            <p class="pairing"><b>${row.players?.map((name) => name || "?").join(" v ") ?? "? v ?"}</b></p>
            ${row.fault
              ? html`<${RowFault} row=${row} onName=${onName} />`
              : html`<${Details} row=${row} games=${games} />`}
          </div>
        </li>
      `)}
    </ol>
  `;
}

/** @param {{row: PreviewRow, onName: (name: string) => void}} props */
function RowFault({ row: { fault, doubtful }, onName }) {
  if (!doubtful) return html`<p class="notice bad" role="alert">${sentence(fault?.message ?? "")}</p>`;
  return doubtful.map((name) => html`
    <p class="notice wait" role="alert">
      <span>“${name}” names no earlier match. If it should, go back and write it as “Winner of SF1”.</span>
      <button onClick=${() => onName(name)}>It is a name</button>
    </p>
  `);
}

/** @param {{row: PreviewRow, games: GameInfo[]}} props */
function Details({ row, games }) {
  const game = games.find(({ name }) => name === row.game);
  const bare = (rules = "") => rules.replace(/\+(doubles|singles)/, "");
  const preset = game?.presets.find(({ rules }) => bare(rules) === bare(row.rules));
  const format = preset?.summary.replace(/^(doubles|singles), /, "") ?? bare(row.rules);
  const kind = game?.family === "racket"
    ? `${gameTitle(row.game)} ${row.doubles ? "doubles" : "singles"}`
    : gameTitle(row.game);
  const line = (/** @type {unknown[]} */ parts) => parts.filter(Boolean).join(" · ");
  return html`
    <p class="place">
      ${line([roundTitle(row), row.court_name, row.start])}${" "}
      ${row.bye && html`<b class="badge good">Bye</b>`}
      ${row.existing && html`<b class="badge wait">Already there</b>`}
    </p>
    <p class="muted format">${line([kind, format, row.from && `from ${row.from}`])}</p>
    ${row.feeds?.map((feed, side) => feed && html`<p class="muted feed">${row.players?.[side]} comes from ${feed}</p>`)}
  `;
}
