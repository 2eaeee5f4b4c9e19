// Reads the rulings in the address, and shows them where the link lands.

import { replaceFragment, showQuery } from "../../navigation/address.js";
import { readQuery } from "../../navigation/query.js";
import { make, one, shortened } from "../../page/dom.js";
import { settings } from "../../page/settings.js";
import { say } from "../../page/words.js";
import { EMPTY, isOption, isSwitch } from "../store.js";
import { reasonFor } from "./format.js";
import { unpack } from "./link.js";
import { choicesOffer, partOffer, present, refusal, tableOffer, withdraw } from "./offers.js";
import { loadTitles } from "./titles.js";

/** @import {Offer} from "./offers.js" */

/** It stops at whatever a chat app took for more of the link. */
const CARRIED = /^#(?:([^&]*)&(?:amp;)?)?t=([\w-]*)/;

export async function receive() {
  const { pathname, hash } = location;
  const [, anchor = "", packed] = hash.match(CARRIED) ?? ["", hash.slice(1)];
  const prompts = document.querySelector("rulings-form .prompts");
  const rule = document.getElementById(anchor)?.closest(".rule");
  let offer;
  if (packed !== undefined) offer = await carriedOffer(packed, Boolean(prompts) && !anchor);
  else offer = prompts ? queryOffer() : readingOffer(anchor);
  if (location.pathname !== pathname || location.hash !== hash) return;
  if (!offer) return withdraw();
  const element = present(offer, () => {
    if (prompts || rule) showQuery([]);
    replaceFragment(anchor && `#${anchor}`);
  });
  if (prompts) prompts.prepend(element);
  else (rule?.firstElementChild ?? one(document, "h1")).after(element);
  if (prompts) element.scrollIntoView({ block: "nearest" });
}

/**
 * @param {string} packed
 * @param {boolean} isWhole
 */
async function carriedOffer(packed, isWhole) {
  try {
    const [table] = await Promise.all([unpack(packed), loadTitles()]);
    return isWhole ? tableOffer(table) : partOffer(table);
  } catch (error) {
    const reason = reasonFor(error);
    return refusal(
      say("This link's rulings can't be opened. {reason} Yours are unchanged.", { reason }),
    );
  }
}

/**
 * Where `r/<id>/<option>/` leads.
 * @param {string} rule
 */
function readingOffer(rule) {
  const choice = readQuery(location.search).find(
    ([name, option]) => isOption(name, option) && settings.switches[name].rule === rule,
  );
  return choice && partOffer({ ...EMPTY, choices: Object.fromEntries([choice]) });
}

/**
 * `rulings/?switch=option`. A parameter that is no switch doesn't stand in the way of the others.
 * @returns {Offer | undefined}
 */
function queryOffer() {
  const pairs = readQuery(location.search);
  if (!pairs.length) return;
  const offer = switchesOffer(pairs.filter(([name]) => isSwitch(name)));
  const extras = pairs
    .filter(([name]) => !isSwitch(name))
    .slice(0, 5)
    .map((pair) => say("“{text}”", { text: shortened(pair.join("=")) }));
  const text = say("This link adds {parts}, which is no ruling here, and is left out.", {
    parts: extras.join(", "),
  });
  const note = extras.length ? make("div", { className: "aside" }, make("p", {}, text)) : "";
  return (close) => make("div", {}, note, offer?.(close) ?? "");
}

/** @param {import("../../navigation/query.js").Pairs} pairs */
function switchesOffer(pairs) {
  if (!pairs.length) return;
  const linked = pairs.map(([name, text]) => [name, text.normalize("NFKC").trim().toLowerCase()]);
  const choices = Object.fromEntries(linked);
  const unusable = linked.find(
    ([name, option]) => !isOption(name, option) || choices[name] !== option,
  );
  if (!unusable)
    return choicesOffer(choices, say("Replace your rulings with this link's? These would change:"));
  return refusal(
    say(
      "This link has “{part}”, which is not one of the readings below, or clashes with another. Your rulings are unchanged.",
      { part: shortened(unusable.join("=")) },
    ),
  );
}
