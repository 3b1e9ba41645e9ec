// The organiser's token, and the umpires' tokens that this browser was given.
import { refusalOf, request } from "../lib/api.js";
import { forget, recall, remember, storedNames } from "../lib/storage.js";

/** @typedef {{origins: string[], reachable: boolean}} Reach where other devices find the server */

/**
 * A token for a match or a court. One that an earlier release kept has no link_id,
 * but the revision at which it was known to work.
 * @typedef {{token: string, link_id?: string, revision?: number}} Grant
 */

/** Takes any token from the page's link, and out of sight: this screen is shown to others. */
export function takeTokenFromLink() {
  const token = new URLSearchParams(location.hash.slice(1)).get("token");
  if (token) history.replaceState(null, "", location.pathname);
  return token ?? "";
}

/** @returns {string | undefined} */
export function organiserToken() {
  return recall("organiser");
}

/** @param {string} [token] */
function setToken(token) {
  if (token) remember("organiser", token);
  else forget("organiser");
  dispatchEvent(new Event("storage"));
}

/**
 * Keeps a token only once the server has accepted it.
 * @param {string} token
 */
export async function signIn(token) {
  await request("GET", "/v1/server", { token });
  setToken(token);
}

export function signOut() {
  setToken();
}

/**
 * Makes a request with the organiser's token, which is forgotten if it has stopped working.
 * @param {string} method
 * @param {string} path
 * @param {{json?: object, file?: Blob, key?: string}} [options]
 */
export async function organise(method, path, options) {
  const token = organiserToken();
  try {
    return await request(method, path, { ...options, token });
  } catch (error) {
    if (refusalOf(error).status === 401 && token === organiserToken()) setToken();
    throw error;
  }
}

/**
 * The server keeps only a token's hash, so a link can be shown again only from here.
 * @param {string} name a match's id, or a court's name
 * @param {Partial<Grant>} granted with no token, it forgets the link
 */
export function keepGrant(name, { token, link_id }) {
  if (token) remember(`grant.${name.toLowerCase()}`, { token, link_id });
  else forget(`grant.${name.toLowerCase()}`);
}

/**
 * @param {string} name
 * @returns {Grant | undefined}
 */
export function grantFor(name) {
  return recall(`grant.${name.toLowerCase()}`);
}

/**
 * Stops showing a link that is about to be replaced, but keeps it in case that is undone.
 * @param {string} name
 */
export function retireGrant(name) {
  const grant = grantFor(name);
  if (grant) remember(`retired.${name.toLowerCase()}`, grant);
  keepGrant(name, {});
}

/** @param {string} name */
export function restoreGrant(name) {
  keepGrant(name, recall(`retired.${name.toLowerCase()}`) ?? {});
  forget(`retired.${name.toLowerCase()}`);
}

export function grantCount() {
  return storedNames("grant.").length;
}

export function forgetGrants() {
  [...storedNames("grant."), ...storedNames("retired."), "deeds"].forEach(forget);
}
