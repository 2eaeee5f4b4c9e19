// Inlined at the top of a calculator's or a fight's page: Python starts while the page is still being read.
// client.js takes this worker over, or starts another and reports the fault if this one fails.
try {
  const element = /** @type {HTMLElement} */ (document.getElementById("settings"));
  const { app, python, siteRoot } = JSON.parse(element.textContent);
  const root = new URL((element.dataset.root ?? "") + siteRoot, location.href).href;
  const worker = new Worker(`${root}${app}workers/python.js`, { type: "module" });
  worker.onerror = () => Reflect.deleteProperty(window, "earlyWorker");
  const withFights = document.currentScript?.hasAttribute("data-with-fights");
  worker.postMessage({ start: { root, ...python }, withFights });
  Reflect.set(window, "earlyWorker", worker);
} catch {}
