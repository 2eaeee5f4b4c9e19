// The page where a game master picks the table's rulings, and where players receive them.

import { showQuery } from "../navigation/address.js";
import { readQuery } from "../navigation/query.js";
import { all, button, make, one, shortened, within } from "../page/dom.js";
import { flash } from "../page/notice.js";
import { root } from "../page/settings.js";
import { copy } from "../page/sharing.js";
import { say } from "../page/words.js";
import { DEFAULTS, isOption, isSwitch, rulings } from "./store.js";

export class RulingsForm extends HTMLElement {
  connectedCallback() {
    rulings.addEventListener("change", this.#render);
    this.addEventListener("change", ({ target }) => {
      if (target instanceof HTMLInputElement) this.#choose({ [target.name]: target.value });
    });
    this.addEventListener("click", (event) => {
      const action = within(event, "[data-action]")?.dataset.action;
      if (action === "reset") this.#choose(DEFAULTS);
      if (action === "copy") copy(`${root}rulings/?${new URLSearchParams(rulings.current)}`);
    });
    this.#render();
  }

  disconnectedCallback() {
    rulings.removeEventListener("change", this.#render);
  }

  /** @param {Record<string, string>} choices */
  #choose(choices) {
    rulings.choose(choices);
    flash(rulings.trouble ? say("Kept for this visit only.") : say("Saved in this browser."));
  }

  #render = () => {
    for (const [name, option] of Object.entries(rulings.current)) {
      this.#radio(name, option).checked = true;
    }
    const prompts = [
      extrasNote(),
      this.#offer(),
      rulings.trouble === "damaged" ? repairOffer() : "",
    ];
    one(this, ".prompts").replaceChildren(...prompts);
  };

  /**
   * @param {string} name
   * @param {string} option
   */
  #radio(name, option) {
    return /** @type {HTMLInputElement} */ (one(this, `[name="${name}"][value="${option}"]`));
  }

  /** A link never changes the reader's rulings until they agree. */
  #offer() {
    const linked = readQuery(location.search)
      .filter(([name]) => isSwitch(name))
      .map(([name, text]) => [name, text.normalize("NFKC").trim().toLowerCase()]);
    if (!linked.length) return "";
    const close = () => {
      showQuery([]);
      this.#render();
    };
    const offered = { ...DEFAULTS, ...Object.fromEntries(linked) };
    const unusable = linked.find(
      ([name, option]) => !isOption(name, option) || offered[name] !== option,
    );
    if (unusable) {
      const part = shortened(unusable.join("="));
      const text = say(
        "This link has “{part}”, which is not one of the readings below, or clashes with another. Your rulings are unchanged.",
        { part },
      );
      return prompt(text, "", button(say("Close"), close));
    }
    const changes = Object.entries(offered).filter(
      ([name, option]) => rulings.current[name] !== option,
    );
    if (!changes.length) {
      return prompt(
        say("This link's rulings are the same as yours."),
        "",
        button(say("Close"), close),
      );
    }
    const accept = () => {
      showQuery([]);
      this.#choose(offered);
    };
    return prompt(
      say("Replace your rulings with this link's? These would change:"),
      make("ul", {}, ...changes.map(([name, option]) => this.#describe(name, option))),
      button(say("Use these rulings"), accept, "action primary"),
      button(say("Keep mine"), close),
    );
  }

  /**
   * @param {string} name
   * @param {string} option
   */
  #describe(name, option) {
    const [question] = all(this, `#${name} legend`);
    const reading = this.#radio(name, option).parentElement?.textContent ?? option;
    return make("li", {}, `${question.textContent} `, make("strong", {}, reading));
  }
}

/** A parameter that is no switch doesn't stand in the way of those that are. */
function extrasNote() {
  const extras = readQuery(location.search).filter(([name]) => !isSwitch(name));
  const listed = extras
    .slice(0, 5)
    .map((pair) => say("“{text}”", { text: shortened(pair.join("=")) }));
  const text = say("This link adds {parts}, which is no ruling here, and is left out.", {
    parts: listed.join(", "),
  });
  return extras.length ? make("div", { className: "aside" }, make("p", {}, text)) : "";
}

function repairOffer() {
  const text = say(
    "What this browser saved can't be read, so choices made here aren't being saved.",
  );
  return prompt(
    text,
    "",
    button(say("Discard it, and save these"), () => rulings.replaceDamaged()),
  );
}

/**
 * @param {string} question
 * @param {Node | string} detail
 * @param {Node[]} answers
 */
function prompt(question, detail, ...answers) {
  const actions = make("p", { className: "actions" }, ...answers);
  return make("div", { className: "aside prompt" }, make("p", {}, question), detail, actions);
}
