// The options of a check. Each has the name of the command's flag, and messages that name a flag lead to it.
import { html, useState } from "../lib/ui.js";
import { gameTitle, sentence } from "../lib/words.js";

/** @typedef {{label: string, hint?: string, kind?: "switch" | "menu"}} Option */

/** @type {Record<string, Option>} */
const common = {
  game: { label: "Game", kind: "menu" },
  suggest: { label: "Suggest repairs", kind: "switch" },
  deep: { label: "Find dead positions", kind: "switch" },
};

/** @type {Record<string, Option>} */
const reading = {
  rules: { label: "Rules", hint: "As the file says" },
  from: { label: "Start from", hint: "A position or score" },
  letters: { label: "Piece letters", kind: "menu" },
  encoding: { label: "Character set", hint: "Unicode or Western" },
  "play-column": { label: "Moves column", hint: "play, moves or pgn" },
  strict: { label: "Report irregular spellings", kind: "switch" },
  "null-moves": { label: "Allow null moves", kind: "switch" },
};

/** @type {Record<string, Option>} */
const columns = {
  "winner-column": { label: "Rally winner column" },
  "match-column": { label: "Match columns", hint: "date, court" },
  "score-columns": { label: "Points columns", hint: "a, b" },
  "games-columns": { label: "Games columns", hint: "a, b" },
  "sets-columns": { label: "Sets won columns", hint: "a, b" },
  "server-column": { label: "Server column" },
  "set-column": { label: "Set number column" },
  "order-column": { label: "Rally number column" },
  "skip-rows": { label: "Rows to skip", hint: "timeout=Y" },
  "result-column": { label: "Match result column" },
  "score-before": { label: "Scores are before the rally", kind: "switch" },
  "server-first": { label: "Server’s points come first", kind: "switch" },
};

const options = { ...common, ...reading, ...columns };

const languages = "cs da nl et fi fr de hu is it no pl pt ro ru es sv".split(" ");
const languageNames = new Intl.DisplayNames("en", { type: "language" });

const encodings = {
  "windows-1250": "Central European", "windows-1251": "Cyrillic",
  "koi8-r": "Cyrillic", "windows-1253": "Greek", "windows-1254": "Turkish",
  "windows-1257": "Baltic", shift_jis: "Japanese", gbk: "Chinese", big5: "Chinese", "euc-kr": "Korean",
};

/** @param {string} name */
function fieldOf(name) {
  return /** @type {HTMLInputElement | HTMLSelectElement | null} */ (document.getElementById(`option-${name}`));
}

/** Returns the options that are set. */
export function chosenOptions() {
  return Object.fromEntries(Object.entries(options).flatMap(([name, { kind }]) => {
    const field = /** @type {HTMLInputElement} */ (fieldOf(name));
    const value = kind === "switch" ? field.checked && "true" : field.value.trim();
    return value ? [[name, name in columns ? value.replace(/\s*,\s*/g, ",") : value]] : [];
  }));
}

/** @param {{games: GameInfo[]}} props */
export function Options({ games }) {
  const [chosen, setChosen] = useState(/** @type {Record<string, string>} */ ({}));
  /** @type {Record<string, string[][]>} */
  const menus = {
    game: [["", "As the file says"], ...games.map(({ name }) => [name, gameTitle(name)])],
    letters: [["", "English"], ...languages.map((code) => [code, languageNames.of(code) ?? code])],
  };
  const fields = (/** @type {Record<string, Option>} */ group) => html`
    <div class="fields">${Object.keys(group).map((name) => html`<${Field} name=${name} menu=${menus[name]} />`)}</div>
  `;
  // A folded group says that it has options set, since they hold for the next file too.
  const summary = (/** @type {string} */ title, /** @type {Record<string, Option>} */ group) => {
    const set = Object.keys(group).filter((name) => name in chosen).length;
    return html`<summary>${title} ${set > 0 && html`<b class="badge">${set} in use</b>`}</summary>`;
  };

  function clearColumns() {
    for (const name of Object.keys(columns)) Object.assign(fieldOf(name) ?? {}, options[name].kind
      ? { checked: false }
      : { value: "" });
    setChosen(chosenOptions());
  }

  return html`
    <div class="options" onChange=${() => setChosen(chosenOptions())}>
      ${fields(common)}
      <details>${summary("Rules, language and spelling", reading)}${fields(reading)}</details>
      <details>
        ${summary("A table with its own columns", columns)}
        <p class="muted">Choose the game, and give the names in the header.
          With a rally on each row, only the winner’s column is needed; with a match on each, only the result’s.</p>
        ${fields(columns)}
        <button type="button" onClick=${clearColumns}>Clear the columns</button>
      </details>
      <datalist id="encodings">
        ${Object.entries(encodings).map(([name, script]) => html`<option value=${name}>${script}</option>`)}
      </datalist>
    </div>
  `;
}

/** @param {{name: string, menu?: string[][]}} props */
function Field({ name, menu }) {
  const { label, hint, kind } = options[name];
  const id = `option-${name}`;
  if (kind === "switch") {
    return html`
      <label class="switch">
        ${label}<input id=${id} name=${name} type="checkbox" defaultChecked=${name === "suggest"} />
      </label>
    `;
  }
  if (menu) {
    return html`<label>${label}<select id=${id} name=${name}>${menu.map(([value, title]) => html`
      <option value=${value}>${title}</option>
    `)}</select></label>`;
  }
  return html`
    <label>${label}<input id=${id} name=${name} placeholder=${hint}
      list=${name === "encoding" ? "encodings" : undefined} spellcheck=${false} autocapitalize="none" /></label>
  `;
}

/**
 * Shows a message with a link for each flag that it names, or for each value that it offers for a menu.
 * @param {{text: string}} props
 */
export function Message({ text }) {
  return sentence(text).split(/((?<=^|[ (])--[a-z-]+(?: [a-z0-9-]+)?(?: or [a-z]{2}\b)*)/).map((part, index) => {
    const [flag, ...words] = part.split(" ");
    const name = flag.slice(2);
    if (index % 2 === 0 || !Object.hasOwn(options, name)) return part;
    const field = fieldOf(name);
    const menu = field instanceof HTMLSelectElement ? [...field.options] : [];
    const link = (/** @type {string} */ label, /** @type {() => void} */ follow) => html`
      <a class="option" href="#option-${name}"
        onClick=${(/** @type {Event} */ click) => { click.preventDefault(); follow(); }}>${label}</a>
    `;
    return [
      !menu.some(({ value }) => value === words[0]) && link(options[name].label, () => reveal(name)),
      words.map((word, place) => {
        const offered = menu.find(({ value }) => value === word);
        return [(place > 0 || !offered) && " ", offered ? link(offered.text, () => checkWith(name, word)) : word];
      }),
    ];
  });
}

/** @param {string} name */
function reveal(name) {
  const field = fieldOf(name);
  field?.closest("details")?.setAttribute("open", "");
  field?.scrollIntoView({ block: "center" });
  field?.focus();
}

/**
 * @param {string} name
 * @param {string} value
 */
function checkWith(name, value) {
  const field = fieldOf(name);
  if (!field) return;
  field.value = value;
  field.dispatchEvent(new Event("change", { bubbles: true }));
  field.form?.requestSubmit();
}
