// <worked-example>: shows its frames one at a time.

import { keep } from "../navigation/address.js";
import { all, one, within } from "../page/dom.js";

export class WorkedExample extends HTMLElement {
  #frames = all(this, ".frame");
  #index = 0;

  connectedCallback() {
    this.#show(history.state?.[this.#key] ?? 0);
    document.addEventListener("entry-changed", this.#remember);
    this.addEventListener("click", (event) => {
      const turn = within(event, "[data-turn]")?.dataset.turn;
      if (!turn) return;
      this.#show(this.#index + Number(turn));
      this.#remember();
    });
  }

  disconnectedCallback() {
    document.removeEventListener("entry-changed", this.#remember);
  }

  get #key() {
    return `example-${all(document, "worked-example").indexOf(this)}`;
  }

  #remember = () => keep(this.#key, this.#index);

  /** @param {number} wanted */
  #show(wanted) {
    const last = this.#frames.length - 1;
    this.#index = Math.max(0, Math.min(last, wanted));
    for (const [index, frame] of this.#frames.entries()) {
      frame.classList.toggle("current", index === this.#index);
    }
    one(this, "output").textContent = `${this.#index + 1} of ${last + 1}`;
    // Not `disabled`, which would drop the keyboard's focus.
    one(this, "[data-turn='-1']").ariaDisabled = String(this.#index === 0);
    one(this, "[data-turn='1']").ariaDisabled = String(this.#index === last);
  }
}
