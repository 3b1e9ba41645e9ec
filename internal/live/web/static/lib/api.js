// Requests to the server.

/** Why a request failed. The status is 0 if no reply came. */
export class Refusal extends Error {
  /**
   * @param {number} status
   * @param {Fault} fault
   */
  constructor(status, fault) {
    super(fault.message);
    this.status = status;
    this.fault = fault;
  }

  /** Whether the same request may succeed later. */
  get temporary() {
    return this.status === 0 || this.status === 408 || this.status === 429 || this.status >= 500;
  }
}

/** @param {unknown} error what a request threw */
export function refusalOf(error) {
  if (error instanceof Refusal) return error;
  throw error;
}

/**
 * Returns the JSON of a successful reply, and otherwise throws a Refusal.
 * @param {string} method
 * @param {string} path
 * @param {{token?: string, json?: object, file?: Blob, key?: string, timeout?: number, signal?: AbortSignal}} [options]
 * key makes creating safe to repeat, and timeout is in milliseconds
 * @returns {Promise<any>}
 */
export async function request(method, path, { token, json, file, key, timeout = 12_000, signal } = {}) {
  const headers = new Headers();
  // A header holds bytes, so a token beyond ASCII goes as its UTF-8.
  if (token) headers.set("Authorization", `Bearer ${String.fromCharCode(...new TextEncoder().encode(token))}`);
  if (json) headers.set("Content-Type", "application/json");
  if (key) headers.set("Idempotency-Key", key);
  const giveUp = new AbortController();
  const timer = setTimeout(() => giveUp.abort(), timeout);
  signal?.addEventListener("abort", () => giveUp.abort());
  let reply, body;
  try {
    reply = await fetch(path, {
      method, headers, body: file ?? JSON.stringify(json), cache: "no-store", signal: giveUp.signal,
    });
    body = await reply.json();
  } catch {
    // A reply that is not ours, such as a proxy's or a Wi-Fi login page, counts as none.
  } finally {
    clearTimeout(timer);
  }
  if (reply?.ok && body) return body;
  if (reply && body?.fault) throw new Refusal(reply.status, { ...body.fault, parts: body.faults });
  throw new Refusal(0, { code: "unavailable", message: "the server cannot be reached" });
}

/** @param {string} id */
export function matchPath(id) {
  return `/v1/matches/${encodeURIComponent(id)}`;
}

/** Makes an event's key. Unlike randomUUID, getRandomValues is there on plain HTTP. */
export function newKey() {
  return Array.from(crypto.getRandomValues(new Uint32Array(3)), (part) => part.toString(36)).join("-");
}
