// The umpire's own choices, which stay on the device.
import { recall, remember } from "../lib/storage.js";
import { html, useLayoutEffect, useState } from "../lib/ui.js";

const usual = { dark: false, followEnds: true, shortcuts: true };

const titles = {
  dark: "Dark display",
  followEnds: "Buttons change ends with the players",
  shortcuts: "Keyboard shortcuts",
};

/** @typedef {ReturnType<typeof useSettings>} Settings */

export function useSettings() {
  const [chosen, setChosen] = useState(() => /** @type {typeof usual} */ ({ ...usual, ...recall("settings") }));
  useLayoutEffect(() => {
    document.documentElement.dataset.theme = chosen.dark ? "dark" : "light";
  }, [chosen.dark]);

  /** @param {keyof typeof usual} name */
  function toggle(name) {
    const next = { ...chosen, [name]: !chosen[name] };
    remember("settings", next);
    setChosen(next);
  }
  return { ...chosen, toggle };
}

/** @param {{settings: Settings, names: (keyof typeof usual)[]}} props */
export function Switches({ settings, names }) {
  return names.map((name) => html`
    <${Switch} title=${titles[name]} on=${settings[name]} onToggle=${() => settings.toggle(name)} />
  `);
}

/** @param {{title: string, on?: boolean, onToggle: () => void}} props */
export function Switch({ title, on, onToggle }) {
  return html`<label class="switch">${title}<input type="checkbox" checked=${on} onChange=${onToggle} /></label>`;
}
