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

globalThis.stopwatch = {
  firstAnswer: nextAnswer(),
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
