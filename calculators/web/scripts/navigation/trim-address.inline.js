// Inlined in the 404 page. Chat apps take the punctuation after a link for part of it, and in
// Japanese the next words too. This needs no other file, nor to know where the site's root is.
{
  const [, folder, last = ""] = location.pathname.match(/^(.*\/)([^/]+)\/*$/) ?? [];
  // Unlike decodeURIComponent, this forgives an escape that was cut short.
  const [given = ""] = new URLSearchParams(last.replace(/[&=+]/g, encodeURIComponent)).keys();
  const name = given.replace(/[^\p{L}\p{N} ._-].*/su, "").replace(/[ ._-]+$/, "");
  if (name !== given) {
    const url = new URL(location.href);
    url.pathname = folder + name + (name && !name.includes(".") ? "/" : "");
    location.replace(url);
  } else if (/^#\/[^/\\]/.test(location.hash)) {
    history.replaceState(null, "", location.hash.slice(1));
  } else {
    // A host has one 404 page, and it is the English one. The other puts the address back.
    const editions = document.currentScript?.dataset.editions?.match(/\S+/g);
    const own = editions?.find((edition) => location.pathname.startsWith(edition));
    if (own && !location.pathname.endsWith("404.html"))
      location.replace(`${own}404.html#${location.pathname}`);
  }
}
