// What a link or a file would do to the reader's tables. Nothing is stored until they agree.

import { button, make, shortened } from "../../page/dom.js";
import { warn } from "../../page/notice.js";
import { newId } from "../../page/store.js";
import { say } from "../../page/words.js";
import { marked, noteText, onlyText, reading, sendersTable } from "../boxes.js";
import { allTables, DEFAULTS, EMPTY, hasRulings, isOption, readTable, rulings } from "../store.js";
import { differences, edit, merged, nameOf, noteOf, twinOf } from "./edits.js";
import { LONGEST_TITLE, reasonFor } from "./format.js";
import {
  hasHad,
  hasReceived,
  isFromUnnamed,
  neverReceived,
  recordReceipt,
  recordVersion,
} from "./history.js";
import { headingOf } from "./titles.js";

/**
 * @import {Choices, Note, Table} from "../store.js"
 * @typedef {(close: () => void) => HTMLElement} Offer
 */

/** @type {{element: HTMLElement, draw: () => void} | undefined} A page has one at a time. */
let shown;

rulings.addEventListener("change", () => shown?.element.isConnected && shown.draw());

/**
 * @param {Offer} offer
 * @param {() => void} [onClose]
 * @returns {HTMLElement} It follows the reader's tables, so what it says would change stays true.
 */
export function present(offer, onClose) {
  withdraw();
  const element = make("div", { className: "offer" });
  const close = () => {
    element.remove();
    onClose?.();
  };
  shown = { element, draw: () => element.replaceChildren(offer(close)) };
  shown.draw();
  return element;
}

export function withdraw() {
  shown?.element.remove();
}

/**
 * @param {string} question
 * @param {Node | string} detail
 * @param {(Node | string)[]} answers
 */
export function prompt(question, detail, ...answers) {
  const actions = make("p", { className: "actions" }, ...answers);
  return make("div", { className: "aside prompt" }, make("p", {}, question), detail, actions);
}

/**
 * @param {string} text
 * @returns {Offer}
 */
export function refusal(text) {
  return (close) => Object.assign(prompt(text, "", button(say("Close"), close)), { role: "alert" });
}

/**
 * @param {string} label
 * @param {() => void} act
 */
export function adoptButton(label, act) {
  const element = button(label, act, "action primary");
  element.dataset.action = "adopt";
  return element;
}

/**
 * @param {string} id
 * @param {(table: Table) => Table} change
 * @param {() => void} close
 */
function adopting(id, change, close) {
  return () => {
    const name = shortened(nameOf(change(readTable(id) ?? EMPTY)));
    try {
      edit(id, change, say("The rulings are kept, and “{name}” is in use.", { name }));
      close();
    } catch (error) {
      warn(reasonFor(error));
    }
  };
}

/**
 * A whole table, which joins the reader's or takes the place of another version of itself.
 * @param {Table} table
 * @returns {Offer}
 */
export function tableOffer(table) {
  if (!table.name && !hasRulings(table)) return refusal(nothingYet());
  return (close) => {
    const twin = twinOf(table);
    const before = (twin && readTable(twin)) || { ...EMPTY, name: freeName(table) };
    const missing = before.notes.filter(({ id }) => !noteOf(table, id));
    const own = twin ? neverReceived(twin, missing) : [];
    const isNamedHere = !(twin && table.name);
    const after = {
      ...table,
      name: (isNamedHere ? before : table).name,
      notes: [...table.notes, ...own],
    };
    const list = changeList(before, after, sendersTable(table));
    if (!list && twin === rulings.id) return sameAsYours(close);
    const name = nameOf(before);
    let question = say("Keep “{name}” as a table of yours, and use it?", { name });
    if (twin && !list) question = say("You have “{name}” already. Switch to it?", { name });
    else if (twin && hasHad(twin, table))
      question = say(
        "You had this version of “{name}” before. Go back to it? These would change:",
        { name },
      );
    else if (twin)
      question = say(
        "This is another version of “{name}”, which may be older or newer than yours. These would change:",
        { name },
      );
    const take = (/** @type {string} */ id, /** @type {Table} */ kept) =>
      adopting(
        id,
        () => kept,
        () => {
          recordReceipt(id, table);
          recordVersion(id, table);
          close();
        },
      );
    const remarks = [
      own.length ? make("p", {}, say("The notes that you added stay.")) : "",
      hasRulings(table) ? "" : make("p", {}, nothingYet()),
      ...leftBehind(twin).map((text) => make("p", {}, text)),
    ];
    return prompt(
      question,
      make("div", {}, list, ...remarks),
      adoptButton(say("Use these rulings"), take(twin ?? newId(), after)),
      twin && list
        ? button(say("Keep both tables"), take(newId(), { ...table, name: freeName(table) }))
        : "",
      button(say("Keep mine"), close),
    );
  };
}

export function nothingYet() {
  return say("This table has no rulings yet.");
}

/**
 * A reading for every switch, for the table in use. Its notes stay.
 * @param {Choices} choices
 * @param {string} question
 * @param {string} [source] Whose they are.
 * @returns {Offer}
 */
export function choicesOffer(choices, question, source) {
  return (close) => {
    const changes = Object.entries({ ...DEFAULTS, ...choices }).filter(
      ([name, option]) => isOption(name, option) && rulings.current[name] !== option,
    );
    if (!changes.length) return sameAsYours(close);
    const part = { ...EMPTY, choices: Object.fromEntries(changes) };
    const accept = adopting(rulings.id, (table) => merged(table, part), close);
    return prompt(
      question,
      changeList(EMPTY, part, source),
      adoptButton(say("Use these rulings"), accept),
      button(say("Keep mine"), close),
    );
  };
}

/**
 * What a sender's table says on a rule or two. It adds to a table, and removes nothing.
 * @param {Table} part
 * @param {string} [rule] The one that it stands under, where a note needs no heading.
 * @returns {Offer}
 */
export function partOffer(part, rule) {
  return (close) => {
    const { id, isSenders, isSure } = homeOf(part);
    const stored = id ? readTable(id) : null;
    const before = stored ?? { ...EMPTY, name: part.name };
    const name = (isSenders && id && isFromUnnamed(id) && part.name) || before.name;
    const { isRenamed, switches, notes } = differences(before, { ...merged(before, part), name });
    const earlier = (/** @type {Note} */ note) => notes.find((it) => it.id === note.id)?.old;
    const isOnOneRule = part.notes.every((note) => note.rule === rule);
    const box = marked(
      sendersTable(part),
      ...Object.entries(part.choices).map((choice) => anyReading(...choice)),
      ...part.notes.flatMap((note) => [
        isOnOneRule ? "" : headingOf(note),
        noteText(note),
        was(earlier(note), note),
      ]),
      part.notes.length ? onlyText() : "",
    );
    /** @type {(to: string, name: string, isReceipt: boolean) => () => void} */
    const add = (to, name, isReceipt) =>
      adopting(
        to,
        (table) => ({ ...merged(table, part), name }),
        () => {
          if (isReceipt) recordReceipt(to, part);
          close();
        },
      );
    const answers = [button(say("Close"), close)];
    let outcome = [say("Your table has this already.")];
    if (switches.length || notes.length) {
      const blanks = { name: nameOf(before) };
      outcome = [
        id
          ? say("Nothing is stored unless you keep it. It would go in “{name}”.", blanks)
          : say(
              "Nothing is stored unless you keep it. You would switch to a new table, “{name}”.",
              blanks,
            ),
        ...(isRenamed ? [say("The name becomes “{name}”.", { name })] : []),
        ...leftBehind(id),
      ];
      if (stored && !isSure)
        answers.unshift(button(say("Keep it as a new table"), add(newId(), freeName(part), true)));
      if (!id && readTable(rulings.id))
        answers.unshift(
          button(say("Add it to my table"), add(rulings.id, rulings.table.name, false)),
        );
      const keep = add(id ?? newId(), name, isSenders);
      if (id && hasReceived(id, part)) {
        const old = say("You had this ruling before, and your table has changed since.");
        box.firstElementChild?.after(make("p", { className: "problem" }, old));
        answers.push(button(say("Go back to it"), keep));
      } else answers.unshift(adoptButton(say("Keep this ruling"), keep));
    }
    box.append(
      ...outcome.map((text) => make("p", { className: "scripted" }, make("small", {}, text))),
      make("p", { className: "actions" }, ...answers),
    );
    return box;
  };
}

/**
 * The table that a part would go in, if not a new one. A sender who had no name may have one now.
 * @param {Table} part
 * @returns {{id?: string, isSenders: boolean, isSure: boolean}}
 */
function homeOf(part) {
  const twin = part.name ? twinOf(part) : undefined;
  if (twin) return { id: twin, isSenders: true, isSure: true };
  const ids = new Set([rulings.id, ...allTables().map(([id]) => id)]);
  const borrowed = [...ids].find((id) => readTable(id) && isFromUnnamed(id));
  if (borrowed || part.name) return { id: borrowed, isSenders: true, isSure: false };
  return { id: rulings.id, isSenders: !readTable(rulings.id), isSure: false };
}

/**
 * Switching tables takes the reader's rulings out of sight, so say where they are.
 * @param {string | undefined} next
 */
function leftBehind(next) {
  if (next === rulings.id || !hasRulings(rulings.table)) return [];
  const name = nameOf(rulings.table);
  return [say("Your own rulings stay in “{name}”, and you can switch back to it.", { name })];
}

/** @param {() => void} close */
function sameAsYours(close) {
  return prompt(say("These rulings are the same as yours."), "", button(say("Close"), close));
}

/**
 * @param {Table} before
 * @param {Table} after
 * @returns {HTMLElement | ""} Nothing if they are the same.
 */
function changeList(before, after, source = sendersTable(after)) {
  const { isRenamed, switches, notes } = differences(before, after);
  const items = [
    ...(isRenamed ? [[say("The name becomes “{name}”.", { name: nameOf(after) })]] : []),
    ...switches.map((name) => [anyReading(name, after.choices[name] ?? DEFAULTS[name])]),
    ...notes.map(({ old, now }) => noteChange(old, now)),
  ];
  if (!items.length) return "";
  const list = make("ul", {}, ...items.map((item) => make("li", {}, ...item)));
  return marked(source, list, notes.length ? onlyText() : "");
}

/**
 * @param {Note | undefined} old
 * @param {Note | undefined} now
 */
function noteChange(old, now) {
  const note = /** @type {Note} */ (now ?? old);
  const heading = headingOf(note);
  const change = old ? (now ? say("Changed") : say("Removed")) : say("Added");
  heading.prepend(make("span", { className: now ? "kind" : "kind kind-gap" }, change), " ");
  return [heading, now ? noteText(now) : "", was(old, note)];
}

/**
 * @param {Note | undefined} old
 * @param {Note} now
 */
function was(old, now) {
  if (!old) return "";
  const text = [old.title !== now.title && old.title, old.text].filter(Boolean).join("\n");
  return make(
    "p",
    {},
    make("small", { className: "note-text" }, say("Yours now: {text}", { text })),
  );
}

/**
 * @param {string} name
 * @param {string} option
 */
function anyReading(name, option) {
  if (isOption(name, option)) return reading(name, option);
  const text = say("“{name}” is no switch on this site, and changes nothing here.", {
    name: shortened(name),
  });
  return make("p", {}, text);
}

/** @param {Table} table */
function freeName(table) {
  const taken = new Set(allTables().map(([, own]) => nameOf(own)));
  const stem = [...nameOf(table)].slice(0, LONGEST_TITLE - 10).join("");
  if (!taken.has(nameOf(table))) return table.name;
  let name = nameOf(table);
  for (let number = 2; taken.has(name); number++)
    name = say("{name} ({number})", { name: stem, number });
  return name;
}
