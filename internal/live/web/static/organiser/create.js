// The form for a new match.
import { useAction } from "../lib/action.js";
import { newKey, Refusal } from "../lib/api.js";
import { recall, remember } from "../lib/storage.js";
import { html, submitting, useState, valued } from "../lib/ui.js";
import { capital, gameTitle } from "../lib/words.js";
import { Complaint } from "../parts/frame.js";
import { FormatFields, presetOf, rulesOf } from "./format.js";
import { keepGrant, organise } from "./session.js";
import { didCreate } from "./undo.js";

/** @import { Format } from "./format.js" */

/** @type {Format} */
const usualFormat = { preset: "", code: "", handicap: ["", ""] };

/** What the form says for each family. */
const wording = {
  racket: { group: "Racket sports", place: "Court", start: "Starting score", from: "6-4 2-1" },
  chess: { group: "Chess", place: "Board", start: "Starting position (FEN)", from: "" },
  grid: { group: "Grid games", place: "Board", start: "Starting board", from: "X../.O./..." },
};

/** @param {{games: GameInfo[], onCreated: (match: MatchState) => void}} props */
export function NewMatch({ games, onCreated }) {
  const { busy, fault, run } = useAction();
  // A club plays the same thing all day.
  const [gameName, setGameName] = useState(() => /** @type {string} */ (recall("choice")?.game ?? "tennis"));
  const [format, setFormat] = useState(() => /** @type {Format} */ ({
    ...usualFormat, preset: recall("choice")?.format ?? "",
  }));
  // The key lasts until a reply comes, so pressing again makes no second match.
  const [key, setKey] = useState(newKey);
  const game = games.find(({ name }) => name === gameName) ?? games.at(0);
  if (!game) return html`<section class="panel new-match"><h2>New match</h2></section>`;

  const words = wording[game.family];
  const preset = presetOf(game, format);
  const partners = preset?.doubles ? [0, 1] : [0];
  const sideTitle = (/** @type {string} */ side) => (game.family === "racket"
    ? `${preset?.doubles ? "Pair" : "Player"} ${side}`
    : capital(side));

  /** @param {string} name */
  function choose(name) {
    setGameName(name);
    setFormat(usualFormat);
  }

  const create = submitting((field, form) => run(async () => {
    const players = [0, 1].map(
      (side) => partners.map((partner) => field(`player-${side}-${partner}`).trim()).filter(Boolean).join(" / "),
    );
    if (![...players, field("court").trim()].some(Boolean)) {
      throw new Refusal(400, { code: "bad-request", message: `name the players, or the ${words.place.toLowerCase()}` });
    }
    const json = { game: game.name, rules: rulesOf(game, format), from: field("from"), court: field("court"), players };
    const match = await organise("POST", "/v1/matches", { json, key });
    keepGrant(match.id, match);
    didCreate([match]);
    remember("choice", { game: game.name, format: format.preset });
    for (const input of form.querySelectorAll("input")) if (input.name !== "rules") input.value = "";
    setFormat({ ...format, handicap: usualFormat.handicap });
    setKey(newKey());
    onCreated(match);
  }));

  return html`
    <form class="panel new-match stack" autocomplete="off" onSubmit=${create}>
      <h2>New match</h2>
      <label>Game
        <select name="game" value=${game.name} onChange=${valued(choose)}>
          ${Object.entries(wording).map(([family, { group }]) => html`
            <optgroup label=${group}>${games.filter((each) => each.family === family).map(({ name }) => html`
              <option value=${name}>${gameTitle(name)}</option>
            `)}</optgroup>
          `)}
        </select>
      </label>
      <${FormatFields} game=${game} format=${format} onChange=${setFormat} />
      ${game.sides.map((side, index) => html`
        <fieldset class="side-${index}">
          <legend>${sideTitle(side)}</legend>
          ${partners.map((partner) => html`
            <input name="player-${index}-${partner}"
              aria-label=${preset?.doubles ? `Pair ${side}, player ${partner + 1}` : sideTitle(side)}
                placeholder="Name" />
          `)}
        </fieldset>
      `)}
      <label>${words.place}<input name="court" placeholder="A number or a name" /></label>
      <details key=${game.family}>
        <summary>Start part-way through</summary>
        <label>${words.start}<input name="from" placeholder=${words.from} spellcheck=${false} /></label>
      </details>
      <${Complaint} fault=${fault} />
      <button class="primary" aria-disabled=${busy}>Create match</button>
    </form>
  `;
}
