// The umpire's page. Its link is /umpire#match=ID&token=TOKEN, or /umpire#court=NAME&token=TOKEN.
import { keepScreenOn } from "../lib/screen.js";
import { html, show, useState, useWindowEvent } from "../lib/ui.js";
import { counted } from "../lib/words.js";
import { Blank } from "../parts/frame.js";
import { Court, knownCourts } from "./court.js";
import { useDevice } from "./device.js";
import { asidesOf, forgetOldBooks, logOf } from "./logbook.js";
import { Match } from "./match.js";
import { keepPageCurrent } from "./release.js";
import { allMatches } from "./sync.js";
import { matchTitle } from "./titles.js";

function Umpire() {
  // A new link changes only the fragment, and loads no new page.
  const [fragment, setFragment] = useState(location.hash);
  useWindowEvent("hashchange", () => setFragment(location.hash));
  const link = new URLSearchParams(fragment.slice(1));
  const [id, court, token] = ["match", "court", "token"].map((name) => link.get(name));
  if (id) return html`<${Match} key=${fragment} id=${id} token=${token} />`;
  return court ? html`<${Court} key=${fragment} name=${court} token=${token} />` : html`<${DeviceMatches} />`;
}

/** The courts whose links this device has opened, and then the matches that it has scored, latest first. */
function DeviceMatches() {
  useDevice();
  const scored = allMatches().filter(({ book }) => logOf(book).length > 0 || book.asides.length > 0);
  return html`
    <${Blank} title="Umpire">
      <p>To score a match, scan its code or its court's.</p>
      <div class="menu">
        ${knownCourts().map((court) => html`
          <a class="button" href="#${new URLSearchParams({ court })}">${court}<small>Its matches in turn</small></a>
        `)}
        ${scored.sort((a, b) => b.book.touched - a.book.touched).map((sync) => html`
          <a class="button" href="#match=${sync.id}">${matchTitle(sync.book.setup)}<small>${remarkOn(sync)}</small></a>
        `)}
      </div>
    <//>
  `;
}

/** @param {import("./sync.js").Sync} sync */
function remarkOn({ book, stuck }) {
  const asides = asidesOf(book).length;
  return [
    book.queue.length > 0 ? `${counted(book.queue.length, "event")} to send` : stuck && "Not saved",
    asides > 0 && `${counted(asides, "score")} set aside`,
  ].filter(Boolean).join(" · ");
}

forgetOldBooks();
show(html`<${Umpire} />`);
keepScreenOn();
keepPageCurrent();
