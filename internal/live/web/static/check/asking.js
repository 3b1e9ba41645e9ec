// Asking the server about a file.
import { refusalOf, request } from "../lib/api.js";
import { html, useLayoutEffect, useRef, useState } from "../lib/ui.js";
import { Message } from "./options.js";

/**
 * @param {"check" | "mend"} route
 * @param {Checked} checked
 * @param {AbortSignal} signal
 */
export function send(route, { name, body, options }, signal) {
  signal.throwIfAborted();
  return request(
    "POST", `/v1/${route}?${new URLSearchParams({ name, ...options })}`, { file: body, timeout: 60_000, signal },
  );
}

/**
 * Keeps what comes of the latest work alone. New work gives up any that is under way.
 * @template Answer
 * @returns {[{busy?: boolean, answer?: Answer, fault?: Fault}, (work: (signal: AbortSignal) => Promise<Answer>) =>
 * Promise<void>]}
 */
export function useLatest() {
  const [state, setState] = useState({});
  const latest = useRef(new AbortController());
  useLayoutEffect(() => () => latest.current.abort(), []);
  return [state, async (work) => {
    latest.current.abort();
    latest.current = new AbortController();
    const { signal } = latest.current;
    setState({ busy: true });
    try {
      const answer = await work(signal);
      if (!signal.aborted) setState({ answer });
    } catch (error) {
      if (!signal.aborted) setState({ fault: refusalOf(error).fault });
    }
  }];
}

/**
 * Shows a refusal, and brings it into view: on a phone it lies below the form.
 * @param {{fault: Fault, children?: Children}} props
 */
export function Refused({ fault, children }) {
  const notice = useRef(/** @type {HTMLElement | null} */ (null));
  useLayoutEffect(() => {
    notice.current?.scrollIntoView({ block: "nearest" });
  }, [fault]);
  return html`<p class="notice bad" role="alert" ref=${notice}><${Message} text=${fault.message} /> ${children}</p>`;
}
