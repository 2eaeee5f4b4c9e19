// A table's own rulings, kept in this browser. docs/project/interfaces.md gives the format.

import { warn } from "../page/notice.js";
import { settings, storageKey } from "../page/settings.js";
import { say } from "../page/words.js";

const KEY = storageKey("rulings");
const VERSION = 1;
const TROUBLES = {
  blocked: say("This browser won't store your table's rulings, so they last only for this visit."),
  damaged: say(
    "Your table's saved rulings can't be read. They are left as they are, and the defaults apply.",
  ),
};

export const DEFAULTS = Object.fromEntries(
  Object.entries(settings.switches).map(([name, [usual]]) => [name, usual]),
);

/** @typedef {Record<string, string>} Choices */

class Rulings extends EventTarget {
  /** @type {Choices} What was picked, with any switches that a later release knows. */
  chosen = {};
  /** @type {keyof typeof TROUBLES | null} */
  trouble = null;
  #warned = false;

  constructor() {
    super();
    this.#load();
    addEventListener("storage", (event) => {
      if (event.key !== KEY && event.key !== null) return;
      this.#load();
      this.dispatchEvent(new Event("change"));
    });
  }

  /** The reading in force for every switch. */
  get current() {
    return Object.fromEntries(
      Object.entries(DEFAULTS).map(([name, usual]) => [name, this.chosen[name] ?? usual]),
    );
  }

  /** @param {Choices} earlier What `current` once was. */
  changedSince(earlier) {
    const changes = Object.entries(this.current).filter(([name, now]) => now !== earlier[name]);
    return Object.fromEntries(changes);
  }

  /** @param {Choices} choices */
  choose(choices) {
    // Another tab may have written since this one last read.
    if (!this.trouble) this.#load();
    this.chosen = { ...this.chosen, ...choices };
    if (!this.trouble) this.#save();
    this.dispatchEvent(new Event("change"));
  }

  /** Only ever at the reader's own request. */
  replaceDamaged() {
    this.trouble = null;
    this.#save();
    this.dispatchEvent(new Event("change"));
  }

  #load() {
    let text;
    try {
      text = localStorage.getItem(KEY);
    } catch {
      return this.#report("blocked");
    }
    const choices = text === null ? {} : readChoices(text);
    if (!choices) return this.#report("damaged");
    this.chosen = choices;
    this.trouble = null;
  }

  #save() {
    try {
      localStorage.setItem(KEY, JSON.stringify({ version: VERSION, choices: this.chosen }));
    } catch {
      this.#report("blocked");
    }
  }

  /** @param {keyof typeof TROUBLES} trouble */
  #report(trouble) {
    this.trouble = trouble;
    if (!this.#warned && isFirstWarningInTab()) warn(TROUBLES[trouble]);
    this.#warned = true;
  }
}

/**
 * @param {string} text
 * @returns {Choices | null} Null unless all of it can be read.
 */
function readChoices(text) {
  try {
    const { version, choices } = JSON.parse(text);
    const isReadable =
      version === VERSION &&
      choices.constructor === Object &&
      Object.entries(choices).every(([name, option]) => !isSwitch(name) || isOption(name, option));
    return isReadable ? choices : null;
  } catch {
    return null;
  }
}

function isFirstWarningInTab() {
  try {
    const isFirst = !sessionStorage.getItem(`${KEY}:warned`);
    sessionStorage.setItem(`${KEY}:warned`, "yes");
    return isFirst;
  } catch {
    return true;
  }
}

/** @param {string} name */
export function isSwitch(name) {
  return Object.hasOwn(settings.switches, name);
}

/**
 * @param {string} name
 * @param {string} option
 */
export function isOption(name, option) {
  return isSwitch(name) && settings.switches[name].includes(option);
}

export const rulings = new Rulings();
