// The umpire's page as it is now.
import { actAsUmpire } from "./umpire.js";
import { pgnOf, recordOf } from "./umpire/copy.js";
import { deviceReady, useWatching } from "./umpire/device.js";
import { asidesOf, versionOf } from "./umpire/logbook.js";
import { keepCourtToken, openMatch } from "./umpire/sync.js";

actAsUmpire({
  async open(id, token, byCourt) {
    await deviceReady;
    if (byCourt) keepCourtToken(token);
    return openMatch(id, token);
  },
  watch: useWatching,
  decisions(sync) {
    const choice = (name, version, pressing) => ({
      name, pressing, log: version.log, take: () => sync.choose(version),
    });
    if (sync.dispute) {
      return [choice("keep ours", versionOf(sync.book), true), choice("keep theirs", sync.dispute, true)];
    }
    if (sync.stuck) {
      return [{ name: "set aside", pressing: sync.rejection.status !== 401, take: () => sync.setAside() }];
    }
    return asidesOf(sync.book).map((aside) => choice("bring back", aside, false));
  },
  copy: ({ id, book }) => [
    recordOf, ...(book.setup.family === "chess" ? [pgnOf] : []),
  ].map((write) => write(id, versionOf(book))),
});
