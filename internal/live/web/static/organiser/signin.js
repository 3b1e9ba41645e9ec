// Signing in and out.
import { useAction } from "../lib/action.js";
import { refusalOf } from "../lib/api.js";
import { html, submitting, useEffect, useState, useWindowEvent } from "../lib/ui.js";
import { counted } from "../lib/words.js";
import { Complaint } from "../parts/frame.js";
import { Sheet } from "../parts/sheet.js";
import { forgetGrants, grantCount, organiserToken, signIn, takeTokenFromLink } from "./session.js";

/** Follows the stored token, and tries any that a link brings until the server answers. */
export function useSession() {
  const [token, setToken] = useState(organiserToken);
  const [offer, setOffer] = useState(() => ({ token: takeTokenFromLink(), tries: 0, refused: false }));
  useWindowEvent("storage", () => setToken(organiserToken()));
  useWindowEvent("hashchange", () => setOffer({ token: takeTokenFromLink(), tries: 0, refused: false }));
  useEffect(() => {
    if (!offer.token) return;
    const attempt = () => signIn(offer.token).then(
      () => setOffer({ ...offer, token: "" }),
      (error) => setOffer(refusalOf(error).temporary
        ? { ...offer, tries: offer.tries + 1 }
        : { ...offer, token: "", refused: true }),
    );
    const timer = setTimeout(attempt, offer.tries ? 2_000 : 0);
    return () => clearTimeout(timer);
  }, [offer]);
  return { token, trying: Boolean(offer.token) && offer.tries === 0, linkRefused: offer.refused };
}

export function SignIn() {
  const { busy, fault, run } = useAction();
  const refused = fault?.code === "bad-token" ? { ...fault, message: "that is not the organiser's token" } : fault;
  return html`
    <p>Open the latest link that <code>referee serve</code> printed, or enter the organiser's token.</p>
    <form class="stack" onSubmit=${submitting((field) => run(() => signIn(field("token").trim())))}>
      <label>Token<input name="token" type="password" required autocomplete="current-password" /></label>
      <${Complaint} fault=${refused} />
      <button class="primary" aria-disabled=${busy}>Sign in</button>
    </form>
  `;
}

/** @param {{onLeave: () => void, onClose: () => void}} props */
export function SignOut({ onLeave, onClose }) {
  function leaveNothing() {
    forgetGrants();
    onLeave();
  }
  return html`
    <${Sheet} title="Sign out" onClose=${onClose}>
      <p>This browser holds ${counted(grantCount(), "umpire's link")}.
        If it forgets them they still work, but cannot be shown or printed again.</p>
      <button class="primary" onClick=${onLeave}>Keep the links, on my own computer</button>
      <button class="danger" onClick=${leaveNothing}>Forget the links, on a shared one</button>
    <//>
  `;
}
