// The map by keyboard: the arrows move a cursor from cell to cell, and Enter taps the one under it.

import { one } from "../page/dom.js";
import { say } from "../page/words.js";

/** @type {Record<string, [number, number]>} */
const ARROWS = { ArrowLeft: [-1, 0], ArrowRight: [1, 0], ArrowUp: [0, -1], ArrowDown: [0, 1] };

/** @param {HTMLElement} map */
export function addCursor(map) {
  let at = "";
  const cell = (/** @type {string} */ place) => map.querySelector(`[data-cell="${place}"]`);
  map.addEventListener("keydown", (event) => {
    const arrow = ARROWS[event.key];
    if (!arrow && !["Enter", " "].includes(event.key)) return;
    event.preventDefault();
    if (!arrow) return cell(at)?.dispatchEvent(new MouseEvent("click", { bubbles: true }));
    const start = map.querySelector(".piece.acting")?.getAttribute("data-at") ?? "0,0";
    const [column, row] = (at || start).split(",").map(Number);
    const next = `${column + arrow[0]},${row + arrow[1]}`;
    cell(at)?.classList.remove("cursor");
    at = cell(next) ? next : `${column},${row}`;
    cell(at)?.classList.add("cursor");
    cell(at)?.scrollIntoView({ block: "nearest", inline: "nearest" });
    const name = map.querySelector(`.piece[data-at="${at}"]`)?.getAttribute("data-name");
    const what = name ?? cell(at)?.getAttribute("data-name") ?? "";
    one(map, "[aria-live]").textContent = say("{cell}: {what}", { cell: at, what });
  });
  map.addEventListener("blur", () => {
    cell(at)?.classList.remove("cursor");
    at = "";
  });
}
