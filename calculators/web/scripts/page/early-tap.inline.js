// Inlined at the top of every page. On a poor connection, buttons show well before their scripts
// come. The latest one that is tapped meanwhile waits for them, and is then tapped again.
// So is every tap on a stepper, since those add up.
{
  /** @type {HTMLElement | undefined} */
  let waiting;
  addEventListener("click", async ({ target }) => {
    const button = target instanceof Element && target.closest("button[type=button]");
    if (!(button instanceof HTMLElement)) return;
    // main.js defines the calculator on every page, so that stands for all that it starts.
    const element = button.closest("rules-fight")?.localName ?? "rules-calculator";
    if (customElements.get(element)) return;
    if (button.dataset.step) return customElements.whenDefined(element).then(() => button.click());
    if (waiting) waiting.ariaBusy = null;
    waiting = button;
    button.ariaBusy = "true";
    await customElements.whenDefined(element);
    if (button !== waiting) return;
    waiting = undefined;
    button.ariaBusy = null;
    if (button.isConnected) button.click();
  });
}
