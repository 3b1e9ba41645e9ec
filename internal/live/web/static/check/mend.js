// Mending a file, and saving the mended copy.
import { html, useEffect, useMemo } from "../lib/ui.js";
import { counted } from "../lib/words.js";
import { Refused, send, useLatest } from "./asking.js";

/** @typedef {{file: MendedFile, source: Checked}} Mending */

/**
 * Mends the text or file, with the options, that the form has now. They may have changed since the last check.
 * @param {{current: () => Promise<Checked>, guesses: boolean}} props guesses says whether there are chess moves
 */
export function Mend({ current, guesses }) {
  const [{ busy, answer, fault }, ask] = /** @type {ReturnType<typeof useLatest<Mending>>} */ (useLatest());
  const mend = (/** @type {string} */ fix) => ask(async (signal) => {
    const source = await current();
    const reading = Object.entries(source.options).filter(([name]) => !["output", "suggest", "deep"].includes(name));
    const file = await send("mend", { ...source, options: { ...Object.fromEntries(reading), fix } }, signal);
    return { file, source };
  });
  return html`
    <div class="mend stack">
      <div class="row">
        <button onClick=${() => mend("certain")}>Mend what is certain</button>
        ${guesses && html`<button onClick=${() => mend("likeliest")}>Mend by best guess</button>`}
      </div>
      ${busy && html`<p class="muted" role="status">Mending…</p>`}
      ${fault && html`<${Refused} fault=${fault} />`}
      ${answer && (answer.file.content ? html`<${Mended} ...${answer} />` : html`
        <p class="notice wait"
          role="status">Nothing could be mended that way. Mending is for moves and results in PGN,
          and for single cells in a table of rallies.</p>
      `)}
    </div>
  `;
}

/** @param {Mending} props */
function Mended({ file: { name, content = "", mended, invalid, changes = [] }, source: { name: input } }) {
  const address = useMemo(() => URL.createObjectURL(new Blob([
    Uint8Array.from(atob(content), (byte) => byte.charCodeAt(0)),
  ])), [content]);
  useEffect(() => () => URL.revokeObjectURL(address), [address]);
  const remarks = [
    `${counted(mended, "record")} mended.`,
    invalid > 0 && `${counted(invalid, "record")} still at fault, and left as written.`,
    name?.endsWith(".zip") && "The zip has only the files that changed.",
  ];
  return html`
    <div class="panel stack">
      <p role="status">${remarks.filter(Boolean).join(" ")}</p>
      <a class="button" href=${address} download=${name}>Save ${name}</a>
      <details open=${changes.length <= 5}>
        <summary>What changed</summary>
        <ul>${changes.map(({ source, line, message }) => html`
          <li><span class="muted">${source.slice(input.length + 1)} Line ${line}:</span> ${message}</li>
        `)}</ul>
      </details>
    </div>
  `;
}
