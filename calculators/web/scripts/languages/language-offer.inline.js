// Inlined after the offers, so that one shows without moving the page. A link is never redirected.
try {
  const key = `${document.documentElement.dataset.storage}:language`;
  const offered = [...document.querySelectorAll(".language-offer")].map((it) =>
    it.getAttribute("lang"),
  );
  const known = [document.documentElement.lang, ...offered];
  const wishes = [localStorage.getItem(key), ...navigator.languages.map((it) => it.split("-")[0])];
  const preferred = wishes.find((wish) => known.includes(wish));
  if (!sessionStorage.getItem(`${key}:declined`)) {
    document.querySelector(`.language-offer[lang="${preferred}"]`)?.removeAttribute("hidden");
  }
} catch {
  // With storage blocked, a refusal couldn't be remembered. The switch is still there.
}
