// Pasting or uploading an order of play. Nothing is created until the organiser has seen how it was read.
import { useAction } from "../lib/action.js";
import { newKey } from "../lib/api.js";
import { html, submitting, useState, valued } from "../lib/ui.js";
import { counted } from "../lib/words.js";
import { Complaint } from "../parts/frame.js";
import { Sheet } from "../parts/sheet.js";
import { PreviewRows } from "./preview.js";
import { keepGrant, organise } from "./session.js";
import { didCreate } from "./undo.js";

/**
 * An order of play, the organiser's answers about it, and how the server then read it.
 * @typedef {object} Reading
 * @property {Blob} file
 * @property {string[]} names the sides that only look like a match's winner
 * @property {boolean} again whether to create the rows that are there already
 * @property {PreviewRow[]} [rows]
 * @property {string[]} [unread_columns]
 */

const example = `match,game,player1,player2,court,round,start
SF1,tennis,Lee,Roy,1,Semi-final,10:00
SF2,tennis,Kim,Ito,2,Semi-final,10:00
F,tennis,winner of SF1,winner of SF2,1,Final,12:00`;

// These outlast the sheet, so that closing it loses no text, and a lost reply imports nothing twice.
const draft = { text: "", key: newKey() };

/** @param {Reading} reading */
function queryOf({ names, again }) {
  return new URLSearchParams([...names.map((name) => ["name", name]), ["again", String(again)]]);
}

/** @param {{games: GameInfo[], onClose: () => void}} props */
export function Import({ games, onClose }) {
  const { busy, fault, run } = useAction();
  const [reading, setReading] = useState(/** @type {Reading | undefined} */ (undefined));
  const [created, setCreated] = useState(0);

  /** @param {Reading} asked */
  const preview = ({ file, names, again }) => run(async () => {
    const path = `/v1/matches/import/preview?${queryOf({ file, names, again })}`;
    setReading({ file, names, again, ...(await organise("POST", path, { file, key: draft.key })) });
  });

  /** @param {Reading} agreed */
  const create = (agreed) => run(async () => {
    /** @type {{matches: GrantedMatch[], existing?: string[]}} */
    const imported = await organise(
      "POST", `/v1/matches/import?${queryOf(agreed)}`, { file: agreed.file, key: draft.key },
    );
    const fresh = imported.matches.filter(({ id }) => !imported.existing?.includes(id));
    for (const match of fresh) keepGrant(match.id, match);
    didCreate(fresh);
    Object.assign(draft, { text: "", key: newKey() });
    setCreated(fresh.length);
  });

  /** @param {Event} event */
  async function upload(event) {
    const input = /** @type {HTMLInputElement} */ (event.currentTarget);
    // A copy is kept, so that what is created is what was shown even if the file is saved again meanwhile.
    const bytes = await input.files?.[0]?.arrayBuffer();
    if (bytes) await preview({ file: new Blob([bytes]), names: [], again: false });
    // Choosing the same file again, once it is mended, must count as a change.
    input.value = "";
  }

  if (created > 0) {
    return html`
      <${Sheet} title="Imported" onClose=${onClose}>
        <p class="notice good" role="status">${counted(created, "match is", "matches are")} in the order of play.</p>
        <p>Until play starts, Undo takes the import back.</p>
        <button class="primary" onClick=${onClose}>Done</button>
      <//>
    `;
  }
  if (reading) {
    const { rows = [], unread_columns: unread } = reading;
    const bad = rows.filter((row) => row.fault).length;
    const existing = rows.filter((row) => row.existing).length;
    const fresh = rows.length - existing;
    const isName = (/** @type {string} */ name) => preview({ ...reading, names: [...reading.names, name] });
    return html`
      <${Sheet} title="Is this right?" onClose=${onClose}>
        ${unread && html`<p class="notice wait">These columns were not read: ${unread.join(", ")}.</p>`}
        ${bad > 0 && html`<p class="notice bad">Mend ${counted(bad, "row")} first.</p>`}
        ${(existing > 0 || reading.again) && html`
          <label class="switch notice wait">
            ${existing > 0 && `${counted(existing, "row is", "rows are")} already there. `}Create repeated rows again
            <input type="checkbox" name="again" checked=${reading.again}
              onChange=${() => preview({ ...reading, again: !reading.again })} />
          </label>
        `}
        <${PreviewRows} rows=${rows} games=${games} onName=${isName} />
        <${Complaint} fault=${fault} />
        <div class="row">
          <button onClick=${() => setReading(undefined)}>Back</button>
          <button class="primary" disabled=${bad > 0 || fresh === 0} aria-disabled=${busy}
            onClick=${() => create(reading)}>
            Create ${counted(fresh, "match", "matches")}
          </button>
        </div>
      <//>
    `;
  }
  const paste = submitting(() => preview({ file: new Blob([draft.text]), names: [], again: false }));
  return html`
    <${Sheet} title="Import an order of play" onClose=${onClose}>
      <form class="stack" onSubmit=${paste}>
        <label>Paste rows from a spreadsheet, with their headings
          <textarea name="table" required rows="7" wrap="off" spellcheck=${false} placeholder=${example}
            value=${draft.text} onInput=${valued((text) => (draft.text = text))} />
        </label>
        <p class="muted">
          Only <b>game</b> is needed. A <b>rules</b> column takes a format's name. A side may be a pair, such as
          Lee / Kim, or a bye.
        </p>
        <${Complaint} fault=${fault} />
        <div class="row">
          <label class="button">
            Upload a file<input class="unseen" type="file" accept=".xlsx,.csv,.tsv,.txt" onChange=${upload} />
          </label>
          <button class="primary" aria-disabled=${busy}>Preview</button>
        </div>
      </form>
    <//>
  `;
}
