// What this browser has seen of a table. Its format has no date and no author, so only this
// tells an old link from another, and the reader's own notes from the sender's.

import { store } from "../../page/store.js";

/** @import {Note, Table} from "../store.js" */

const MOST_VERSIONS = 100;

/**
 * @param {string} id
 * @returns {{versions: number[], received: string[], sender?: string}}
 */
function historyOf(id) {
  const { versions, received, sender } = store.read("setting", `history:${id}`) ?? {};
  const list = (/** @type {unknown} */ value) => (Array.isArray(value) ? value : []);
  return { versions: list(versions), received: list(received), sender };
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
export function recordReceipt(id, { name, notes }) {
  const history = historyOf(id);
  const received = [...new Set([...history.received, ...notes.map((note) => note.id)])];
  store.write("setting", `history:${id}`, { ...history, received, sender: name });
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

/**
 * FNV-1a, since crypto.subtle is only for secure origins.
 * @param {Table} table
 */
function fingerprint({ name, choices, notes }) {
  const words = notes.map(({ id, title, text }) => [id, title, text]);
  const json = JSON.stringify([name, Object.entries(choices).sort(), words]);
  const bytes = new TextEncoder().encode(json);
  return bytes.reduce((hash, byte) => Math.imul(hash ^ byte, 0x01000193), 0x811c9dc5);
}
