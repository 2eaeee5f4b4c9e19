// The table's rulings in search: a note is found by its words, and shows in its rule's hit.

import { make } from "../page/dom.js";
import { root, settings } from "../page/settings.js";
import { anchorOf, marked, rulingBox, yourTable } from "../rulings/boxes.js";
import { hasRulings, partOn, rulings } from "../rulings/store.js";

/** @import {Entry} from "./engine/index.js" */

const SNIPPET = 160;
const LEAD_IN = 30;

/**
 * @param {Entry[]} entries
 * @returns {Entry[]}
 */
export function withTable(entries) {
  const noted = entries.map((entry) => {
    const { notes } = partOn(rulings.table, [entry.id]);
    return { ...entry, text: [entry.text, ...notes.map(({ text }) => text)].join("\n") };
  });
  const ids = new Set(entries.map(({ id }) => id));
  const own = rulings.table.notes
    .filter(({ rule }) => !(rule && ids.has(rule)))
    .map((note) => ({
      id: `#${anchorOf(note)}`,
      game: settings.games.find(({ name }) => name === note.game)?.title ?? "",
      kind: "table",
      label: "",
      title: note.title ?? note.rule ?? "",
      text: note.text,
      aliases: [],
      url: `rulings/#${anchorOf(note)}`,
    }));
  return [...noted, ...own];
}

/**
 * @param {Entry} entry
 * @param {string} query
 */
export function rulingOfHit({ id, kind, text }, query) {
  const part = partOn(rulings.table, [id]);
  if (kind === "table") part.notes = [{ id, text }];
  const notes = part.notes.map((note) => ({ ...note, text: snippet(note.text, query) }));
  return hasRulings(part) ? rulingBox({ ...part, notes }) : "";
}

/** In the list of every rule, if the page has it. */
export function listOwnRules() {
  const index = document.querySelector(".rule-index");
  index?.querySelector(".table-ruling")?.remove();
  const items = rulings.table.notes
    .filter(({ rule }) => !rule)
    .map((note) => make("a", { href: `${root}rulings/#${anchorOf(note)}` }, note.title ?? ""))
    .map((link) => make("li", {}, link));
  if (items.length)
    index?.firstElementChild?.after(marked(yourTable(rulings.table), make("ul", {}, ...items)));
}

/**
 * A long note is cut down to where the query's longest word stands in it, or else to its start.
 * @param {string} text
 * @param {string} query
 */
function snippet(text, query) {
  if (text.length <= SNIPPET) return text;
  const words = query
    .toLowerCase()
    .split(/\s+/)
    .sort((a, b) => b.length - a.length);
  const at = words.map((word) => text.toLowerCase().indexOf(word)).find((place) => place >= 0);
  const start = Math.max(0, (at ?? 0) - LEAD_IN);
  const end = start + SNIPPET;
  return `${start ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}
