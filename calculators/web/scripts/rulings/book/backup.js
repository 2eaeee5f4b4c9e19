// One file of all that the store holds, and putting it back without harm to what is there.

import { button, make, shortened } from "../../page/dom.js";
import { saveAsJson } from "../../page/files.js";
import { offerUndo } from "../../page/notice.js";
import { store } from "../../page/store.js";
import { say } from "../../page/words.js";
import { readTable, rulings } from "../store.js";
import { nameOf, twinOf } from "./edits.js";
import { checkedTable, checkVersion, isRecord, Refusal, reasonFor } from "./format.js";
import { adoptButton, prompt } from "./offers.js";

/** @typedef {{kind: string, id: string, record: any}} Entry */

const MOST_RECORDS = 5000;

export function saveBackup() {
  // A record that isn't JSON goes in as its text, for someone to mend.
  const recordsOf = (/** @type {string} */ kind) =>
    Object.fromEntries(
      store.ids(kind).map((id) => [id, store.read(kind, id) ?? store.text(kind, id)]),
    );
  const backup = Object.fromEntries(store.kinds().map((kind) => [kind, recordsOf(kind)]));
  const date = new Date().toISOString().slice(0, 10);
  saveAsJson(say("Rulings backup {date}", { date }), { version: 1, backup });
}

/**
 * @param {any} file
 * @returns {import("./offers.js").Offer}
 */
export function backupOffer(file) {
  const { entries, faults } = readBackup(file);
  return (close) => {
    const rows = placed(entries).flatMap(rowFor);
    const items = [...rows.map(({ item }) => item), ...faults.map((it) => make("li", {}, it))];
    const list = items.length ? make("ul", { className: "restorable" }, ...items) : "";
    if (!rows.length) {
      const text = list
        ? say("Part of this backup is at fault, and the rest has nothing new.")
        : say("This backup has nothing new.");
      return prompt(text, list, button(say("Close"), close));
    }
    const accept = () => {
      close();
      restore(rows.filter(({ tick }) => tick.checked).map(({ entry }) => entry));
      if (!store.text("setting", "table")) useTableOf(file.backup);
    };
    return prompt(
      say("Restore what is ticked? All else stays as it is."),
      list,
      adoptButton(say("Restore"), accept),
      button(say("Cancel"), close),
    );
  };
}

/** @param {any} file */
function readBackup({ version, backup, ...rest }) {
  checkVersion(version);
  if (!isRecord(backup) || !Object.values(backup).every(isRecord) || Object.keys(rest).length)
    throw new Refusal(say("A backup has a “version”, and a “backup” of records by kind and id."));
  // Settings belong to the browser that they were made in.
  const given = Object.entries(backup)
    .filter(([kind]) => kind !== "setting")
    .flatMap(([kind, records]) =>
      Object.entries(records).map(([id, record]) => ({ kind, id, record })),
    );
  if (given.length > MOST_RECORDS)
    throw new Refusal(say("It holds more than {most} records.", { most: MOST_RECORDS }));
  /** @type {{entries: Entry[], faults: string[]}} */
  const found = { entries: [], faults: [] };
  for (const entry of given) {
    try {
      found.entries.push({ ...entry, record: checkedRecord(entry) });
    } catch (error) {
      const blanks = { id: shortened(`${entry.kind}:${entry.id}`), reason: reasonFor(error) };
      found.faults.push(say("“{id}” is left out. {reason}", blanks));
    }
  }
  return found;
}

/** @param {Entry} entry */
function checkedRecord({ kind, record }) {
  const isWhole =
    /^[a-z-]+$/.test(kind) &&
    isRecord(record) &&
    (kind !== "fight" || Array.isArray(record.fight?.events));
  if (!isWhole) throw new Refusal(say("It is damaged."));
  return kind === "table" ? { ...record, table: checkedTable(record.table) } : record;
}

/**
 * Under the ids that they have here, since a table or a fight may have come by a link too.
 * @param {Entry[]} entries
 * @returns {Entry[]}
 */
function placed(entries) {
  const fights = new Map(
    store.ids("fight").map((id) => [contentOf("fight", store.read("fight", id)), id]),
  );
  const taken = new Set(entries.map(({ id }) => id));
  return entries.map((entry) => {
    const { kind, id, record } = entry;
    if (store.text(kind, id)) return entry;
    const twin = kind === "table" ? twinOf(record.table) : fights.get(contentOf(kind, record));
    if (!twin || taken.has(twin)) return entry;
    taken.add(twin);
    return { ...entry, id: twin };
  });
}

/**
 * What a record says, less when it was saved and the order of its keys.
 * @param {string} kind
 * @param {any} record
 */
function contentOf(kind, record) {
  const content = kind === "table" || kind === "fight" ? record?.[kind] : record;
  return JSON.stringify(content, (_, value) =>
    isRecord(value) ? Object.fromEntries(Object.entries(value).sort(byKey)) : value,
  )?.normalize();
}

/** @type {(a: [string, unknown], b: [string, unknown]) => number} */
const byKey = ([a], [b]) => (a < b ? -1 : 1);

/**
 * Ticked if it is new here, or known to be newer. None if this browser has the same.
 * @param {Entry} entry
 */
function rowFor(entry) {
  const { kind, id, record } = entry;
  const own = store.read(kind, id);
  if (own && contentOf(kind, own) === contentOf(kind, record)) return [];
  const lead = Number(new Date(record.changed)) - Number(new Date(own?.changed));
  let effect = say("It differs from yours, and would replace it.");
  if (!own) effect = say("It is new here.");
  else if (lead > 0) effect = say("It is newer than yours, and would replace it.");
  else if (lead < 0) effect = say("It is older than yours, and would replace it.");
  const tick = make("input", { type: "checkbox", checked: !own || lead > 0 });
  const words = make("span", {}, labelOf(entry), " ", make("small", {}, effect));
  return [{ entry, tick, item: make("li", {}, make("label", {}, tick, words)) }];
}

/** @param {Entry} entry */
function labelOf({ kind, id, record }) {
  if (kind === "table") return say("Table: {name}", { name: nameOf(record.table) });
  if (kind === "fight") return say("Fight: {name}", { name: record.fight.title || id });
  if (kind === "roster") return say("Fighter: {name}", { name: id.slice(id.indexOf(":") + 1) });
  return `${kind}:${id}`;
}

/** @param {Entry[]} entries */
function restore(entries) {
  const undoings = entries.map(({ kind, id, record }) => store.replace(kind, id, record));
  offerUndo(say("Records restored: {count}.", { count: entries.length }), () => {
    for (const undo of undoings) undo();
  });
}

/** @param {any} backup */
function useTableOf(backup) {
  const id = backup.setting?.table?.id;
  if (readTable(id)) rulings.use(id);
}
