import { jsonrepair } from "jsonrepair";
import { MAX_JSON_LENGTH, MAX_REPAIR_LENGTH } from "./limits.ts";

/** A page is read again after each change, and its scripts seldom change with it. */
const parsed = new WeakMap<Element, { source: string; value: unknown }>();

/** Shops often leave raw line breaks, quotes and trailing commas in their JSON. */
function parseLeniently(json: string, mayRepair: boolean): unknown {
  for (const repair of mayRepair ? [String, jsonrepair] : [String]) {
    try {
      return JSON.parse(repair(json));
    } catch {
      // One unreadable block must not cost the page its other blocks.
    }
  }
  return null;
}

/**
 * The data in each script, as far as the limits allow. Nothing is ever run.
 *
 * @param jsonIn picks the JSON out of a script's source, or "" to pass it over
 */
export function jsonOfScripts(scripts: Element[], jsonIn: (source: string) => string): unknown[] {
  let spent = 0;
  return scripts.map((script) => {
    const source = script.textContent;
    if (spent + source.length > MAX_JSON_LENGTH) return null;
    spent += source.length;
    const known = parsed.get(script);
    if (known?.source === source) return known.value;
    const json = jsonIn(source);
    const value = json
      ? parseLeniently(json, json.length <= MAX_REPAIR_LENGTH && spent <= 5 * MAX_REPAIR_LENGTH)
      : null;
    parsed.set(script, { source, value });
    return value;
  });
}
