// <screen-rulings>: opens a game's screen with the table's rulings that no excerpt on it shows.

import { all } from "../../page/dom.js";
import { settings } from "../../page/settings.js";
import { marked, noteText, onlyText, reading, yourTable } from "../boxes.js";
import { rulings } from "../store.js";
import { gameOf, headingOf, loadTitles } from "./titles.js";

class ScreenRulings extends HTMLElement {
  connectedCallback() {
    rulings.addEventListener("change", this.#render);
    this.#render();
  }

  disconnectedCallback() {
    rulings.removeEventListener("change", this.#render);
  }

  #render = async () => {
    if (rulings.table.notes.length) await loadTitles();
    const excerpted = all(document, ".excerpt").map(({ dataset }) => dataset.ruleId);
    const isLeft = (/** @type {{rule?: string, game?: string}} */ about) =>
      gameOf(about)?.name === this.dataset.game && !excerpted.includes(about.rule);
    const choices = Object.entries(rulings.chosen).filter(([it]) => isLeft(settings.switches[it]));
    const notes = rulings.table.notes.filter(isLeft);
    const parts = [
      ...choices.map((choice) => reading(...choice)),
      ...notes.flatMap((note) => [headingOf(note), noteText(note)]),
      ...(notes.length ? [onlyText()] : []),
    ];
    this.replaceChildren(parts.length ? marked(yourTable(rulings.table), ...parts) : "");
  };
}

customElements.define("screen-rulings", ScreenRulings);
