// A table as files and links carry it: what is accepted, and its limits.

import { shortened } from "../../page/dom.js";
import { settings } from "../../page/settings.js";
import { say } from "../../page/words.js";
import { isOption, isSwitch } from "../store.js";

/** @import {Choices, Note, Table} from "../store.js" */

export const MOST_NOTES = 200;
export const LONGEST_NOTE = 2000;
export const LONGEST_TITLE = 200;
export const MOST_MEGABYTES = 10;
const MOST_CHOICES = 1000;

/** Its message is for the reader. */
export class Refusal extends Error {}

/**
 * @param {unknown} error
 * @returns {string} Why it was refused. Any other error is thrown on.
 */
export function reasonFor(error) {
  if (error instanceof Refusal) return error.message;
  throw error;
}

/** @param {number} bytes */
export function checkSize(bytes) {
  if (bytes <= MOST_MEGABYTES * 2 ** 20) return;
  throw new Refusal(say("It holds more than the limit of {most} MB.", { most: MOST_MEGABYTES }));
}

/** @param {Blob} blob */
export async function readJson(blob) {
  checkSize(blob.size);
  const bytes = await blob.arrayBuffer();
  try {
    return JSON.parse(new TextDecoder("utf-8", { fatal: true }).decode(bytes));
  } catch (error) {
    if (error instanceof TypeError) throw new Refusal(say("It isn't text saved as UTF-8."));
    const detail = error instanceof Error ? error.message : "";
    throw new Refusal(say("It is cut short, or isn't JSON ({detail}).", { detail }));
  }
}

/** @param {unknown} value */
export function isRecord(value) {
  return typeof value === "object" && value !== null && !Array.isArray(value);
}

/** @param {unknown} version */
export function checkVersion(version) {
  if (version === 1) return;
  const given = shortened(JSON.stringify(version ?? null));
  throw new Refusal(say("Its “version” is {given}, and this site reads only 1.", { given }));
}

/**
 * Switches, rules and games that this release lacks are kept, since a later one may have them.
 * @param {any} data
 * @returns {Table}
 */
export function checkedTable(data) {
  if (!isRecord(data) || !("choices" in data || "notes" in data))
    throw new Refusal(say("It holds no table: there are no “choices” or “notes” in it."));
  checkVersion(data.version);
  checkKeys(data, ["version", "name", "choices", "notes"]);
  return {
    version: 1,
    name: checkedText(data.name ?? "", "name", LONGEST_TITLE),
    choices: checkedChoices(data.choices ?? {}),
    notes: checkedNotes(data.notes ?? []),
  };
}

/**
 * A misspelled key would otherwise lose what it holds.
 * @param {object} data
 * @param {string[]} known
 */
function checkKeys(data, known) {
  const stray = Object.keys(data).find((key) => !known.includes(key));
  if (stray === undefined) return;
  const blanks = { key: shortened(stray), known: known.join(", ") };
  throw new Refusal(say("“{key}” doesn't belong here. The keys are: {known}.", blanks));
}

/**
 * @param {any} choices
 * @returns {Choices}
 */
function checkedChoices(choices) {
  if (!isRecord(choices) || Object.keys(choices).length > MOST_CHOICES)
    throw new Refusal(say("Its “choices” must give one option for each switch."));
  for (const [name, option] of Object.entries(choices)) {
    checkedText(option, shortened(name), LONGEST_TITLE);
    if (!isSwitch(name) || isOption(name, option)) continue;
    const options = Object.keys(settings.switches[name].readings).join(", ");
    const blanks = { name, option: shortened(option), options };
    throw new Refusal(say("“{option}” is no reading of “{name}”. Use one of: {options}.", blanks));
  }
  return choices;
}

/** @param {unknown} given */
function checkedNotes(given) {
  if (!Array.isArray(given)) throw new Refusal(say("Its “notes” must be a list."));
  checkCount(given.length);
  /** @type {Map<string, Note>} */
  const notes = new Map();
  for (const [at, each] of given.entries()) {
    try {
      const note = checkedNote(each);
      if (!isSameNote(notes.get(note.id) ?? note, note))
        throw new Refusal(say("An earlier note has the same “id”."));
      notes.set(note.id, note);
    } catch (error) {
      const blanks = { number: at + 1, reason: reasonFor(error) };
      throw new Refusal(say("Note {number} is at fault. {reason}", blanks));
    }
  }
  return [...notes.values()];
}

/** @param {number} count */
export function checkCount(count) {
  if (count <= MOST_NOTES) return;
  const blanks = { count, most: MOST_NOTES };
  throw new Refusal(say("That makes {count} notes, and a table's limit is {most}.", blanks));
}

/**
 * @param {any} given
 * @returns {Note}
 */
function checkedNote(given) {
  const filled = Object.entries(isRecord(given) ? given : {}).filter(([, value]) => value !== null);
  const note = Object.fromEntries(filled);
  if (typeof note.id === "number") note.id = String(note.id);
  const keys = "rule" in note ? ["id", "rule", "text"] : ["id", "game", "title", "text"];
  checkKeys(note, keys);
  const checked = keys.map((key) => {
    const text = checkedText(note[key], key, key === "text" ? LONGEST_NOTE : LONGEST_TITLE);
    if (!text && key !== "text") throw new Refusal(say("“{key}” is empty.", { key }));
    return [key, text];
  });
  return Object.fromEntries(checked);
}

/**
 * @param {unknown} value
 * @param {string} key
 * @param {number} most
 */
function checkedText(value, key, most) {
  if (typeof value !== "string")
    throw new Refusal(say("“{key}” is missing, or isn't text in quotes.", { key }));
  const text = value.replaceAll("\r\n", "\n").trim();
  const count = lengthOf(text);
  if (count <= most) return text;
  throw new Refusal(
    say("“{key}” has {count} characters, and the limit is {most}.", { key, count, most }),
  );
}

/**
 * In code points, so that an emoji or a rare kanji counts once.
 * @param {string} text
 */
export function lengthOf(text) {
  return [...text].length;
}

/**
 * @param {Note | undefined} a
 * @param {Note | undefined} b
 */
export function isSameNote(a, b) {
  const keys = /** @type {const} */ (["rule", "game", "title", "text"]);
  return keys.every((key) => a?.[key]?.normalize() === b?.[key]?.normalize());
}
