// The buttons that save a version of a match as a file.
import { html } from "../lib/ui.js";
import { pgnOf, recordOf } from "./copy.js";

/** @param {{id: string, version: import("./logbook.js").Version}} props */
export function SaveButtons({ id, version }) {
  return html`
    <button onClick=${() => download(`${id}.jsonl`, recordOf(id, version))}>Save a copy</button>
    ${version.setup.family === "chess" && html`
      <button onClick=${() => download(`${id}.pgn`, pgnOf(id, version))}>Save as PGN</button>
    `}
  `;
}

/**
 * @param {string} name
 * @param {string} text
 */
function download(name, text) {
  const link = document.createElement("a");
  link.href = URL.createObjectURL(new Blob([text], { type: "application/octet-stream" }));
  link.download = name;
  link.click();
}
