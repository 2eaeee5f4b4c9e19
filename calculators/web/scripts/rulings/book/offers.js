// What a link or a file would do to the reader's tables. Nothing is stored until they agree.

import { button, make, shortened } from "../../page/dom.js";
import { warn } from "../../page/notice.js";
import { newId } from "../../page/store.js";
import { say } from "../../page/words.js";
import { marked, noteText, onlyText, reading } from "../boxes.js";
import { allTables, DEFAULTS, EMPTY, isOption, readTable, rulings } from "../store.js";
import { differences, edit, merged, nameOf, twinOf } from "./edits.js";
import { LONGEST_TITLE, reasonFor } from "./format.js";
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
 * A whole table, which joins the reader's or takes the place of its earlier version.
 * @param {Table} table
 * @returns {Offer}
 */
export function tableOffer(table) {
  return (close) => {
    const twin = twinOf(table);
    const before = (twin && readTable(twin)) || { ...EMPTY, name: table.name };
    const list = changeList(before, table);
    if (!list && twin === rulings.id) return sameAsYours(close);
    const name = nameOf(before);
    let question = say("Keep “{name}” as a table of yours, and use it?", { name });
    if (twin && list) question = say("Update your table “{name}”? These would change:", { name });
    else if (twin) question = say("You have “{name}” already. Switch to it?", { name });
    const keepBoth = adopting(newId(), () => ({ ...table, name: freeName(table) }), close);
    return prompt(
      question,
      list,
      adoptButton(
        say("Use these rulings"),
        adopting(twin ?? newId(), () => table, close),
      ),
      twin && list ? button(say("Keep both tables"), keepBoth) : "",
      button(say("Keep mine"), close),
    );
  };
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
 * @returns {Offer}
 */
export function partOffer(part) {
  return (close) => {
    const id = part.name ? twinOf(part) : rulings.id;
    const before = (id && readTable(id)) || { ...EMPTY, name: part.name };
    const { switches, notes } = differences(before, merged(before, part));
    const earlier = (/** @type {Note} */ note) => notes.find((it) => it.id === note.id)?.old;
    const box = marked(
      sendersTable(part),
      ...Object.entries(part.choices).map((choice) => anyReading(...choice)),
      ...part.notes.flatMap((note) => [headingOf(note), noteText(note), was(earlier(note), note)]),
      part.notes.length ? onlyText() : "",
    );
    const add = (/** @type {string} */ to) =>
      adopting(to, (table) => merged(readTable(to) ? table : before, part), close);
    const answers = [button(say("Close"), close)];
    let outcome = say("Your table has this already.");
    if (switches.length || notes.length) {
      const name = nameOf(before);
      outcome = id
        ? say("Nothing is stored unless you keep it. It would go in “{name}”.", { name })
        : say("Nothing is stored unless you keep it. You would switch to a new table, “{name}”.", {
            name,
          });
      if (!id && readTable(rulings.id))
        answers.unshift(button(say("Add it to my table"), add(rulings.id)));
      answers.unshift(adoptButton(say("Keep this ruling"), add(id ?? newId())));
    }
    box.append(
      make("p", { className: "scripted" }, make("small", {}, outcome)),
      make("p", { className: "actions" }, ...answers),
    );
    return box;
  };
}

/** @param {() => void} close */
function sameAsYours(close) {
  return prompt(say("These rulings are the same as yours."), "", button(say("Close"), close));
}

/** @param {Table} table */
function sendersTable({ name }) {
  return name ? say("The sender's table: {name}", { name }) : say("The sender's table");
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
  const list = make("ul", { tabIndex: 0 }, ...items.map((item) => make("li", {}, ...item)));
  return marked(source, list, notes.length ? onlyText() : "");
}

/**
 * @param {Note | undefined} old
 * @param {Note | undefined} now
 */
function noteChange(old, now) {
  const note = /** @type {Note} */ (now ?? old);
  const heading = headingOf(note);
  const change = old ? (now ? say("Changed") : say("Removed")) : say("New");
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
  return make("p", {}, make("small", { className: "note-text" }, say("Before: {text}", { text })));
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
  let name = nameOf(table);
  for (let number = 2; taken.has(name); number++)
    name = say("{name} ({number})", { name: stem, number });
  return name;
}
