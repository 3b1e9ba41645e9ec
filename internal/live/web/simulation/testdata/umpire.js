// What an umpire can see and do, as the page's components do it.
/* global host */
import { keysMade, outside } from "./browser.js";
import { logOf } from "./umpire/logbook.js";
import { ask, lineOf } from "./umpire/rules.js";
import { SyncStatus } from "./umpire/syncstatus.js";

const pick = (items) => items[host.random() % items.length];
const keysOf = (log) => log.map(({ key }) => key);

/** Gives the Go side its functions. The argument has what differs from one release to another. */
export function actAsUmpire({ open, watch, decisions, copy }) {
  let sync;
  const playOf = (log) => lineOf(sync.book.setup, log).map(({ event }) => event).join(" ");

  function chooseEvent(kind) {
    const { board, line } = ask(sync.book.setup, logOf(sync.book), { narrate: kind === "correction" });
    const play = board ? pick([...board.legal, "resign:white"]) : pick(["A", "A", "A", "B", "B", "let"]);
    const seq = pick(line ?? [])?.seq;
    const corrections = [`correct:${seq}:${play}`, `insert:${seq}:${play}`, `remove:${seq}`];
    return { play, undo: "undo", correction: pick(corrections) }[kind];
  }

  Object.assign(globalThis, outside, {
    async open(id, token, byCourt) {
      const opened = await open(id, token, byCourt).catch(() => undefined);
      if (!opened) return;
      globalThis.endEffect?.();
      sync = opened;
      watch(sync);
    },
    shown: () => sync?.id ?? "",
    label: () => (sync ? SyncStatus({ sync })[2] : ""),
    tap(kind) {
      const { setup } = sync.book;
      const { kept } = ask(setup, logOf(sync.book), { next: chooseEvent(kind) });
      if (!kept) return "";
      keysMade.length = 0;
      sync.add(kept);
      return JSON.stringify({ what: kept, setup, entered: [JSON.parse(host.getItem("referee.device")) + keysMade[0]] });
    },
    /** Takes one of the choices that the page offers. If only a pressing one is wanted, nothing is brought back. */
    decide(pressing) {
      const decision = pick(decisions(sync).filter((each) => !pressing || each.pressing));
      if (!decision) return "";
      const wanted = decision.log && playOf(decision.log);
      if (decision.take() === false) return "";
      const { setup, queue } = sync.book;
      const entered = keysOf(queue);
      const stands = decision.log && playOf(logOf(sync.book)) === wanted;
      return JSON.stringify({ what: decision.name, setup, entered, reentered: stands ? keysOf(decision.log) : [] });
    },
    copy() {
      const { verdict } = ask(sync.book.setup, logOf(sync.book));
      return JSON.stringify({ verdict, files: copy(sync) });
    },
  });
}
