// The page's end of the one Python worker, which outlives navigation within the site.

import { root, settings } from "./settings.js";

/**
 * @typedef {object} Request
 * @property {string} name
 * @property {import("./address.js").Pairs} inputs
 * @property {Record<string, string>} rulings The reader's own, which may not be the inputs'.
 * @property {boolean} roll
 *
 * @typedef {object} Reply
 * @property {string} verdict
 * @property {string} flag
 * @property {string} html Escaped by calculators/view.
 * @property {string} chat
 * @property {Record<string, string>} set Fields to rewrite: dice rolled, options respelled.
 * @property {{field: string, message: string}[]} problems
 * @property {object} data What `table-rulings calc --json` prints.
 */

const SILENCE_MS = 20_000;

export class PythonFailure extends Error {
  /** @param {string} message */
  constructor(message, canRetry = true) {
    super(message);
    this.canRetry = canRetry;
  }
}

class Python extends EventTarget {
  /** @type {number | null} How much has downloaded, from 0 to 1, or null unless it is starting. */
  progress = null;
  isReady = false;
  /** @type {Worker | undefined} */
  #worker;
  /** @type {Promise<unknown> | undefined} */
  #started;
  /** @type {{resolve: (reply: Reply) => void, reject: (failure: Error) => void}[]} In order. */
  #waiting = [];
  #watchdog = 0;
  /** @type {RequestCache} */
  #cache = "default";

  /** Resolves once Python can answer. A failure stands until `retry`. */
  start() {
    this.#started ??= this.#boot();
    return this.#started;
  }

  retry() {
    if (!this.#worker) this.#started = undefined;
    this.dispatchEvent(new Event("retry"));
  }

  /** @param {Request} request */
  async ask(request) {
    if (!this.isReady) await this.start();
    return this.#send({ request });
  }

  async #boot() {
    if (typeof WebAssembly !== "object" || typeof Worker !== "function") {
      const cause = "The calculators need WebAssembly, which this browser lacks or has turned off.";
      throw new PythonFailure(cause, false);
    }
    /** @type {Worker | undefined} From inline/head-start.js. */
    const early = Reflect.get(window, "earlyWorker");
    Reflect.deleteProperty(window, "earlyWorker");
    this.#worker =
      early ?? new Worker(`${root}${settings.app}workers/python.js`, { type: "module" });
    this.#worker.onmessage = ({ data }) => this.#receive(data);
    this.#worker.onerror = (event) => {
      event.preventDefault();
      this.#fail(this.isReady ? "Python stopped unexpectedly." : "Python couldn't be started.");
    };
    this.#report(0);
    await this.#send({ start: { root, cache: this.#cache, ...settings.python } });
    this.isReady = true;
    this.#report(null);
    this.dispatchEvent(new Event("ready"));
  }

  /**
   * @param {object} message
   * @returns {Promise<Reply>}
   */
  #send(message) {
    return new Promise((resolve, reject) => {
      this.#waiting.push({ resolve, reject });
      this.#worker?.postMessage(message);
      this.#watch();
    });
  }

  /** @param {{progress?: number, failure?: string, isDamaged?: boolean, reply: Reply}} message */
  #receive({ progress, failure, isDamaged, reply }) {
    if (failure) return this.#fail(failure, isDamaged);
    if (progress === undefined) this.#waiting.shift()?.resolve(reply);
    else if (!this.isReady) this.#report(progress);
    this.#watch();
  }

  /** A stalled download and a killed worker raise no event. Silence is the only sign. */
  #watch() {
    clearTimeout(this.#watchdog);
    if (!this.#waiting.length) return;
    const cause = this.isReady ? "Python stopped answering." : "Python's download has stalled.";
    this.#watchdog = setTimeout(() => this.#fail(cause), SILENCE_MS);
  }

  /** @param {string} cause */
  #fail(cause, isDamaged = false) {
    const failure = new PythonFailure(cause);
    // The browser may have cached a bad download, which Retry must not be given again.
    this.#cache = isDamaged ? "reload" : "default";
    clearTimeout(this.#watchdog);
    this.#worker?.terminate();
    this.#worker = undefined;
    this.isReady = false;
    this.#started = Promise.reject(failure);
    this.#started.catch(() => {});
    this.#report(null);
    for (const { reject } of this.#waiting.splice(0)) reject(failure);
  }

  /** @param {number | null} progress */
  #report(progress) {
    this.progress = progress;
    this.dispatchEvent(new Event("progress"));
  }
}

export const python = new Python();
