// The umpire's page of release 6d791ca, whose scripts the test takes from Git.
import { actAsUmpire } from "./umpire.js";
import { openMatch, sendEverything } from "./umpire/device.js";
import { logOf } from "./umpire/logbook.js";

sendEverything();
actAsUmpire({
  open: openMatch,
  watch: (sync) => (globalThis.endEffect = sync.watch()),
  decisions(sync) {
    const { book, conflicting } = sync;
    const choice = (name, log, other) => ({ name, pressing: true, log, take: () => sync.choose(log, other) });
    if (conflicting) {
      return [choice("keep ours", logOf(book), conflicting), choice("keep theirs", conflicting, logOf(book))];
    }
    if (sync.rejection && book.queue.length > 0) return [choice("set aside", book.confirmed, logOf(book))];
    return book.aside ? [choice("bring back", book.aside.log, logOf(book))] : [];
  },
});
