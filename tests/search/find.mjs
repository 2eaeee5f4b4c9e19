// Runs the site's search: `node find.mjs search-index.json`, with a JSON list of queries as input.

import { readFileSync } from "node:fs";
import { RuleSearch } from "../../calculators/web/scripts/search/engine/index.js";

const search = new RuleSearch(JSON.parse(readFileSync(process.argv[2], "utf8")));
const results = JSON.parse(readFileSync(0, "utf8")).map((query) => {
  const { hits, outcome } = search.find(query);
  return {
    hits: hits.map(({ id, kind }) => ({ id, kind })),
    notice: outcome !== "answered",
  };
});
console.log(JSON.stringify(results));
