// Inlined in each permalink, which passes on its query and the table's rulings that it carries.
{
  const to = new URL(document.currentScript?.dataset.to ?? "", location.href);
  to.search = [to.search.slice(1), location.search.slice(1)].filter(Boolean).join("&");
  if (location.hash.startsWith("#t=")) to.hash += `&${location.hash.slice(1)}`;
  location.replace(to);
}
