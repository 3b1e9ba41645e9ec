import { html } from "../lib/ui.js";
import { Icon } from "../parts/icon.js";

export function FullScreen() {
  const toggle = () => (document.fullscreenElement
    ? document.exitFullscreen()
    : document.documentElement.requestFullscreen());
  return document.fullscreenEnabled && html`
    <button class="quiet full-screen" aria-label="Full screen" onClick=${toggle}><${Icon} name="expand" /></button>
  `;
}
