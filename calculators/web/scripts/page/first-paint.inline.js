// Inlined at the top of every page, so that the first paint is already right.
{
  const settings = /** @type {HTMLElement} */ (document.getElementById("settings"));
  const { pathname } = new URL(settings.dataset.root ?? "", location.href);
  const storage = JSON.parse(settings.textContent).storage ?? `table-rulings ${pathname}`;
  document.documentElement.dataset.storage = storage;
  let theme = null;
  try {
    theme = localStorage.getItem(`${storage}:theme`);
  } catch {
    // Storage is blocked, so follow the system.
  }
  const dark = theme ? theme === "dark" : matchMedia("(prefers-color-scheme: dark)").matches;
  document.body.dataset.mdColorScheme = dark ? "slate" : "default";
  document.documentElement.classList.replace("no-js", "js");
  // A link's inputs aren't the defaults, so the prerendered answer must not show meanwhile.
  document.documentElement.classList.toggle("has-query", location.search.length > 1);
  // Nor may it stay up while the fields change, if the scripts are slow or never come.
  addEventListener("input", ({ target }) => {
    if (!(target instanceof Element)) return;
    target.closest("rules-calculator:not(:defined)")?.classList.add("edited");
  });
}
