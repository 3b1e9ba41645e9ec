import { html, useLayoutEffect, useRef } from "../lib/ui.js";
import { Icon } from "./icon.js";

/**
 * A modal dialog, which on a phone rises from the bottom, near the thumb. It is
 * open for as long as it is rendered. The browser keeps the focus inside it.
 * @param {{title: string, onClose: () => void, children: Children}} props
 */
export function Sheet({ title, onClose, children }) {
  const dialog = useRef(/** @type {HTMLDialogElement | null} */ (null));
  const heading = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    const element = dialog.current;
    element?.showModal();
    return () => element?.close();
  }, []);
  // A new title is a new page of the sheet, which a screen reader should start at its top.
  useLayoutEffect(() => heading.current?.focus(), [title]);

  // It closes at the end of a tap outside, so that no part of the tap reaches a button below.
  const pressedOutside = useRef(false);
  const press = (/** @type {PointerEvent} */ event) => (pressedOutside.current = event.target === dialog.current);
  // A stray tap must not discard what has been typed or pasted.
  const typedIn = useRef(false);
  const type = (/** @type {Event} */ event) => {
    typedIn.current ||= /** @type {Element} */ (event.target).matches("textarea, input:not([type]), [type=file]");
  };
  const release = (/** @type {MouseEvent} */ event) => {
    if (pressedOutside.current && event.target === dialog.current && !typedIn.current) onClose();
  };
  // A phone's Back button can close it with no cancel event.
  const closed = () => dialog.current?.isConnected && onClose();
  return html`
    <dialog class="sheet" ref=${dialog} aria-label=${title} onCancel=${onClose} onClose=${closed}
      onPointerDown=${press} onClick=${release} onInput=${type}>
      <header>
        <h2 tabindex="-1" ref=${heading}>${title}</h2>
        <button class="quiet" aria-label="Close" onClick=${onClose}><${Icon} name="close" /></button>
      </header>
      <div class="sheet-body" key=${title}>${children}</div>
    </dialog>
  `;
}
