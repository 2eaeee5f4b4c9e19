// The reader's tables, and the one in use. docs/project/interfaces.md gives the format.

import { warn } from "../page/notice.js";
import { settings, storageKey } from "../page/settings.js";
import { newId, store } from "../page/store.js";
import { say } from "../page/words.js";

/**
 * @typedef {Record<string, string>} Choices
 * @typedef {{id: string, text: string, rule?: string, game?: string, title?: string}} Note
 *   It has a rule, or else a game and a title.
 * @typedef {{version: 1, name: string, choices: Choices, notes: Note[]}} Table
 */

/** @type {Table} */
export const EMPTY = { version: 1, name: "", choices: {}, notes: [] };

export const DEFAULTS = Object.fromEntries(
  Object.entries(settings.switches).map(([name, { usual }]) => [name, usual]),
);

class Rulings extends EventTarget {
  id = "";
  table = EMPTY;
  /** @type {Choices} The table's choices that this release knows. */
  chosen = {};
  /** @type {string | null} */
  #stored = null;
  /** The id that a first table will get. */
  #spare = newId();

  constructor() {
    super();
    migrate();
    this.#load();
    store.addEventListener("changed", () => this.#load());
    store.addEventListener("changed-elsewhere", () => this.#load());
  }

  /** The reading in force for every switch. */
  get current() {
    return { ...DEFAULTS, ...this.chosen };
  }

  /** @param {Choices} earlier What `current` once was. */
  changedSince(earlier) {
    const changes = Object.entries(this.current).filter(([name, now]) => now !== earlier[name]);
    return Object.fromEntries(changes);
  }

  /** @param {string} id */
  use(id) {
    store.write("setting", "table", { id });
  }

  #load() {
    const wanted = store.read("setting", "table")?.id;
    const id = store.text("table", wanted) ? wanted : (allTables()[0]?.[0] ?? this.#spare);
    const stored = store.text("table", id);
    if (id === this.id && stored === this.#stored) return;
    const table = readTable(id);
    if (stored && !table) {
      warnOfDamage();
      if (id === this.#spare) this.#spare = newId();
    }
    this.id = table ? id : this.#spare;
    this.#stored = table && stored;
    this.table = table ?? EMPTY;
    const known = Object.entries(this.table.choices).filter((choice) => isOption(...choice));
    this.chosen = Object.fromEntries(known);
    this.dispatchEvent(new Event("change"));
  }
}

/**
 * @param {string} id
 * @returns {Table | null} Null if there is none, or it is damaged or from a later release.
 */
export function readTable(id) {
  const table = store.read("table", id)?.table;
  const isText = (/** @type {unknown} */ value) => typeof value === "string";
  const isNote = (/** @type {any} */ note) =>
    [note?.id, note?.text, note?.rule ?? note?.title, ...Object.values(note ?? {})].every(isText);
  const isWhole =
    table?.version === 1 &&
    isText(table.name) &&
    table.choices?.constructor === Object &&
    Array.isArray(table.notes) &&
    table.notes.every(isNote);
  return isWhole ? table : null;
}

/**
 * @param {string} id
 * @param {Table} table
 */
export function writeTable(id, table) {
  store.write("table", id, { table, changed: Date.now() });
}

/** @returns {[id: string, table: Table][]} */
export function allTables() {
  return store
    .ids("table")
    .sort()
    .flatMap((id) => {
      const table = readTable(id);
      return table ? [[id, table]] : [];
    });
}

/**
 * The first release's record, unless it has been dealt with as it stands. A tab that still runs
 * that release may rewrite it at any time, so it is only ever copied.
 * @returns {{text: string, choices: Choices | null} | null} No choices unless all can be read.
 */
export function firstRecord() {
  let text = null;
  try {
    text = localStorage.getItem(storageKey("rulings"));
    if (text === null || text === store.read("setting", "migrated")?.text) return null;
    const { version, choices } = JSON.parse(text);
    const isReadable =
      version === 1 &&
      choices.constructor === Object &&
      Object.entries(choices).every(([name, option]) => !isSwitch(name) || isOption(name, option));
    return { text, choices: isReadable ? choices : null };
  } catch {
    return text === null ? null : { text, choices: null };
  }
}

/** @param {string} text */
export function settleFirstRecord(text) {
  store.write("setting", "migrated", { text });
}

/** Once there are tables, the book asks instead. */
function migrate() {
  const record = firstRecord();
  if (!record) return;
  if (!record.choices) return warnOfDamage();
  if (store.ids("table").length || store.text("setting", "migrated")) return;
  writeTable(newId(), { ...EMPTY, choices: record.choices });
  if (store.isSaved) settleFirstRecord(record.text);
}

/** Once in a tab. */
function warnOfDamage() {
  const key = storageKey("rulings:warned");
  try {
    if (sessionStorage.getItem(key)) return;
    sessionStorage.setItem(key, "yes");
  } catch {
    // Then it is said on each page.
  }
  warn(say("Some saved rulings can't be read. They are left as they are, and don't apply."));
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
  return isSwitch(name) && Object.hasOwn(settings.switches[name].readings, option);
}

/**
 * As much of a table as bears on some rules.
 * @param {Table} table
 * @param {string[]} rules
 * @returns {Table}
 */
export function partOn(table, rules) {
  const choices = Object.entries(table.choices).filter(
    ([name, option]) => isOption(name, option) && rules.includes(settings.switches[name].rule),
  );
  const notes = table.notes.filter(({ rule }) => rule && rules.includes(rule));
  return { ...table, choices: Object.fromEntries(choices), notes };
}

/** @param {Table} table */
export function hasRulings({ choices, notes }) {
  return notes.length + Object.keys(choices).length > 0;
}

export const rulings = new Rulings();
