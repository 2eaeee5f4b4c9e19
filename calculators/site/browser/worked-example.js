// <worked-example>: shows its frames one at a time.

import { keep } from "./address.js";
import { all, one, within } from "./dom.js";

export class WorkedExample extends HTMLElement {
  #frames = all(this, ".frame");
  #index = 0;

  connectedCallback() {
    const key = `example-${all(document, "worked-example").indexOf(this)}`;
    this.#show(history.state?.[key] ?? 0);
    this.addEventListener("click", (event) => {
      const turn = within(event, "[data-turn]")?.dataset.turn;
      if (!turn) return;
      this.#show(this.#index + Number(turn));
      keep(key, this.#index);
    });
  }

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
