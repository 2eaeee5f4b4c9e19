// What this browser has seen of a table. Its format has no date and no author, so only this
// tells an old link from another, and the reader's own notes from the sender's.

import { store } from "../../page/store.js";

/** @import {Note, Table} from "../store.js" */

const MOST_VERSIONS = 100;
const MOST_WORDINGS = 1000;

/**
 * @param {string} id
 * @returns {{versions: number[], received: string[], wordings: number[], sender?: string}}
 */
function historyOf(id) {
  const { versions, received, wordings, sender } = store.read("setting", `history:${id}`) ?? {};
  const list = (/** @type {unknown} */ value) => (Array.isArray(value) ? value : []);
  return { versions: list(versions), received: list(received), wordings: list(wordings), sender };
}

/**
 * @param {string} id
 * @param {Table} table A whole one, sent or taken.
 */
export function recordVersion(id, table) {
  const history = historyOf(id);
  const versions = [...new Set([...history.versions, fingerprint(table)])].slice(-MOST_VERSIONS);
  store.write("setting", `history:${id}`, { ...history, versions });
}

/**
 * @param {string} id
 * @param {Table} part
 */
export function recordReceipt(id, part) {
  const history = historyOf(id);
  const received = [...new Set([...history.received, ...part.notes.map((note) => note.id)])];
  const wordings = [...new Set([...history.wordings, ...wordingsOf(part)])].slice(-MOST_WORDINGS);
  store.write("setting", `history:${id}`, { ...history, received, wordings, sender: part.name });
}

/**
 * Whether each of its readings and notes has come before, word for word.
 * @param {string} id
 * @param {Table} part
 */
export function hasReceived(id, part) {
  const { wordings } = historyOf(id);
  return wordingsOf(part).every((wording) => wordings.includes(wording));
}

/**
 * @param {string} id
 * @param {Table} table
 */
export function hasHad(id, table) {
  return historyOf(id).versions.includes(fingerprint(table));
}

/**
 * @param {string} id
 * @param {Note[]} notes
 */
export function neverReceived(id, notes) {
  const { received } = historyOf(id);
  return notes.filter((note) => !received.includes(note.id));
}

/** @param {string} id */
export function isFromUnnamed(id) {
  return historyOf(id).sender === "";
}

/** @param {Table} table */
function wordingsOf({ choices, notes }) {
  return [...Object.entries(choices).sort(), ...notes.map((it) => [it.id, it.title, it.text])].map(
    hashOf,
  );
}

/** @param {Table} table */
function fingerprint(table) {
  return hashOf([table.name, wordingsOf(table)]);
}

/**
 * FNV-1a, since crypto.subtle is only for secure origins.
 * @param {unknown} data
 */
function hashOf(data) {
  const bytes = new TextEncoder().encode(JSON.stringify(data));
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
}
