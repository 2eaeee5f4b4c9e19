// Small helpers for the DOM. Strings given to them are always text, never markup.

/**
 * @template {keyof HTMLElementTagNameMap} Name
 * @param {Name} name
 * @param {object} properties
 * @param {(Node | string)[]} children
 */
export function make(name, properties = {}, ...children) {
  const element = document.createElement(name);
  Object.assign(element, properties);
  element.append(...children);
  return element;
}

/**
 * A button whose action may remove it. The keyboard's focus then stays nearby.
 * @param {string} label
 * @param {() => void} act
 */
export function button(label, act, className = "action") {
  const element = make("button", { type: "button", className }, label);
  element.addEventListener("click", () => {
    const nearby = element.closest("form, rulings-form, footer") ?? document.querySelector("h1");
    act();
    const isLost = !element.isConnected && document.activeElement === document.body;
    if (isLost && nearby instanceof HTMLElement) focusOn(nearby);
  });
  return element;
}

/**
 * Moves the focus to something that is not a control, without scrolling.
 * @param {HTMLElement} element
 */
export function focusOn(element) {
  element.tabIndex = -1;
  element.focus({ preventScroll: true });
}

/**
 * An element that the build guarantees is there.
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function one(parent, selector) {
  const element = parent.querySelector(selector);
  if (!element) throw new Error(`The page has no ${selector}`);
  return /** @type {HTMLElement} */ (element);
}

/**
 * @param {ParentNode} parent
 * @param {string} selector
 */
export function all(parent, selector) {
  return /** @type {HTMLElement[]} */ ([...parent.querySelectorAll(selector)]);
}

/**
 * The nearest match at or above an event's target.
 * @param {Event} event
 * @param {string} selector
 */
export function within(event, selector) {
  const found = event.target instanceof Element ? event.target.closest(selector) : null;
  return /** @type {HTMLElement | null} */ (found);
}

/**
 * A click that isn't meant for a new tab or window.
 * @param {MouseEvent} event
 */
export function isPlainClick(event) {
  const modified = event.metaKey || event.ctrlKey || event.shiftKey || event.altKey;
  return !(modified || event.button || event.defaultPrevented);
}

/**
 * Fetches one of the site's own pages.
 * @param {string} address
 * @param {RequestCache} [cache]
 */
export async function fetchPage(address, cache) {
  const response = await fetch(address, { cache, signal: AbortSignal.timeout(10_000) });
  if (!response.ok) throw new Error(`${address} answered ${response.status}`);
  return new DOMParser().parseFromString(await response.text(), "text/html");
}

/**
 * Makes links absolute, so that they survive a move to a page at another depth.
 * @param {ParentNode} parent
 * @param {string} base
 */
export function pinLinks(parent, base) {
  for (const link of all(parent, "a[href]")) {
    link.setAttribute("href", new URL(link.getAttribute("href") ?? "", base).href);
  }
}

/**
 * Text from a link, cut to a length that a page can show.
 * @param {string} text
 */
export function shortened(text) {
  return text.length > 40 ? `${text.slice(0, 40)}…` : text;
}
