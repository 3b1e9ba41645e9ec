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
import { deviceReady, useDevice, useWatching } from "./device.js";
import { History } from "./history.js";
import { asidesOf, isOwn, logOf } from "./logbook.js";
import { More } from "./more.js";
import { RacketMatch } from "./racket.js";
import { ask } from "./rules.js";
import { useSettings } from "./settings.js";
import { openMatch } from "./sync.js";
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
 * @property {Children} back leads to the court's match before
 */

/** The same event from two devices within this many milliseconds may be one rally. */
const echoTime = 5_000;

/** @param {{id: string, token: string | null, onward?: Children, back?: Children}} props */
export function Match({ id, token, onward, back }) {
  const [sync, setSync] = useState(/** @type {Sync | undefined} */ (undefined));
  const [failure, setFailure] = useState(/** @type {Error | undefined} */ (undefined));
  const permanent = failure instanceof Refusal && !failure.temporary;
  useEffect(() => {
    if (permanent) return;
    const open = () => deviceReady.then(() => openMatch(id, token)).then(setSync, setFailure);
    const timer = setTimeout(open, failure ? 2_000 : 0);
    return () => clearTimeout(timer);
  }, [failure]);

  if (sync) return html`<${OpenMatch} sync=${sync} onward=${onward} back=${back} />`;
  if (!failure) return html`<${Blank} title="Opening the match…" />`;
  return html`
    <${Blank} title="The match cannot be opened">
      <p role="alert">
        ${sentence(failure.message)} ${permanent ? "Ask the organiser for a new link." : "Trying again…"}
      </p>
    <//>
  `;
}

/** @param {{sync: Sync, onward: Children, back: Children}} props */
function OpenMatch({ sync, onward, back }) {
  useDevice();
  useWatching(sync);
  const settings = useSettings();
  const [sheet, setSheet] = useState("");
  const [echo, setEcho] = useState("");
  const [refused, setRefused] = useState(/** @type {{key?: string, fault?: Fault}} */ ({}));
  const { setup } = sync.book;
  const log = logOf(sync.book);
  // A key is never used twice, so the last one stands for the whole log.
  const key = log.at(-1)?.key;
  const match = useMemo(() => ({ ...setup, ...ask(setup, log) }), [key, JSON.stringify(setup)]);
  const disputed = Boolean(sync.dispute);
  useLayoutEffect(() => setSheet((shown) => (disputed ? "conflict" : shown.replace("conflict", ""))), [disputed]);
  const aside = asidesOf(sync.book).find(({ id }) => sheet === `aside ${id}`);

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

  /** @param {Entry[]} played a whole line, to stand in place of the present one */
  function replaceLine(played) {
    sync.choose({ setup, log: played });
    open("");
  }

  /** @param {string} event */
  function enter(event, twice = false) {
    const present = logOf(sync.book);
    const last = present.at(-1);
    const justHeard = Date.now() - (sync.otherDevice?.at ?? 0) < echoTime;
    const { fault, kept = "" } = ask(sync.book.setup, present, { next: event });
    if (fault) {
      setRefused({ key: last?.key, fault });
    } else if (!twice && last?.event === kept && !isOwn(last) && justHeard) {
      setEcho(kept);
      open("echo");
    } else {
      record(kept);
    }
    return !fault;
  }

  if (!match.racket && !match.board) {
    return html`
      <${Blank} title="This page cannot score the match">
        <p>${sentence(match.fault?.message ?? "")} Reload it while the server is in reach.</p>
      <//>
    `;
  }
  /** @type {Scoring} */
  const scoring = {
    match, sync, settings, sheet, open, enter, back,
    // The way back is in sight until play begins. After that it is under More.
    onward: onward || (!match.latest && back),
    // A refusal is about one position, and goes when that does.
    fault: match.fault ?? (refused.key === key ? refused.fault : undefined),
    mirror: () => sync.change(({ mirrored }) => ({ mirrored: !mirrored })),
    top: html`<${TopBar} setup=${setup}><${SyncStatus} sync=${sync} /><//>`,
    notices: html`<${SyncNotices} sync=${sync} open=${open} />`,
    tools: html`<${Tools} canUndo=${match.undoes > 0} onUndo=${() => enter("undo")} onOpen=${open} />`,
  };
  const close = () => open("");
  return html`
    <${match.racket ? RacketMatch : BoardGame} ...${scoring} />
    ${sheet === "history" && html`
      <${History} match=${match} log=${log} onCorrect=${record} onReplace=${replaceLine} onClose=${close} />
    `}
    ${sheet === "more" && html`<${More} ...${scoring} />`}
    ${sheet === "conflict" && html`<${Conflict} sync=${sync} onClose=${close} />`}
    ${aside && html`<${Conflict} sync=${sync} aside=${aside} onClose=${close} />`}
    ${sheet === "echo" && html`
      <${Sheet} title="Count it twice?" onClose=${close}>
        <p>Another device has just entered the same: <b>${echo === "undo" ? "Undo" : undoText(match)}</b>.</p>
        <div class="row">
          <button class="primary" onClick=${close}>No, once</button>
          <button onClick=${() => enter(echo, true)}>Yes, twice</button>
        </div>
      <//>
    `}
  `;
}
