import { html, useRef, useState } from "../lib/ui.js";

/**
 * A link to copy or to open.
 * @param {{title: string, url: string}} props
 */
export function Address({ title, url }) {
  const field = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [copied, setCopied] = useState("");

  async function copy() {
    field.current?.select();
    // Plain HTTP has no navigator.clipboard.
    const done = await (navigator.clipboard?.writeText(url).then(() => true, () => false)
      ?? document.execCommand("copy"));
    if (done) setCopied(url);
  }

  return html`
    <fieldset class="address">
      <legend>${title}</legend>
      <input ref=${field} readonly value=${url} aria-label=${title} />
      <button aria-live="polite" onClick=${copy}>${copied === url ? "Copied" : "Copy"}</button>
      <a class="button" href=${url} target="_blank">Open</a>
    </fieldset>
  `;
}
