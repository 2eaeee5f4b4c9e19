// A calculator's controls, as a list of names and texts. It knows no field and no rule.

import { all, button, make, one, shortened } from "./dom.js";

/** @typedef {import("./address.js").Pairs} Pairs */
/** @typedef {HTMLInputElement | HTMLSelectElement} Control */

export class CalculatorForm {
  /** @type {Pairs} What a link has that no control can hold: unknown and repeated fields. */
  #strays = [];

  /**
   * @param {HTMLFormElement} form
   * @param {() => void} onChange
   */
  constructor(form, onChange) {
    this.form = form;
    this.onChange = onChange;
    this.fields = new Map(all(form, "[data-field]").map((box) => [box.dataset.field ?? "", box]));
    this.defaults = Object.fromEntries([...this.fields.keys()].map((n) => [n, this.#default(n)]));
    form.addEventListener("input", () => this.#changed());
    form.addEventListener("submit", (event) => event.preventDefault());
    form.addEventListener("focusin", ({ target }) => {
      if (target instanceof HTMLInputElement && target.inputMode !== "text") target.select();
    });
  }

  /** @returns {Record<string, string>} */
  get values() {
    const data = new FormData(this.form);
    return Object.fromEntries([...this.fields.keys()].map((n) => [n, String(data.get(n) ?? "")]));
  }

  /** Every input, as a link spells it. A blank counts only where it isn't the default. */
  get pairs() {
    const given = Object.entries(this.values).filter(([name, text]) => text || this.defaults[name]);
    return [...given, ...this.#strays];
  }

  get isAtDefaults() {
    const changed = Object.entries(this.values).some(
      ([name, text]) => text !== this.defaults[name],
    );
    return !changed && !this.#strays.length;
  }

  get rollFields() {
    return [...this.fields].filter(([, box]) => "rolled" in box.dataset).map(([name]) => name);
  }

  /**
   * Shows a link's inputs. What it leaves out takes the default.
   * @param {Pairs} pairs
   */
  load(pairs) {
    const firsts = pairs.filter(
      ([name], index) => this.fields.has(name) && pairs.findIndex(([n]) => n === name) === index,
    );
    this.#strays = pairs.filter((pair) => !firsts.includes(pair));
    this.write({ ...this.defaults, ...Object.fromEntries(firsts) });
  }

  /**
   * Rewrites some fields without reporting a change. Folded ones come into view if not usual.
   * @param {Record<string, string>} values
   */
  write(values) {
    for (const [name, text] of Object.entries(values)) {
      const box = this.fields.get(name);
      if (!box) continue;
      setControl(box, name, text);
      if (text !== this.defaults[name]) unfold(box);
    }
    this.#refresh();
  }

  /**
   * Rewrites some fields, as if the reader had.
   * @param {Record<string, string>} values
   */
  set(values) {
    this.write(values);
    this.onChange();
  }

  /** @param {string} name */
  cycle(name) {
    const options = optionsOf(one(this.form, `[data-field="${name}"]`)).map(({ value }) => value);
    this.set({ [name]: options[(options.indexOf(this.values[name]) + 1) % options.length] });
  }

  /**
   * @param {HTMLElement} stepper
   * @param {number} step
   */
  step(stepper, step) {
    const { name, value } = /** @type {HTMLInputElement} */ (one(stepper, "input"));
    // Plain digits only. Whatever else it might mean is for Python to say.
    const digits = value.normalize("NFKC").trim();
    const next = Number(digits) + step;
    const fits = next >= Number(stepper.dataset.low) && next <= Number(stepper.dataset.high);
    if (/^\d*$/.test(digits) && fits) this.set({ [name]: String(next) });
  }

  /** @param {{field: string, message: string}[]} problems */
  showProblems(problems) {
    /** @param {string} name */
    const messageFor = (name) => problems.find(({ field }) => field === name)?.message ?? "";
    for (const [name, box] of this.fields) {
      const message = messageFor(name);
      if (message === one(box, ".problem").textContent) continue;
      one(box, ".problem").textContent = message;
      box.classList.toggle("has-problem", Boolean(message));
      for (const control of controlsOf(box)) control.ariaInvalid = message ? "true" : null;
      if (message) unfold(box);
    }
    const notes = this.#strays
      .slice(0, 5)
      .map((stray) => this.#strayNote(stray, messageFor(stray[0])));
    one(this.form, ".strays").replaceChildren(...notes);
    this.#refresh();
  }

  /**
   * @param {Pairs[number]} stray
   * @param {string} message
   */
  #strayNote(stray, message) {
    const remove = button("Remove it", () => {
      this.#strays = this.#strays.filter((other) => other !== stray);
      this.#changed();
    });
    const text = `The link adds “${shortened(stray.join("="))}”. ${message}`;
    return make(
      "div",
      { className: "aside has-problem" },
      make("p", { className: "problem" }, text),
      remove,
    );
  }

  #changed() {
    this.#refresh();
    this.onChange();
  }

  /** Hides what doesn't apply, unless it needs correcting, and lights the presets that match. */
  #refresh() {
    const values = this.values;
    for (const element of all(this.form, "[data-when]")) {
      const conditions = Object.entries(JSON.parse(element.dataset.when ?? ""));
      const applies = conditions.every(([name, options]) => options.includes(values[name]));
      const isInUse = element.matches(".has-problem, .field:focus-within");
      element.toggleAttribute("hidden", !applies && !isInUse);
    }
    for (const preset of all(this.form, "[data-set]")) {
      const inputs = Object.entries(JSON.parse(preset.dataset.set ?? ""));
      preset.ariaPressed = String(inputs.every(([name, text]) => values[name] === text));
    }
  }

  /** @param {string} name */
  #default(name) {
    const box = one(this.form, `[data-field="${name}"]`);
    return one(box, "[checked], [selected], [type=text]").getAttribute("value") ?? "";
  }
}

/** @param {HTMLElement} box */
function controlsOf(box) {
  return /** @type {Control[]} */ (all(box, "input, select"));
}

/** @param {HTMLElement} box */
function optionsOf(box) {
  const options = all(box, "option:not(.stray), label:not(.stray) > [type=radio]");
  return /** @type {(HTMLOptionElement | HTMLInputElement)[]} */ (options);
}

/** @param {HTMLElement} box */
function unfold(box) {
  box.closest("details")?.setAttribute("open", "");
}

/**
 * Text that matches no option becomes one, so that nothing in a link is lost or guessed at.
 * @param {HTMLElement} box
 * @param {string} name
 * @param {string} value
 */
function setControl(box, name, value) {
  box.querySelector(".stray")?.remove();
  const [control] = controlsOf(box);
  const match = optionsOf(box).find((option) => option.value === value);
  const label = shortened(value) || "(empty)";
  if (control.type !== "radio") {
    if (control instanceof HTMLSelectElement && !match) {
      control.append(make("option", { className: "stray", value }, label));
    }
    control.value = value;
  } else if (match instanceof HTMLInputElement) {
    match.checked = true;
  } else {
    const radio = make("input", { type: "radio", name, value });
    one(box, ".options").append(
      make("label", { className: "stray" }, radio, make("span", {}, label)),
    );
    radio.checked = true;
  }
}
