// What the build tells the scripts. publish/assets.py writes it into every page.

const element = /** @type {HTMLElement} */ (document.getElementById("settings"));

/** @type {{app: string, switches: Record<string, string[]>, python: object}} */
export const settings = JSON.parse(element.textContent);

/** The site's root, which may be a sub-path of its host. */
export const root = new URL(element.dataset.root ?? "", location.href).href;

/**
 * Whether a fetched page was built with the scripts and Python that this one is running.
 * @param {Document} page
 */
export function isSameRelease(page) {
  return page.getElementById("settings")?.textContent === element.textContent;
}
