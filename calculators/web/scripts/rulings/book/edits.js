// Changing a table, telling two versions of one apart, and taking a change back.

import { flash, offerUndo, warn } from "../../page/notice.js";
import { store } from "../../page/store.js";
import { say } from "../../page/words.js";
import { allTables, EMPTY, hasRulings, readTable, rulings, writeTable } from "../store.js";
import { checkCount, isSameNote, reasonFor } from "./format.js";
import { isFromUnnamed } from "./history.js";

/** @import {Note, Table} from "../store.js" */

/** The ids that this site makes are random. A shorter one, such as "n1", may be anyone's. */
const SHORTEST_UNIQUE_ID = 10;

/**
 * Changes a table as it is stored now, since another tab may have written, and puts it in use.
 * @param {string} id
 * @param {(table: Table) => Table | null} change Null deletes it.
 * @param {string} [deed] What was done, if something was lost by it. It comes with an Undo.
 */
export function edit(id, change, deed) {
  const [before, wasInUse] = [readTable(id), rulings.id];
  const after = change(before ?? EMPTY);
  put(id, after);
  if (after) rulings.use(id);
  if (!deed)
    return flash(store.isSaved ? say("Saved in this browser.") : say("Kept for this visit only."));
  const undo = () => {
    const table = reverted(readTable(id) ?? EMPTY, before ?? EMPTY, after ?? EMPTY);
    try {
      put(id, before || hasRulings(table) ? table : null);
      rulings.use(wasInUse);
    } catch (error) {
      warn(reasonFor(error));
      offerUndo(deed, undo);
    }
  };
  offerUndo(deed, undo);
}

/**
 * @param {string} id
 * @param {Table | null} table
 */
function put(id, table) {
  checkCount(table?.notes.length ?? 0);
  if (table) writeTable(id, table);
  else store.remove("table", id);
}

/**
 * @param {Table} before
 * @param {Table} after
 */
export function differences(before, after) {
  const switches = Object.keys({ ...after.choices, ...before.choices });
  const ids = new Set([...after.notes, ...before.notes].map(({ id }) => id));
  const notes = [...ids].map((id) => ({ id, old: noteOf(before, id), now: noteOf(after, id) }));
  return {
    isRenamed: before.name !== after.name,
    switches: switches.filter((name) => before.choices[name] !== after.choices[name]),
    notes: notes.filter(({ old, now }) => !isSameNote(old, now)),
  };
}

/**
 * @param {Table} table
 * @param {string} id
 */
export function noteOf(table, id) {
  return table.notes.find((note) => note.id === id);
}

/**
 * Takes back one change, and leaves whatever else has been done since.
 * @param {Table} table
 * @param {Table} before
 * @param {Table} after
 * @returns {Table}
 */
function reverted(table, before, after) {
  const changed = differences(before, after);
  const choices = { ...table.choices };
  for (const name of changed.switches) {
    if (name in before.choices) choices[name] = before.choices[name];
    else delete choices[name];
  }
  const touched = new Set(changed.notes.map(({ id }) => id));
  const notes = table.notes.filter(({ id }) => !touched.has(id));
  for (const [at, note] of before.notes.entries()) {
    if (touched.has(note.id)) notes.splice(at, 0, note);
  }
  return { ...table, name: changed.isRenamed ? before.name : table.name, choices, notes };
}

/**
 * @param {Table} table
 * @param {Note} note It takes the place of one with its id.
 */
export function withNote(table, note) {
  const notes = new Map([...table.notes, note].map((each) => [each.id, each]));
  return { ...table, notes: [...notes.values()] };
}

/**
 * @param {Table} table
 * @param {Table} part Its choices and notes are laid over the table's.
 */
export function merged(table, part) {
  const isThere = (/** @type {Note} */ note) => table.notes.some((own) => isSameNote(own, note));
  const { notes } = part.notes.filter((note) => !isThere(note)).reduce(withNote, table);
  return { ...table, choices: { ...table.choices, ...part.choices }, notes };
}

/**
 * The stored table that this is a version of: by its name or, after a renaming, by its notes.
 * @param {Table} table
 * @returns {string | undefined}
 */
export function twinOf({ name, notes }) {
  const plain = (/** @type {string} */ text) => text.normalize("NFKC").toLowerCase();
  const shared = (/** @type {Table} */ own) => notes.filter(({ id }) => noteOf(own, id));
  const isUnique = (/** @type {Note} */ { id }) => id.length >= SHORTEST_UNIQUE_ID;
  // A table that has only borrowed a note or two is another one.
  const isRenamed = (/** @type {Table} */ own) =>
    shared(own).filter(isUnique).length > own.notes.length / 2;
  const tables = allTables();
  const namesakes = tables.filter(([, own]) => plain(own.name) === plain(name));
  const twin =
    namesakes.find(([, own]) => shared(own).length) ??
    namesakes.find(([, own]) => name || !own.notes.length) ??
    tables.find(([, own]) => isRenamed(own)) ??
    tables.find(([id, own]) => isFromUnnamed(id) && shared(own).some(isUnique));
  return twin?.[0];
}

/** @param {Table} table */
export function nameOf({ name }) {
  return name || say("Unnamed table");
}
