// Choosing a match's format.
import { html, valued } from "../lib/ui.js";
import { capital } from "../lib/words.js";

/** @typedef {{preset: string, code: string, handicap: string[]}} Format a preset's name, or "own" for the code */

const own = "own";

/**
 * @param {GameInfo} game
 * @param {Format} format
 */
export function presetOf(game, format) {
  return format.preset === own
    ? undefined
    : (game.presets.find(({ name }) => name === format.preset) ?? game.presets.at(0));
}

/**
 * @param {GameInfo} game
 * @param {Format} format
 */
export function rulesOf(game, format) {
  const starts = format.handicap.map((start) => start.trim().replace(/^\+/, "") || "0").join("/");
  return (presetOf(game, format)?.rules ?? format.code) + (starts === "0/0" ? "" : `+handicap=${starts}`);
}

/**
 * @param {GameInfo} game
 * @param {string} rules as a match has them
 * @returns {Format}
 */
export function formatOf(game, rules) {
  const [setting = "", first = "", second = ""] = /\+handicap=([^/]*)\/([^+]*)/.exec(rules) ?? [];
  const code = rules.replace(setting, "");
  const named = (/** @type {string} */ text) => game.presets.find((preset) => preset.rules === text)?.name;
  return { preset: named(code) ?? named(code.replace("+doubles", "")) ?? own, code, handicap: [first, second] };
}

/**
 * A preset is known by its name where that tells it from others with the same rules.
 * @param {GameInfo["presets"][number]} preset
 * @param {GameInfo} game
 */
function presetTitle({ name, summary }, game) {
  return game.family !== "racket" || name.startsWith(game.name) || name.startsWith("best-of")
    ? capital(summary)
    : `${capital(name.replaceAll("-", " "))}: ${summary}`;
}

/** @param {{game: GameInfo, format: Format, onChange: (format: Format) => void}} props */
export function FormatFields({ game, format, onChange }) {
  if (game.presets.length === 0) return null;
  const setStart = (/** @type {number} */ side) => valued((start) => onChange({
    ...format, handicap: format.handicap.map((old, each) => (each === side ? start : old)),
  }));
  return html`
    <label>Format
      <select name="format" key=${game.name} value=${presetOf(game, format)?.name ?? own}
        onChange=${valued((preset) => onChange({ ...format, preset }))}>
        ${game.presets.map((each) => html`<option value=${each.name}>${presetTitle(each, game)}</option>`)}
        <option value=${own}>Other…</option>
      </select>
    </label>
    ${format.preset === own && html`
      <label>Rules<input name="rules" required placeholder=${game.presets[0].rules} spellcheck=${false}
        value=${format.code} onInput=${valued((code) => onChange({ ...format, code }))} /></label>
    `}
    ${game.family === "racket" && html`
      <details open=${format.handicap.some(Boolean) || undefined}>
        <summary>Handicap</summary>
        <div class="halves">
          ${game.sides.map((side, index) => html`
            <label>${side} starts games at<input name="handicap-${index}" placeholder="0"
              value=${format.handicap[index]} onInput=${setStart(index)} /></label>
          `)}
        </div>
        <p class="muted">A score such as 4 or -3; in tennis and padel, 15 or -30.</p>
      </details>
    `}
  `;
}
