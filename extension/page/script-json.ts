import { jsonrepair } from "jsonrepair";
import { MAX_JSON_LENGTH, MAX_REPAIR_LENGTH } from "./limits.ts";

/** A page is read again after each change, and its scripts seldom change with it. */
const parsed = new WeakMap<Element, { source: string; value: unknown }>();

/** One unreadable block must not cost the page its other blocks. */
function tryParsing(json: () => string): unknown {
  try {
    return JSON.parse(json());
  } catch {
    return undefined;
  }
}

/**
 * The data in each script, as far as the limits allow. Nothing is ever run.
 *
 * @param jsonIn picks the JSON out of a script's source, or "" to pass it over
 */
export function jsonOfScripts(scripts: Element[], jsonIn: (source: string) => string): unknown[] {
  let spent = 0;
  let repairRoom = MAX_REPAIR_LENGTH;
  return scripts.map((script) => {
    const source = script.textContent;
    if (spent + source.length > MAX_JSON_LENGTH) return null;
    spent += source.length;
    const known = parsed.get(script);
    if (known?.source === source) return known.value;
    const json = jsonIn(source);
    let value = json ? tryParsing(() => json) : undefined;
    if (value === undefined && json && json.length <= repairRoom) {
      repairRoom -= json.length;
      // Shops often leave raw line breaks, quotes and trailing commas in their JSON.
      value = tryParsing(() => jsonrepair(json));
    }
    parsed.set(script, { source, value });
    return value;
  });
}
