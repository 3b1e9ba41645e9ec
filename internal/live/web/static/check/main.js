// Checks records that are pasted or dropped, as `referee check` does. Nothing is stored.
import { Refusal } from "../lib/api.js";
import { useGames } from "../lib/games.js";
import { classes, html, show, submitting, useRef, useState, useWindowEvent } from "../lib/ui.js";
import { Masthead } from "../parts/frame.js";
import { Refused, send, useLatest } from "./asking.js";
import { chosenOptions, Options } from "./options.js";
import { Report } from "./report.js";

/** @typedef {{checked: Checked, report: CheckReport}} Checking */

/** The server's limit. It would hang up on a larger upload before a browser read its reason. */
const largestFile = 8 << 20;

const example = `[Event "Club night"]
[White "Ada Lindqvist"]
[Black "Omar Haddad"]
[Result "*"]

1. e4 e5 2. Nf3 Nc6 3. Bb5 d6 4. d4 Nxd4 *
`;

/**
 * A file goes as its bytes, since the server knows its encodings and compressions.
 * @param {File | string} source
 * @returns {Promise<Checked>}
 */
async function read(source) {
  const [name, blob] = typeof source === "string" ? ["", new Blob([source])] : [source.name, source];
  if (blob.size > largestFile) {
    throw new Refusal(413, {
      code: "too-large", message: "this page checks up to 8 MiB: use the referee command for more",
    });
  }
  const options = chosenOptions();
  // Pasted text is Unicode already.
  if (!name) delete options.encoding;
  try {
    return { name, body: new Blob([await blob.arrayBuffer()]), options: { ...options, output: "json" } };
  } catch {
    // A browser will not read a file that has changed since it was chosen.
    throw new Refusal(400, {
      code: "unreadable", message: `the file ${name} has changed or moved since it was chosen, or is a folder`,
    });
  }
}

function Check() {
  const games = useGames();
  const [{ busy, answer, fault }, ask] = /** @type {ReturnType<typeof useLatest<Checking>>} */ (useLatest());
  const chooser = useRef(/** @type {HTMLInputElement | null} */ (null));
  const [text, setText] = useState("");
  const [file, setFile] = useState(/** @type {File | undefined} */ (undefined));
  const [dragging, setDragging] = useState(false);

  /** @param {File | string} source */
  function check(source) {
    const pasted = typeof source === "string";
    setFile(pasted ? undefined : source);
    setText(pasted ? source : "");
    ask(async (signal) => {
      const checked = await read(source);
      return { checked, report: await send("check", checked, signal) };
    });
  }

  /** @param {FileList | null | undefined} files */
  function take(files) {
    if (files && files.length > 1) ask(() => Promise.reject(new Refusal(400, {
      code: "bad-request", message: "drop one file at a time",
    })));
    else if (files?.length) check(files[0]);
  }

  useWindowEvent("dragover", (event) => {
    if (!event.dataTransfer?.types.includes("Files")) return;
    event.preventDefault();
    setDragging(true);
  });
  useWindowEvent("dragleave", () => setDragging(false));
  useWindowEvent("drop", (event) => {
    setDragging(false);
    if (event.dataTransfer?.files.length) event.preventDefault();
    take(event.dataTransfer?.files);
  });

  /** @param {Event & {currentTarget: HTMLInputElement}} event */
  function chooseFile({ currentTarget: input }) {
    take(input.files);
    // Otherwise the same file, once mended, could not be chosen again.
    input.value = "";
  }

  /** @param {Event & {currentTarget: HTMLTextAreaElement}} event */
  function type({ currentTarget: area }) {
    setText(area.value);
    setFile(undefined);
  }

  return html`
    <${Masthead} />
    <main class="checker">
      <form class=${classes({ panel: true, stack: true, dragging })} onSubmit=${submitting(() => check(file ?? text))}>
        <h1>Check records</h1>
        <label>Paste games, rally logs or boards, or drop a file here
          <textarea name="text" rows="6" required=${!file} spellcheck=${false} value=${text} onInput=${type}
            placeholder=${file
              ? `Using ${file.name}`
              : "PGN, CSV, JSON or plain moves. A file may also be a spreadsheet or an archive."} />
        </label>
        <div class="row">
          <label class="button">
            Choose a file<input class="unseen" type="file" ref=${chooser} onChange=${chooseFile} />
          </label>
          <button type="button" id="example" onClick=${() => check(example)}>Try an example</button>
        </div>
        <${Options} games=${games} />
        <button class="primary">${busy ? "Checking…" : "Check"}</button>
      </form>
      <section class="results" aria-label="Results">
        ${fault && html`
          <${Refused} fault=${fault}>${fault.code === "unreadable" && html`
            <button onClick=${() => chooser.current?.click()}>Choose it again</button>
          `}<//>
        `}
        ${answer && html`<${Report} ...${answer} games=${games} current=${() => read(file ?? text)} />`}
        ${!answer && !fault && html`
          <p class="empty">
            ${busy
              ? `Checking ${file?.name ?? "the text"}…`
              : "Each fault appears here, on its board or scoreboard. Nothing is stored."}
          </p>
        `}
      </section>
    </main>
  `;
}

show(html`<${Check} />`);
