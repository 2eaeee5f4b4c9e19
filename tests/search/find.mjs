// Runs the site's search: `node find.mjs search-index.json`, with a JSON list of queries as input.

import { readFileSync } from "node:fs";
import { RuleSearch } from "../../calculators/site/browser/search/index.js";

const search = new RuleSearch(JSON.parse(readFileSync(process.argv[2], "utf8")));
const queries = JSON.parse(readFileSync(0, "utf8"));
const hits = queries.map((query) =>
  search.find(query).map(({ entry, sentence }) => ({ id: entry.id, kind: entry.kind, sentence })),
);
console.log(JSON.stringify(hits));
