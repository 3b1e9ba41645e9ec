// The umpire's page. Its link is /umpire#match=ID&token=TOKEN, or /umpire#court=NAME&token=TOKEN.
import { keepScreenOn } from "../lib/screen.js";
import { html, show, useState, useWindowEvent } from "../lib/ui.js";
import { counted } from "../lib/words.js";
import { Blank } from "../parts/frame.js";
import { Court } from "./court.js";
import { sendEverything, useDevice } from "./device.js";
import { allBooks, forgetOldBooks } from "./logbook.js";
import { Match } from "./match.js";
import { keepPageCurrent } from "./release.js";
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

/** The matches that this device has scored. */
function DeviceMatches() {
  useDevice();
  return html`
    <${Blank} title="Umpire">
      <p>To score a match, scan its code or its court's.</p>
      <div class="menu">
        ${allBooks().map(({ id, book: { setup, queue } }) => html`
          <a class="button" href="#match=${id}">${matchTitle(setup)}${queue.length > 0 && html`<small>${counted(queue.length, "event")} to send</small>`}</a>
        `)}
      </div>
    <//>
  `;
}

forgetOldBooks();
sendEverything();
show(html`<${Umpire} />`);
keepScreenOn();
keepPageCurrent();
