// A table in a link's fragment, which no server sees: its JSON, raw-deflated, in base64url.

import { say } from "../../page/words.js";
import { checkedTable, checkSize, Refusal, readJson } from "./format.js";

/** @param {import("../store.js").Table} table */
export async function pack(table) {
  // Chat apps leave a last - or _ out of a link. Space after the JSON gives it another end.
  for (let json = JSON.stringify(table); ; json += " ") {
    const deflated = new Blob([json]).stream().pipeThrough(new CompressionStream("deflate-raw"));
    const bytes = new Uint8Array(await new Response(deflated).arrayBuffer());
    const base64 = btoa(Array.from(bytes, (byte) => String.fromCharCode(byte)).join(""));
    const packed = base64.replaceAll("+", "-").replaceAll("/", "_").replaceAll("=", "");
    if (!/[-_]$/.test(packed)) return packed;
  }
}

/** @param {string} packed */
export async function unpack(packed) {
  const parts = [];
  try {
    const binary = atob(packed.replaceAll("-", "+").replaceAll("_", "/"));
    const deflated = new Blob([Uint8Array.from(binary, (letter) => letter.charCodeAt(0))]);
    const reader = deflated
      .stream()
      .pipeThrough(new DecompressionStream("deflate-raw"))
      .getReader();
    let size = 0;
    for (let part = await reader.read(); !part.done; part = await reader.read()) {
      size += part.value.length;
      checkSize(size);
      parts.push(part.value);
    }
  } catch (error) {
    if (error instanceof Refusal) throw error;
    throw new Refusal(say("It is damaged or cut short. Ask for it again, or for the file."));
  }
  return checkedTable(await readJson(new Blob(parts)));
}
