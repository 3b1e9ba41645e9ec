// The little of a browser that the umpire's scripts need. The Go side gives `host`, and decides when things happen.
/* global host */

const stored = {
  getItem: (key) => host.getItem(key),
  setItem: (key, value) => host.setItem(key, value),
  removeItem: (key) => host.setItem(key, ""),
};
/** The keys that the page has made, by which the test knows an event whatever becomes of it. */
export const keysMade = [];
const waiting = new Map();
const timers = new Map();
const listeners = new Map();

Object.assign(globalThis, {
  localStorage: new Proxy(stored, {
    ownKeys: () => [...host.keys()],
    getOwnPropertyDescriptor: () => ({ enumerable: true, configurable: true }),
  }),
  crypto: {
    getRandomValues(values) {
      const random = values.map(() => host.random());
      keysMade.push(Array.from(random, (part) => part.toString(36)).join("-"));
      return random;
    },
  },
  Headers: Map,
  TextEncoder: class {
    encode = (text) => [...text].map((letter) => letter.charCodeAt(0));
  },
  AbortController: class {
    abort() {}
  },
  URL: class {},
  Go: class {
    run() {}
  },
  WebAssembly: { instantiateStreaming: async () => ({}) },
  refereeAsk: (question) => JSON.parse(host.ask(JSON.stringify(question))),
  addEventListener: (type, listener) => listeners.set(type, listener),
  setTimeout: (callback) => timers.set(callback, false) && callback,
  setInterval: (callback) => timers.set(callback, true),
  clearTimeout: (callback) => timers.delete(callback),
  fetch: (path, options) => options && new Promise((resolve, reject) => {
    const token = options.headers.get("Authorization") ?? "";
    waiting.set(host.request(options.method, path, token, options.body ?? ""), { resolve, reject });
  }),
});

/** What happens to a page from outside. */
export const outside = {
  reply(id, status, text) {
    const { resolve, reject } = waiting.get(id);
    waiting.delete(id);
    if (status === 0) reject(new TypeError("the network failed"));
    else resolve({ ok: status < 300, status, json: async () => JSON.parse(text) });
  },
  tick() {
    for (const [callback, repeats] of [...timers]) {
      if (!repeats) timers.delete(callback);
      callback();
    }
  },
  storageChanged: (key) => listeners.get("storage")?.({ key }),
  streamOpened: () => globalThis.follower?.onOpen(),
  streamBroke: () => globalThis.follower?.onBreak(),
  streamSent: (state) => globalThis.follower?.onState(JSON.parse(state)),
};
