import { jsonrepair } from "jsonrepair";
import { JSON_LD } from "./gate.ts";
import { type Item, items } from "./schema-item.ts";

/** Shops often leave raw line breaks, quotes and trailing commas in their JSON. */
function parseLeniently(json: string): unknown {
  for (const repair of [String, jsonrepair]) {
    try {
      return JSON.parse(repair(json));
    } catch {
      // One unreadable block must not cost the page its other blocks.
    }
  }
  return null;
}

/** The top-level items of a page's JSON-LD. */
export function jsonLdItems(document: Document): Item[] {
  const blocks = Array.from(document.querySelectorAll(JSON_LD), (script) =>
    parseLeniently(script.textContent),
  );
  return items({ blocks }, "blocks").flatMap((item) => [item, ...items(item, "@graph")]);
}
