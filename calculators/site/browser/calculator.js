// <rules-calculator>: moves strings between a form, the address bar and Python.

import { keep, linkInputs, showQuery } from "./address.js";
import { CalculatorDisplay } from "./calculator-display.js";
import { CalculatorForm } from "./calculator-form.js";
import { focusOn, one, within } from "./dom.js";
import { reloadIfOutdated } from "./navigation.js";
import { flash } from "./notice.js";
import { PythonFailure, python } from "./python.js";
import { rulings } from "./rulings.js";
import { root } from "./settings.js";
import { canShare, copy, share } from "./sharing.js";

export class RulesCalculator extends HTMLElement {
  #name = this.getAttribute("name") ?? "";
  #isOwnPage = this.hasAttribute("data-own-page");
  #form = new CalculatorForm(/** @type {HTMLFormElement} */ (one(this, "form")), () =>
    this.#edited(),
  );
  #display = new CalculatorDisplay(this);
  #listening = new AbortController();
  /** True until a link or the reader gives inputs: until then, the table's rulings apply. */
  #followsTable = true;
  #isAsking = false;
  #isOutdated = false;
  #wantsRoll = false;

  connectedCallback() {
    const { signal } = this.#listening;
    const showProgress = () => this.#display.showProgress(python.progress);
    python.addEventListener("progress", showProgress, { signal });
    python.addEventListener("retry", () => this.#update(), { signal });
    rulings.addEventListener("change", () => this.#applyTable(), { signal });
    document.addEventListener("entry-changed", () => this.#followsTable || this.#remember(), {
      signal,
    });
    this.addEventListener("click", (event) => this.#tapped(event), { signal });
    this.addEventListener("keydown", (event) => this.#pressed(event), { signal });
    one(this, "[data-action=share]").hidden = !canShare;

    const saved = this.#isOwnPage ? linkInputs() : (history.state?.[this.#name] ?? []);
    this.#followsTable = !saved.length;
    if (saved.length) this.#form.load(saved);
    showProgress();
    this.#applyTable();
  }

  disconnectedCallback() {
    this.#listening.abort();
  }

  get #link() {
    return `${root}calculators/${this.#name}/?${new URLSearchParams(this.#form.pairs)}`;
  }

  #applyTable() {
    if (this.#followsTable) {
      this.#form.write(rulings.current);
      // Someone may share the address bar, so it has to say what the table changed.
      if (this.#isOwnPage) showQuery(this.#form.isAtDefaults ? [] : this.#form.pairs);
    }
    this.#update();
  }

  #edited() {
    this.#wantsRoll = false;
    // The question leaves first, since writing to the history is slow.
    this.#update();
    this.#remember();
  }

  #remember() {
    this.#followsTable = false;
    if (this.#isOwnPage) showQuery(this.#form.pairs);
    else keep(this.#name, this.#form.pairs);
  }

  /** At most one question is with Python at a time. Edits meanwhile fold into the next. */
  async #update() {
    const isStillRight = this.#display.state === "prerendered" && this.#form.isAtDefaults;
    if (!isStillRight || this.#wantsRoll) this.#display.showWaiting(python.isReady);
    this.#isOutdated = true;
    if (this.#isAsking) return;
    this.#isAsking = true;
    try {
      if (!python.isReady) await python.start();
      while (this.#isOutdated && this.isConnected) await this.#ask();
    } catch (error) {
      if (!(error instanceof PythonFailure)) throw error;
      this.#wantsRoll = false;
      this.#display.showFailure(error);
    } finally {
      this.#isAsking = false;
    }
  }

  async #ask() {
    this.#isOutdated = false;
    const reply = await python.ask({
      name: this.#name,
      inputs: this.#form.pairs,
      rulings: rulings.current,
      roll: this.#wantsRoll,
    });
    if (this.#isOutdated || !this.isConnected) return;
    this.#wantsRoll = false;
    if (Object.keys(reply.set).length) {
      this.#form.write(reply.set);
      this.#remember();
    }
    this.#form.showProblems(reply.problems);
    this.#display.showReply(reply);
  }

  /** @param {Event} event */
  #tapped(event) {
    const control = within(event, "[data-action], [data-set], [data-cycle], [data-step]");
    if (!control) return;
    const { action, set, cycle, step } = control.dataset;
    if (action) this.#actions[action]();
    if (set) this.#form.set(JSON.parse(set));
    if (cycle) this.#form.cycle(cycle);
    if (step) this.#form.step(control.parentElement ?? control, Number(step));
    if ("refocus" in control.dataset) this.#bringIntoView(one(this, "form [type=text]"));
  }

  /** @param {KeyboardEvent} event */
  #pressed(event) {
    if (event.isComposing) return;
    const stepper = within(event, ".stepper");
    const step = { ArrowUp: 1, ArrowDown: -1 }[event.key];
    if (stepper && step) this.#form.step(stepper, step);
    else if (within(event, "[data-cycle]") && ["Enter", " "].includes(event.key))
      this.#tapped(event);
    else return;
    event.preventDefault();
  }

  /** @param {HTMLElement} control */
  #bringIntoView(control) {
    control.focus({ preventScroll: true });
    if (control instanceof HTMLInputElement) control.select();
    control.scrollIntoView({ block: "center" });
  }

  /** @param {(text: string) => void} send */
  #withText(send) {
    if (this.#display.chat) send(this.#display.chat);
    else flash("There is no answer to send yet.");
  }

  /** @type {Record<string, () => void>} */
  #actions = {
    roll: () => {
      this.#wantsRoll = true;
      this.#update();
    },
    "clear-dice": () => {
      this.#form.set(Object.fromEntries(this.#form.rollFields.map((name) => [name, ""])));
    },
    reset: () => {
      this.#form.load([]);
      this.#form.set(rulings.current);
    },
    retry: () => {
      focusOn(this);
      python.retry();
      reloadIfOutdated();
    },
    "show-flag": () => {
      const controls = ".has-problem :is(input, select, .action), .working .aside .action";
      this.#bringIntoView(one(this, controls));
    },
    "copy-link": () => copy(this.#link, "Link"),
    "copy-text": () => this.#withText((text) => copy(`${text}\n${this.#link}`, "Answer")),
    share: () => this.#withText((text) => share(text, this.#link)),
  };
}
