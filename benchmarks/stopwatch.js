// Runs before each page's own scripts, and times its answers from inside the page.

/** @returns {Promise<number>} When anything next becomes ready, in ms since navigation began. */
function nextAnswer() {
  return new Promise((resolve, reject) => {
    setTimeout(() => reject(new Error("No answer came")), 60_000);
    const observer = new MutationObserver((changes) => {
      if (!changes.some(({ target }) => target.dataset.state === "ready" && isAnswer(target)))
        return;
      observer.disconnect();
      resolve(performance.now());
    });
    observer.observe(document, { subtree: true, attributeFilter: ["data-state"] });
  });
}

/** @param {Element} element */
function isAnswer(element) {
  return element.matches("rules-calculator, rules-fight, body");
}

/** @param {() => void} act */
async function timed(act) {
  const [answered, start] = [nextAnswer(), performance.now()];
  act();
  return (await answered) - start;
}

/** When a frame first had a link's verdict in view, in ms since navigation began. */
let carriedAt;
requestAnimationFrame(function look() {
  const box = document.querySelector("carried-verdict")?.getBoundingClientRect();
  // A task queued here runs once this frame is drawn.
  if (box?.height && box.top < innerHeight) setTimeout(() => (carriedAt = performance.now()));
  else if (document.readyState !== "complete") requestAnimationFrame(look);
});

globalThis.stopwatch = {
  firstAnswer: nextAnswer(),
  carriedVerdict() {
    if (!carriedAt) throw new Error("The link's verdict never showed");
    return Math.max(carriedAt, performance.getEntriesByName("first-contentful-paint")[0].startTime);
  },
  /** @param {string} href */
  follow: (href) =>
    timed(() =>
      document.body.appendChild(Object.assign(document.createElement("a"), { href })).click(),
    ),
  /** @param {string} selector */
  click: (selector) =>
    timed(() =>
      document
        .querySelector(selector)
        .dispatchEvent(new MouseEvent("click", { bubbles: true, cancelable: true })),
    ),
  /** @param {[name: string, value: string]} field */
  type: ([name, value]) =>
    timed(() => {
      const box = document.querySelector(`rules-calculator [name="${name}"]`);
      box.value = value;
      box.dispatchEvent(new Event("input", { bubbles: true }));
    }),
};
