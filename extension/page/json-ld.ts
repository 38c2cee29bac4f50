import type { Outline } from "./outline.ts";
import { type Item, items } from "./schema-item.ts";
import { jsonOfScripts } from "./script-json.ts";

const WRAPPER = /(?:\/\/|\/\*)? ?(?:<!\[CDATA\[|\]\]>)(?: ?\*\/)?/g;

/** Undoes a CDATA wrapper, and restores the braces that some shops leave off. */
function jsonIn(source: string): string {
  const json = source.replace(WRAPPER, "").trim().replace(/;$/, "");
  return json.startsWith('"') ? `{${json}}` : json;
}

export const isJsonLd = (script: Element): boolean =>
  /ld\+json/i.test(script.getAttribute("type") ?? "");

export function scriptsOf({ boxes }: Outline): Element[] {
  return boxes.filter(({ tag }) => tag === "script").map(({ element }) => element);
}

/** The top-level items of a page's JSON-LD. */
export function jsonLdItems(outline: Outline): Item[] {
  const blocks = jsonOfScripts(scriptsOf(outline).filter(isJsonLd), jsonIn);
  return items({ blocks }, "blocks").flatMap((item) => [item, ...items(item, "@graph")]);
}
