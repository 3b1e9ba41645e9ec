// Scoring a match of any game. The page shows the rules' replay of the device's
// own log, so it answers a tap at once, with a network or without.
import { Refusal } from "../lib/api.js";
import { html, useEffect, useLayoutEffect, useMemo, useState } from "../lib/ui.js";
import { sentence } from "../lib/words.js";
import { Blank } from "../parts/frame.js";
import { Sheet } from "../parts/sheet.js";
import { Tools, TopBar } from "./bars.js";
import { BoardGame } from "./boardgame.js";
import { Conflict } from "./conflict.js";
import { openMatch, useDevice } from "./device.js";
import { History } from "./history.js";
import { isOwn, logOf } from "./logbook.js";
import { More } from "./more.js";
import { RacketMatch } from "./racket.js";
import { ask } from "./rules.js";
import { useSettings } from "./settings.js";
import { SyncNotices, SyncStatus } from "./syncstatus.js";
import { undoText } from "./titles.js";

/** @import { Settings } from "./settings.js" */
/** @import { Sync } from "./sync.js" */

/**
 * What a family's own part of the page is given.
 * @typedef {object} Scoring
 * @property {Scored} match
 * @property {Sync} sync
 * @property {Settings} settings
 * @property {string} sheet the one that is open, if any
 * @property {(sheet: string) => void} open
 * @property {(event: string) => boolean} enter reports whether the rules accept the event
 * @property {Fault} [fault] why they refused the last one
 * @property {() => void} mirror swaps the sides on the screen
 * @property {Children} top
 * @property {Children} notices
 * @property {Children} tools
 * @property {Children} onward leads to the court's next match, when it is time
 */

/** The same event from two devices within this many milliseconds may be one rally. */
const echoTime = 5_000;

/** @param {{id: string, token: string | null, children?: Children}} props */
export function Match({ id, token, children }) {
  const [sync, setSync] = useState(/** @type {Sync | undefined} */ (undefined));
  const [failure, setFailure] = useState(/** @type {Error | undefined} */ (undefined));
  const permanent = failure instanceof Refusal && !failure.temporary;
  useEffect(() => {
    if (permanent) return;
    const timer = setTimeout(() => openMatch(id, token).then(setSync, setFailure), failure ? 2_000 : 0);
    return () => clearTimeout(timer);
  }, [failure]);

  if (sync) return html`<${OpenMatch} sync=${sync} onward=${children} />`;
  if (!failure) return html`<${Blank} title="Opening the match…" />`;
  return html`
    <${Blank} title="The match cannot be opened">
      <p role="alert">${sentence(failure.message)} ${permanent ? "Ask the organiser for a new link." : "Trying again…"}</p>
    <//>
  `;
}

/** @param {{sync: Sync, onward: Children}} props */
function OpenMatch({ sync, onward }) {
  useDevice();
  useLayoutEffect(() => sync.watch(), []);
  const settings = useSettings();
  const [sheet, setSheet] = useState("");
  const [echo, setEcho] = useState("");
  const [refused, setRefused] = useState(/** @type {{key?: string, fault?: Fault}} */ ({}));
  const { setup } = sync.book;
  const log = logOf(sync.book);
  // A key is never used twice, so the last one stands for the whole log.
  const key = log.at(-1)?.key;
  const match = useMemo(() => ({ ...setup, ...ask(setup, log) }), [key, JSON.stringify(setup)]);
  useLayoutEffect(() => setSheet((shown) => (sync.conflicting ? "conflict" : shown === "conflict" ? "" : shown)), [Boolean(sync.conflicting)]);

  /** @param {string} name */
  function open(name) {
    setRefused({});
    setSheet(name);
  }

  /** @param {string} event as a log keeps it */
  function record(event) {
    sync.add(event);
    open("");
    if (navigator.userActivation?.hasBeenActive) navigator.vibrate?.(20);
  }

  /** @param {string} event */
  function enter(event, twice = false) {
    const present = logOf(sync.book);
    const last = present.at(-1);
    const { fault, kept = "" } = ask(sync.book.setup, present, { next: event });
    if (fault) {
      setRefused({ key: last?.key, fault });
    } else if (!twice && last?.event === kept && !isOwn(last) && Date.now() - (sync.otherDevice?.at ?? 0) < echoTime) {
      setEcho(kept);
      open("echo");
    } else {
      record(kept);
    }
    return !fault;
  }

  if (!match.racket && !match.board) {
    return html`<${Blank} title="This page cannot score the match"><p>${sentence(match.fault?.message ?? "")} Reload it while the server is in reach.</p><//>`;
  }
  /** @type {Scoring} */
  const scoring = {
    match, sync, settings, sheet, open, enter, onward,
    // A refusal is about one position, and goes when that does.
    fault: match.fault ?? (refused.key === key ? refused.fault : undefined),
    mirror: () => sync.change(({ mirrored }) => ({ mirrored: !mirrored })),
    top: html`<${TopBar} setup=${setup}><${SyncStatus} sync=${sync} /><//>`,
    notices: html`<${SyncNotices} sync=${sync} onCompare=${() => open("conflict")} />`,
    tools: html`<${Tools} canUndo=${match.undoes > 0} onUndo=${() => enter("undo")} onOpen=${open} />`,
  };
  const close = () => open("");
  return html`
    <${match.racket ? RacketMatch : BoardGame} ...${scoring} />
    ${sheet === "history" && html`<${History} match=${match} log=${log} onCorrect=${record} onClose=${close} />`}
    ${sheet === "more" && html`<${More} ...${scoring} />`}
    ${sheet === "conflict" && html`<${Conflict} sync=${sync} onClose=${close} />`}
    ${sheet === "echo" && html`
      <${Sheet} title="Count it twice?" onClose=${close}>
        <p>Another device has just entered the same: <b>${echo === "undo" ? "Undo" : undoText(match)}</b>.</p>
        <div class="row"><button class="primary" onClick=${close}>No, once</button><button onClick=${() => enter(echo, true)}>Yes, twice</button></div>
      <//>
    `}
  `;
}
