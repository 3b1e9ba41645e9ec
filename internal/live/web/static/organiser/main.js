// The organiser's page. Its link is /organiser#token=TOKEN.
import { refusalOf } from "../lib/api.js";
import { useGames } from "../lib/games.js";
import { useAllMatches } from "../lib/live.js";
import { html, show, useEffect, useState } from "../lib/ui.js";
import { Blank, ConnectionStatus, Masthead, StaleWarning, Status } from "../parts/frame.js";
import { Sheet } from "../parts/sheet.js";
import { CourtSheets } from "./courts.js";
import { NewMatch } from "./create.js";
import { Handover } from "./handover.js";
import { Import } from "./import.js";
import { Manage } from "./manage.js";
import { Matches } from "./matches.js";
import { Result } from "./result.js";
import { SaveDay } from "./save.js";
import { grantCount, organise, signOut } from "./session.js";
import { SignIn, SignOut, useSession } from "./signin.js";
import { Deeds, LatestDeed } from "./undo.js";
import { DrawWarnings } from "./warnings.js";

/** @import { Reach } from "./session.js" */

const sheets = {
  link: Handover, manage: Manage, result: Result, import: Import, save: SaveDay, leave: SignOut, undo: Deeds,
};

/** @typedef {{sheet: keyof typeof sheets | "courts", match?: MatchState}} Opened */

function Organiser() {
  const { token, trying, linkRefused } = useSession();
  // The desk outlasts a token that dies, so that nothing typed is lost.
  const [atDesk, setAtDesk] = useState(false);
  useEffect(() => void (token && setAtDesk(true)), [token]);
  function leave() {
    signOut();
    setAtDesk(false);
  }

  const notice = linkRefused && html`<p class="notice wait" role="status">The link that you opened is out of date.</p>`;
  if (token || atDesk) return html`<${Desk} token=${token} notice=${notice} onLeave=${leave} />`;
  return html`<${Masthead} /><${Blank} title="Organiser">${notice}${!trying && html`<${SignIn} />`}<//>`;
}

/** @param {{token?: string, notice: Children, onLeave: () => void}} props */
function Desk({ token, notice, onLeave }) {
  const hall = useAllMatches();
  const games = useGames();
  const [open, setOpen] = useState(/** @type {Opened | undefined} */ (undefined));
  const [reach, setReach] = useState(/** @type {Reach | undefined} */ (undefined));
  const [asking, setAsking] = useState(false);
  useEffect(() => setAsking(!token), [token]);
  // A server that has restarted may not know the token, and a laptop's address may have changed.
  useEffect(
    () => void (token && organise("GET", "/v1/server").then(setReach, refusalOf)), [token, hall.connectCount, open],
  );

  const close = () => setOpen(undefined);
  const askToLeave = () => (grantCount() ? setOpen({ sheet: "leave" }) : onLeave());
  const heard = open?.match && hall.known.get(open.match.id);
  const Opened = open && open.sheet !== "courts" && sheets[open.sheet];
  return html`
    <${Masthead}>
      ${token
        ? html`
          <${ConnectionStatus} connection=${hall.connection} />
          <button class="quiet" onClick=${askToLeave}>Sign out</button>
        `
        : html`
          <${Status} tone="bad">Signed out<//><button class="quiet" onClick=${() => setAsking(true)}>Sign in</button>
        `}
    <//>
    <${StaleWarning} connection=${hall.connection} />
    <${DrawWarnings} hall=${hall} onOpen=${setOpen} />
    ${open?.sheet === "courts" && html`<${CourtSheets} hall=${hall} reach=${reach} onClose=${close} />`}
    <main class="desk" hidden=${open?.sheet === "courts"}>
      <h1 class="unseen">Organiser</h1>
      <div class="tools">
        ${notice}
        <button onClick=${() => setOpen({ sheet: "import" })}>Import an order of play</button>
        <button onClick=${() => setOpen({ sheet: "courts" })}>Courts' links</button>
        <button onClick=${() => setOpen({ sheet: "save" })}>Save the day</button>
        <button id="to-new-match" onClick=${() => document.querySelector(".new-match")?.scrollIntoView()}>
          New match
        </button>
        <${LatestDeed} onOpen=${() => setOpen({ sheet: "undo" })} />
      </div>
      <${NewMatch} games=${games} onCreated=${(/** @type {MatchState} */ match) => setOpen({ sheet: "link", match })} />
      <${Matches} hall=${hall} onOpen=${setOpen} />
    </main>
    ${Opened && html`
      <${Opened} match=${heard ?? open.match} hall=${hall} games=${games} reach=${reach} onLeave=${onLeave}
        onClose=${close} />
    `}
    ${asking && html`
      <${Sheet} title="Sign in again" onClose=${() => setAsking(false)}>
        <p class="notice wait">
          The server no longer takes this page's token, as happens when it restarts. What you have typed is kept.
        </p>
        <${SignIn} />
      <//>
    `}
  `;
}

show(html`<${Organiser} />`);
